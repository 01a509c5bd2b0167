// The code, with each line's values beside it.

import { fill, h, iconButton } from "../dom.js";
import { highlight } from "../editor/highlight.js";
import { stepsShownAt } from "./moment.js";
import { variableView } from "./variable.js";

const KIND_NAMES = { call: "Call", pass: "Pass" };

/**
 * Returns the element, and `show(index)`, which returns that step's row.
 * `moveTo(index, control)` is called when a line's own buttons ask for another pass or call.
 * @param {Api["Step"][]} steps @param {number[]} suspects
 */
export function listingView(code, steps, suspects, moveTo) {
  const rows = highlightedLines(code.trimEnd()).map((source, index) => {
    const line = index + 1;
    const openers = [...steps.keys()].filter(
      (i) => steps[i].line === line && steps[i].kind !== "line",
    );
    const switcher = openers.length > 1 && passSwitcher(steps, openers, moveTo);
    const values = h("div.variables");
    const text = h("code.source", source);
    text.style.setProperty("--indent", `${text.textContent.match(/^ */)[0].length}ch`);
    const element = h(
      `li.${suspects.includes(line) ? "suspect" : ""}`,
      h("span.line-number", line),
      text,
      h("div.line-values", switcher?.element, values),
    );
    return { element, values, switcher, shown: "" };
  });

  function show(current) {
    const shown = stepsShownAt(steps, current);
    for (const [index, row] of rows.entries()) {
      const own = shown.filter((each) => steps[each].line === index + 1);
      row.element.ariaCurrent = own.includes(current) ? "step" : null;
      row.element.classList.toggle("has-run", own.length > 0);
      if (row.switcher) row.switcher.show(own.find((each) => steps[each].kind !== "line"));
      if (row.shown === `${own}`) continue;
      row.shown = `${own}`;
      fill(
        row.values,
        own.map((each) => steps[each].values.map((value) => variableView(value))),
      );
    }
    return rows[steps[current].line - 1]?.element;
  }

  return {
    element: h(
      "ol.listing",
      { "aria-label": "Your code and its values" },
      rows.map((row) => row.element),
    ),
    show,
  };
}

export const placeOf = ({ kind, nth, of }) =>
  `${KIND_NAMES[kind]} ${nth} of ${of.toLocaleString("en")}`;

/** Goes through the recorded passes of one loop, or calls of one function. */
function passSwitcher(steps, openers, moveTo) {
  const { kind, line } = steps[openers[0]];
  const label = h("span");
  let position = 0;
  const [back, on] = [-1, 1].map((by) => {
    const [symbol, word] = by < 0 ? ["left", "Previous"] : ["right", "Next"];
    const go = () => position + by in openers && moveTo(openers[position + by], element);
    return iconButton(symbol, `${word} ${kind}, line ${line}`, go, "quiet small");
  });
  const element = h("div.switcher.one-row", back, label, on);

  function show(index) {
    element.hidden = index === undefined || (kind === "pass" && steps[index].of === 1);
    if (element.hidden) return;
    position = openers.indexOf(index);
    // Calls come from all over the code, so their number among one line's would mislead.
    const place = kind === "call" ? { kind, nth: position + 1, of: openers.length } : steps[index];
    fill(label, placeOf(place));
    back.ariaDisabled = `${position === 0}`;
    on.ariaDisabled = `${position === openers.length - 1}`;
  }
  return { element, show };
}

function highlightedLines(code) {
  const lines = [[]];
  for (const node of highlight(code)) {
    if (node === "\n") lines.push([]);
    else lines.at(-1).push(node);
  }
  return lines;
}
