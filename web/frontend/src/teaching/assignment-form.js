// The problems that are ticked become rows, in the order chosen, which hold their points.

import { all, byId } from "../dom.js";
import { beforeSending } from "../forms.js";
import { plural } from "../words.js";
import { problemRow } from "./problem-row.js";

export function defaultTimes() {
  const inAWeek = new Date();
  inAWeek.setDate(inAWeek.getDate() + 7);
  inAWeek.setHours(23, 59);
  return { opens_at: new Date(), due_at: inAWeek };
}

function setUpFilter() {
  const filter = byId("narrow");
  filter.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  filter.addEventListener("input", () => {
    const wanted = filter.value.trim().toLowerCase();
    for (const group of all("#choices fieldset")) {
      const track = group.querySelector("legend").textContent;
      const labels = [...group.querySelectorAll("label")];
      for (const label of labels) {
        label.hidden = !`${track} ${label.textContent}`.toLowerCase().includes(wanted);
      }
      group.hidden = labels.every((label) => label.hidden);
    }
  });
}

export function setUpAssignmentForm(form) {
  const stored = JSON.parse(form.dataset.assignment);
  const boxes = new Map(all("#choices [type=checkbox]").map((box) => [box.value, box]));
  const rows = new Map();

  function follow(box) {
    rows.get(box.value)?.view.remove();
    rows.delete(box.value);
    if (!box.checked) return;
    rows.set(box.value, problemRow(box, stored));
    byId("chosen-problems").append(rows.get(box.value).view);
  }

  function sumUp() {
    const total = [...rows.values()].reduce((sum, { points }) => sum + Number(points.value), 0);
    const points = plural(Number(total.toFixed(2)), "point");
    byId("chosen").textContent =
      rows.size > 0 ? `${plural(rows.size, "problem")} · ${points}` : "Choose problems above.";
    form.elements.late_penalty.disabled = form.elements.late_hours.value === "0";
  }

  // The stored order first. A browser may also have restored ticks, after Back.
  for (const key of new Set([...(stored?.problems ?? []), ...boxes.keys()])) follow(boxes.get(key));
  for (const box of boxes.values()) box.addEventListener("input", () => follow(box));
  form.addEventListener("input", sumUp);
  sumUp();
  setUpFilter();
  beforeSending(form, (values) => {
    Object.assign(values, { problems: [], points: {}, partial_credit: [] });
    Object.assign(values, { hunts: {}, full_points_at: {} });
    for (const row of rows.values()) row.addTo(values);
  });
}
