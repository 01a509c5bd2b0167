// What a figure says of its two sides. It speaks of one input, so nothing here looks like a pass.

import { h, icon } from "../dom.js";
import { callout } from "../states.js";

const STALE = { tone: "idle", text: "Earlier code" };
const MATCHES = { tone: "idle", text: "Matches here" };
const MISLEADS = { tone: "warn", symbol: "alert", text: "Alike, but fails an example" };
const DIFFERS = { tone: "bad", symbol: "cross", text: "Differs", isUnlike: true };
const UNDECIDED = { tone: "idle", symbol: "bulb", text: "Another result", isUnlike: true };

/**
 * Null where there is nothing to say.
 * @param {Figure} figure
 */
export function comparisonOf({ yours, expected, same, fails_an_example: fails }, isStale) {
  if (isStale) return STALE;
  if (!yours.parts || !expected.parts) return null;
  if (same) return fails ? MISLEADS : MATCHES;
  return fails ? DIFFERS : UNDECIDED;
}

export function badge({ tone, symbol, text }) {
  return h(`span.badge.${tone}`, symbol && icon(symbol), text);
}

/** @param {Figure} figure */
export function outcomeOf(figure) {
  const outcome = comparisonOf(figure)?.text ?? figure.yours.title ?? "Drawn";
  return `${figure.title}: ${outcome}.`;
}

/**
 * What the badges mean, said once for all the figures.
 * @param {Figure[]} figures
 */
export function noteView(figures, isStale) {
  const note = (text) => h("p.picture-note.muted", text);
  const comparisons = figures.map((figure) => comparisonOf(figure, isStale));
  if (isStale) return note("Your code has changed since this was drawn. Redraw to see it.");
  if (figures[0].fails_an_example) return note("Your code fails an example. Run shows which.");
  if (!comparisons.includes(UNDECIDED)) {
    return note("A picture tries one input. Only Submit gives a verdict.");
  }
  const reason =
    figures[0].may_differ ||
    "It may be another right answer, such as a tie broken the other way, or a mistake that the " +
      "examples miss. Only Submit gives a verdict.";
  return callout("idle excuse", "bulb", "Passes the examples, but draws another result", reason);
}
