// Shows what a roster would change, and imports it when asked.

import { uncheckedRequest } from "../api.js";
import { button, byId, fill, h, scrollable } from "../dom.js";
import { callout, loadingState } from "../states.js";
import { plural } from "../words.js";

const MAX_BYTES = 1_500_000;
const ACTIONS = {
  add: ["good", "New"],
  match: ["good", "Matched"],
  change: ["warn", "Changed"],
  restore: ["warn", "Put back"],
  remove: ["bad", "Removed"],
  absent: ["idle", "Kept"],
};

function readText(file, encoding) {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_BYTES)
      throw new Error("The file is over 1.5 MB. Delete its columns of marks.");
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error("The file has changed or moved. Choose it again."));
    reader.readAsText(file, encoding);
  });
}

/** @param {Api["RosterChange"][]} changes */
function changesTable(changes) {
  const headings = ["Learner", "Change", "Row", "Details"].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const rows = changes.map(({ action, row, name, details }) => {
    const [tone, word] = ACTIONS[action];
    const cells = [h(`span.badge.${tone}`, word), row, details].map((cell) => h("td", cell));
    return h("tr", h("th", { scope: "row" }, name), cells);
  });
  const table = h("table", h("thead", h("tr", headings)), h("tbody", rows));
  const named = { role: "region", "aria-label": "Changes" };
  return scrollable(h("div.table-frame.marks", named, table));
}

/** @param {Api["RosterPlan"]} plan */
function previewOf({ columns, skipped, faults, changes, unchanged }, apply) {
  const counts = Object.entries(ACTIONS)
    .map(([action, [, word]]) => [changes.filter((each) => each.action === action).length, word])
    .concat([[unchanged, "Unchanged"]])
    .filter(([count]) => count)
    .map(([count, word]) => `${count} ${String(word).toLowerCase()}`);
  const hasWork = faults.length === 0 && changes.some(({ action }) => action !== "absent");
  const uses = Object.entries(columns).map(([heading, use]) => `“${heading}” as the ${use}`);
  const mend = `Mend ${plural(faults.length, "row")}, and choose the file again.`;
  return [
    h(
      "div.spread",
      h("div", h("h2", "Preview"), h("p.muted", counts.join(", "))),
      hasWork && button("Import", apply, "primary"),
    ),
    faults.length > 0 && callout("bad", "alert", mend, faults.join("\n")),
    faults.length === 0 && !hasWork && callout("good", "check", "There is nothing to change."),
    skipped.length > 0 && callout("idle", "dash", "Left out", skipped.join("\n")),
    changes.length > 0 && changesTable(changes),
    h("p.note", `Reading ${uses.join(", ")}.`),
  ];
}

export function setUpRoster(form) {
  const panel = byId("preview");
  const { file: chooser, encoding, remove_absent, match_usernames } = form.elements;

  async function show(work) {
    const waiting = loadingState("Reading the roster…");
    fill(panel, waiting);
    const content = await work().catch((error) => callout("bad", "alert", error.message));
    if (waiting.isConnected) fill(panel, content);
  }

  async function preview() {
    const body = {
      csv: await readText(chooser.files[0], encoding.value),
      remove_absent: remove_absent.checked,
      match_usernames: match_usernames.checked,
    };
    const apply = async () => {
      await uncheckedRequest("POST", form.dataset.url, { ...body, apply: true });
      location.assign(form.dataset.then);
    };
    return previewOf(await uncheckedRequest("POST", form.dataset.url, body), () => show(apply));
  }

  // Or choosing the same file, once it is mended, would be no change.
  chooser.addEventListener("click", () => (chooser.value = ""));
  form.addEventListener("change", () => (chooser.files[0] ? show(preview) : fill(panel)));
}
