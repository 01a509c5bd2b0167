import { h, icon } from "../dom.js";
import { capitalised } from "../words.js";

const LOOKS = {
  accepted: ["good", "check"],
  time_limit: ["bad", "clock"],
  judge_error: ["warn", "alert"],
  skipped: ["idle", "dash"],
};

/** What a wrong answer is called in a lab, where it has a score. */
export const SHORT_OF_THE_BAR = "Short of the pass bar";

/** The tone and the icon of a verdict, or of null for one still to come. */
export function lookOf(verdict) {
  return verdict ? (LOOKS[verdict] ?? ["bad", "cross"]) : ["idle", "dots"];
}

export function verdictLabel(verdict) {
  if (!verdict) return "No verdict yet";
  return capitalised(verdict.replaceAll("_", " "));
}

export const verdictChange = (was, verdict) =>
  `Its verdict changed from “${verdictLabel(was)}” to “${verdictLabel(verdict)}”.`;

export function outcomeMark(verdict) {
  const [tone, symbol] = lookOf(verdict);
  return h(`span.mark.${tone}`, icon(symbol));
}
