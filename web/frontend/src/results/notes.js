import { h, icon } from "../dom.js";
import { callout } from "../states.js";
import { mendOffer } from "./judged-code.js";
import { tracebackView } from "./trial.js";
import { lookOf, verdictChange, verdictLabel } from "./verdicts.js";

/** @param {Result} result */
export function diagnosisView({ diagnosis }) {
  const words = h("div", h("p.callout-title", "What went wrong"), h("p.lead", diagnosis));
  return diagnosis && h("div.callout.warn.diagnosis", icon("bulb"), words);
}

/** @param {Problem} problem */
export function followUpView({ vectorise: axes }) {
  const task = `Now submit it with no Python loop over ${axes.join(" or ")}.`;
  return callout("idle follow-up", "bolt", "The follow-up", task);
}

/**
 * Whether a Submit counted, for each assignment that has its problem.
 * @param {Judged} result
 */
export function countingView({ assignments }) {
  return assignments.map(({ counts, note }) =>
    counts ? callout("idle counting", "check", note) : callout("warn counting", "alert", note),
  );
}

/** @param {Judged} result */
export function rejudgingView({ rejudged, verdict }) {
  const title = "This Submit was judged again";
  return rejudged && callout("warn", "alert", title, verdictChange(rejudged.was, verdict));
}

/**
 * A Result in which no case ran.
 * @param {Result} result
 */
export function faultView(result, code, editor) {
  const { verdict, message, traceback } = result;
  return h(
    "div.stack",
    callout(...lookOf(verdict), verdictLabel(verdict), message),
    mendOffer(result, code, editor),
    tracebackView(traceback, editor),
  );
}
