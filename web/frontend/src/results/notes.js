import { h } from "../dom.js";
import { callout } from "../states.js";
import { tracebackView } from "./trial.js";
import { lookOf, verdictLabel } from "./verdicts.js";

export function diagnosisView({ diagnosis }) {
  return diagnosis && callout("warn diagnosis", "bulb", "What went wrong", diagnosis);
}

/** A Result in which no case ran. */
export function faultView({ verdict, message, traceback }, editor) {
  return h(
    "div",
    { class: "stack" },
    callout(...lookOf(verdict), verdictLabel(verdict), message),
    tracebackView(traceback, editor),
  );
}
