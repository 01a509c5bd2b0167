import "../shell.js";
import "../people/forms.js";
import { all, byId, fill, plural, scrollable } from "../dom.js";
import { highlight } from "../editor/highlight.js";
import { localValue } from "../people/times.js";

all(".table-frame").forEach(scrollable);
for (const code of all("pre.code code")) {
  const colour = () => fill(code, highlight(code.textContent));
  const row = code.closest("details");
  if (row.open) colour();
  else row.addEventListener("toggle", colour, { once: true });
}

function setUpTerms(form) {
  const { opens_at: opens, due_at: due } = form.elements;
  const inAWeek = new Date();
  inAWeek.setDate(inAWeek.getDate() + 7);
  inAWeek.setHours(23, 59);
  opens.value = localValue(new Date(opens.dataset.time ?? Date.now()));
  due.value = localValue(new Date(due.dataset.time ?? inAWeek));
  byId("zone").textContent = Intl.DateTimeFormat().resolvedOptions().timeZone;

  const count = () => {
    const chosen = form.querySelectorAll("[data-list]:checked").length;
    byId("chosen").textContent = `${plural(chosen, "problem")} chosen`;
  };
  form.addEventListener("change", count);
  count();
}

if (byId("terms")) setUpTerms(byId("terms"));
