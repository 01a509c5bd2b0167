// The dialog that steps through the code's run on the failing input.

import { byId, fill, h, iconButton, scrollable } from "../dom.js";
import { trialView } from "../results/trial.js";
import { plural } from "../words.js";
import { listingView, placeOf } from "./listing.js";
import { scopesOf } from "./moment.js";
import { partingOf, partingSentence, workedView } from "./worked.js";

const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Returns a function that opens the dialog, at the step where it was left.
 * @param {Api["Explanation"]} explanation @param {Workspace} workspace
 */
export function traceOpener(explanation, code, workspace) {
  let view;
  return () => {
    view ??= traceView(explanation, code, workspace);
    const isForOtherCode = workspace.editor.code !== code;
    const note = "This trace is for other code than is in the editor now.";
    fill(byId("trace-body"), isForOtherCode && h("p.judged-code", note), view.element);
    byId("trace").showModal();
    view.resume();
  };
}

/** @param {Api["Explanation"]} explanation @param {Workspace} workspace */
function traceView({ trace, trial, lines }, code, workspace) {
  const { steps } = trace;
  const last = steps.length - 1;
  let current = trace.ending === "raised" ? last : startOf(trace, lines);

  const listing = listingView(code, steps, lines, switchTo);
  const place = h("p.trace-place", { "aria-hidden": "true" });
  const spoken = h("p.visually-hidden", { "aria-live": "polite" });
  const oninput = () => moveTo(slider.valueAsNumber);
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": "Step", oninput });
  const back = iconButton("left", "Previous step", () => moveTo(current - 1));
  const on = iconButton("right", "Next step", () => moveTo(current + 1));
  const summary =
    trace.ending === "raised" ? trial.message?.split("\n")[0] : partingSentence(trace);
  const pages = h(
    "div.trace-pages",
    h("div.trace-code.stack", inputView(trial, workspace), listing.element, notes(trace)),
    workedView(trace, moveTo),
  );

  function show(index) {
    current = Math.min(Math.max(index, 0), last);
    slider.value = current;
    back.ariaDisabled = `${current === 0}`;
    on.ariaDisabled = `${current === last}`;
    fill(place, describePlace(steps, current));
    slider.ariaValueText = place.textContent;
    return listing.show(current);
  }

  function moveTo(index) {
    show(index)?.scrollIntoView({ block: "nearest" });
    speak();
  }

  /** Rows above may change their height, and the pressed button must stay under the finger. */
  function switchTo(index, control) {
    const { top } = control.getBoundingClientRect();
    show(index);
    pages.scrollTop += control.getBoundingClientRect().top - top;
    speak();
  }

  function speak() {
    const values = steps[current].values.map(({ name, text }) => `${name}: ${text}`);
    const isSaid = document.activeElement === slider;
    fill(spoken, [!isSaid && place.textContent, ...values].filter(Boolean).join(". "));
  }

  function onkeydown(event) {
    const isTaken = event.target.matches("input, .value") || event.altKey || event.metaKey;
    if (!(event.key in KEY_STEPS) || isTaken) return;
    event.preventDefault();
    moveTo(current + KEY_STEPS[event.key]);
  }

  function resume() {
    slider.focus();
    // Only where the list is beside the code, and scrolls by itself.
    const missed = pages.querySelector(".worked .first-missed");
    missed?.closest(".worked").scrollTo(0, missed.offsetTop - pages.clientHeight / 2);
    show(current)?.scrollIntoView({ block: "nearest" });
  }

  const controls = h("div.trace-controls", h("div.one-row", back, slider, on), place, spoken);
  const lead = summary && h("p.lead", summary);
  return { element: h("div.trace", { onkeydown }, lead, scrollable(pages), controls), resume };
}

/** The last step that is known to be right before the values part, or else a suspect line's. */
function startOf(trace, lines) {
  const suspect = trace.steps.findIndex(({ line }) => lines.includes(line));
  return partingOf(trace).reached?.step ?? Math.max(suspect, 0);
}

/** @param {Api["Step"][]} steps */
function describePlace(steps, index) {
  const { line, skipped } = steps[index];
  const pass = scopesOf(steps, index)
    .map((scope) => steps[scope])
    .find(({ kind, of }) => kind === "pass" && of > 1);
  return [
    `Step ${index + 1} of ${steps.length}`,
    `line ${line}`,
    pass && placeOf(pass).toLowerCase(),
    skipped > 0 && `after ${plural(skipped, "step")} left out`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Api["Trial"]} trial @param {Workspace} workspace */
function inputView(trial, workspace) {
  const input =
    trial.snippet ??
    Object.entries(trial.args_text)
      .map((pair) => pair.join(" = "))
      .join(", ");
  const summary = h("summary", h("span.label", "Input"), h("code.row-name", input));
  // The listing shows where it stopped, and the editor is behind the dialog.
  const body = h("div.row-body", trialView({ ...trial, traceback: [] }, workspace));
  return h("div.rows", h("details.row", summary, body));
}

/** @param {Api["Trace"]} trace */
function notes({ ending, omitted }) {
  const sentences = [
    ending === "stopped" && "Your code had not finished when the trace ended.",
    omitted > 0 &&
      `Long loops keep their first passes and the last: ${plural(omitted, "step")} left out.`,
  ];
  return h("p.muted", sentences.filter(Boolean).join(" "));
}
