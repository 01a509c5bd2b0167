import "../shell.js";
import { request } from "../api.js";
import { byId, fill } from "../dom.js";
import { overview } from "../progress/overview.js";
import { callout, loadInto, loadingState } from "../states.js";
import { plural } from "../words.js";

function showProgress() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  loadInto(byId("progress"), "Loading your progress", async () =>
    overview(await request("GET", "/api/progress", { time_zone: timeZone })),
  );
}

async function importFile(file, limit) {
  // A personal server has no limit.
  if (limit && file.size > limit)
    throw new Error(`The file is over the limit of ${limit / 2 ** 20} MB.`);
  const { submissions, drafts, notes = [] } = await request("POST", "/api/import", file);
  showProgress();
  const added = `Added ${plural(submissions, "submission")} and ${plural(drafts, "draft")}.`;
  return [added, ...notes].join(" ");
}

const picker = byId("import-file");
byId("import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files;
  picker.value = ""; // Otherwise choosing the same file again would do nothing.
  const outcome = fill(byId("import-outcome"), loadingState("Importing"));
  try {
    const added = await importFile(file, picker.dataset.limit);
    fill(outcome, callout("good", "check", "Imported", added));
  } catch (error) {
    fill(outcome, callout("bad", "alert", "The import failed", error.message));
  }
});

showProgress();
