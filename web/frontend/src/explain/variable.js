// One named value of a trace.

import { h, icon } from "../dom.js";

const OUTCOMES = new Map(Object.entries({ return: "returns", raise: "raises", if: "is" }));
const MOST_STACKED_ROWS = 6;

/** @param {Api["Value"]} value */
export function variableView({ name, text, shape, dtype, worked }, label = OUTCOMES.get(name)) {
  const isStacked = shape?.length === 2 && shape[0] <= MOST_STACKED_ROWS && shape[1] > 1;
  const size = shape?.length > 0 && `(${shape.join(", ")}${shape.length === 1 ? "," : ""})`;
  const form = [size, dtype !== "float64" && dtype].filter(Boolean).join(" ");
  return h(
    `div.variable.${name === "raise" ? "raised" : ""}`,
    h("var", label ?? `${name} =`),
    h("code", isStacked ? text.replaceAll("], [", "],\n [") : text),
    form && h("span.form", size && h("span.visually-hidden", "shape "), form),
    worked && agreement(worked === "return" ? "result" : worked),
  );
}

function agreement(name) {
  const words = `agrees with the worked solution's ${name}`;
  return h(
    "span.agrees",
    { role: "img", "aria-label": words, title: `It ${words}` },
    icon("check"),
  );
}
