import "../shell.js";
import "../forms.js";
import { all, byId, fill, scrollable } from "../dom.js";
import { highlight } from "../editor/highlight.js";
import { defaultTimes, setUpAssignmentForm } from "../teaching/assignment-form.js";
import { setUpLinks } from "../teaching/links.js";
import { setUpRoster } from "../teaching/roster.js";
import { setUpTimeFields } from "../teaching/time-fields.js";

all(".table-frame").forEach(scrollable);
for (const code of all("pre.code code")) {
  const colour = () => fill(code, highlight(code.textContent));
  const row = code.closest("details");
  if (!row || row.open) colour();
  else row.addEventListener("toggle", colour, { once: true });
}

for (const select of all(".people-filters select")) {
  select.addEventListener("change", () => select.form.submit());
}

setUpTimeFields(byId("terms") ? defaultTimes() : {});
if (byId("terms")) setUpAssignmentForm(byId("terms"));
if (byId("links")) setUpLinks(byId("links"));
if (byId("roster")) setUpRoster(byId("roster"));
