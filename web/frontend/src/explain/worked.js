// The worked solution's quantities, and which of them the learner's code reaches.

import { h, icon, scrollable } from "../dom.js";
import { variableView } from "./variable.js";

const LOOKS = {
  reached: ["good", "check"],
  bypassed: ["idle", "dash"],
  first_missed: ["warn", "alert"],
  missed: ["idle", "cross"],
};

const SHORT_CHARACTERS = 28;

/** @param {Api["Quantity"]} quantity */
function nameOf({ name, function: owner }) {
  return name === "return" ? ["result of ", h("code", owner)] : h("code", name);
}

/**
 * The first quantity that the code misses, and those before it.
 * @param {Api["Trace"]} trace
 */
export function partingOf({ worked }) {
  const index = worked.findIndex(({ status }) => status === "first_missed");
  const earlier = worked.slice(0, Math.max(index, 0));
  const reached = earlier.findLast(({ line, is_unnamed: isUnnamed }) => line && !isUnnamed);
  return { missed: worked[index], earlier, reached };
}

/**
 * That the answer itself is missed is no news, unless something on the way to it is reached.
 * @param {Api["Trace"]} trace
 */
export function partingSentence(trace, { onlyIfNews = false } = {}) {
  const { missed, earlier, reached } = partingOf(trace);
  if (!missed) return null;
  const { name, text, when, earlier_line: earlierLine } = missed;
  if (onlyIfNews && name === "return" && !reached && !earlierLine) return null;
  const subject = trace.is_partial ? "As far as it was traced, your code" : "Your code";
  const isSetAgain = name !== "return" && earlier.some((each) => each.name === name);
  const what = [
    isSetAgain && "later ",
    nameOf(missed),
    when && ` in ${when}`,
    text.length <= SHORT_CHARACTERS && [", which is ", h("code", text)],
  ];
  const before = earlierLine
    ? ` Line ${earlierLine} had it the time before.`
    : reached && [" It does reach the earlier ", nameOf(reached), `, on line ${reached.line}.`];
  return [`${subject} never reaches the worked solution's `, what, ".", before];
}

/** @param {Api["Trace"]} trace @param {(step: number) => void} moveTo */
export function workedView({ worked, is_partial: isPartial }, moveTo) {
  if (worked.length === 0) return null;
  const words = {
    bypassed: "You do without it, and reach what follows from it",
    first_missed: isPartial
      ? "The first that no recorded step has"
      : "The first that you never reach",
    missed: isPartial ? "In no recorded step" : "Not reached",
  };
  const item = (quantity) => {
    const { name, status, line, step, when } = quantity;
    const [tone, symbol] = LOOKS[status];
    const link = line && h("button.link", { onclick: () => moveTo(step) }, `line ${line}`);
    return h(
      `li.${tone}.${status.replace("_", "-")}`,
      h("span.mark", icon(symbol)),
      h(
        "div",
        variableView(quantity, name === "return" ? `${quantity.function} returns` : undefined),
        h(
          "p.muted",
          link
            ? [quantity.is_unnamed ? "Worked out within your " : "Reached on your ", link]
            : words[status],
          when && ` · ${when}`,
        ),
      ),
    );
  };
  const section = h(
    "section.worked",
    h("h3.label", "The worked solution, on this input"),
    h("ol.quantities", worked.map(item)),
    h("p.muted", "Right code can take another road, so a missing value only says where to look."),
  );
  return scrollable(section);
}
