// One of an assignment's problems: its points, and how they are earned.

import { uncheckedRequest } from "../api.js";
import { fill, h, iconButton } from "../dom.js";
import { plural } from "../words.js";

const POINTS = { type: "number", min: 0, max: 1000, step: 0.01, required: true };
const BUGS = [1, 2, 3];

const option = (value, text, chosen) => h("option", { value, selected: value === chosen }, text);

function taskOptions(bugs) {
  const hunts = BUGS.map((count) => option(count, `Find ${plural(count, "bug")}`, bugs));
  return [option(0, "Solve it", bugs), hunts];
}

/** @param {Api["Lab"]} lab */
function barOptions({ bars }, stored) {
  const names = new Map(bars.slice(1).map(({ name, score }) => [score, ` (${name})`]));
  const chosen = stored ?? bars.find(({ name }) => name === "pass").score;
  const scores = [...new Set([...names.keys(), chosen])];
  return scores.map((score) => option(score, `Full at ${score}${names.get(score) ?? ""}`, chosen));
}

/** `box` is its tick in the list. @param {Api["Assignment"] | null} stored */
export function problemRow(box, stored) {
  const { value: key } = box;
  const title = box.parentElement.textContent.trim();
  const named = (label) => ({ "aria-label": `${label}: ${title}` });
  const points = h("input", { ...POINTS, ...named("Points"), value: stored?.points[key] ?? 10 });
  const checked = stored?.partial_credit.includes(key);
  const partial = h("input", { type: "checkbox", checked, ...named("Partial credit") });
  const task = h("select", named("Task"), taskOptions(stored?.hunts[key] ?? 0));
  const bar = h("select", named("Score for full points"));
  const kind = h("div.field.kind", task);
  const storedBar = stored?.scales[key]?.[1];

  /** @param {Api["PublicProblem"]} problem */
  function fit({ lab, bug_count }) {
    if (bug_count) fill(kind);
    if (!lab) return;
    fill(kind, fill(bar, barOptions(lab, storedBar)));
    if (!stored?.problems.includes(key)) partial.checked = true;
    const follow = () => (bar.disabled = !partial.checked);
    partial.addEventListener("input", follow);
    follow();
  }
  // Without an answer it is taken for an ordinary problem, and the server says if it is not.
  if (!("missing" in box.dataset)) {
    uncheckedRequest("GET", `/api/problems/${encodeURIComponent(key)}`).then(fit, () => {});
  }

  function addTo(values) {
    values.problems.push(key);
    values.points[key] = Number(points.value);
    if (partial.checked) values.partial_credit.push(key);
    if (task.isConnected && task.value !== "0") values.hunts[key] = Number(task.value);
    if (bar.isConnected && Number(bar.value) !== storedBar)
      values.full_points_at[key] = Number(bar.value);
  }

  function leaveOut() {
    view.parentElement.focus();
    box.click();
  }

  const view = h(
    "li.row.plain.chosen-problem",
    h("span.row-name", title),
    kind,
    h("label.tick", partial, "Partial credit"),
    h("div.field", points),
    iconButton("cross", `Leave out ${title}`, leaveOut, "quiet small"),
  );
  return { view, points, addTo };
}
