// After Accepted: the time and memory that the code takes on large inputs, beside the reference.

import { request } from "../api.js";
import { button, fill, h, scrollable } from "../dom.js";
import { growthChart } from "./chart.js";

function scaled(amount, units) {
  const [unit, ...larger] = units;
  if (amount >= 999.5 && larger.length > 0) return scaled(amount / 1000, larger);
  return `${amount.toFixed(amount > 0 && amount < 9.95 ? 1 : 0)} ${unit}`;
}

const FIGURES = [
  { title: "CPU time", key: "seconds", format: (s) => scaled(s * 1e6, ["µs", "ms", "s"]) },
  { title: "Peak memory", key: "peak_bytes", format: (bytes) => scaled(bytes, ["B", "kB", "MB"]) },
];

/**
 * The measuring starts at a click, and ends when the box leaves the page.
 * @param {Result} result @param {Workspace} workspace
 */
export function measurementView(result, code, workspace) {
  const { problem, editor } = workspace;
  const body = h("div.stack", { tabindex: -1, "aria-live": "polite" });
  const offer = (text, label) =>
    h("div.spread", h("p.muted", text), button(label, measure, "small"));

  async function measure() {
    const stopper = new AbortController();
    const { signal } = stopper;
    document.addEventListener("result-replaced", () => stopper.abort(), { signal });
    fill(body, h("p.one-row.muted", h("span.spinner"), "Measuring on ever larger inputs…"));
    try {
      const found = await request("POST", `${problem.api}/measure`, { code }, { signal });
      fill(body, report(found, editor));
    } catch (error) {
      fill(body, offer(error.message, "Try again"));
    }
    stopper.abort();
  }

  const invitation =
    result.loop_free === false
      ? `Solve it with no Python loop over ${problem.vectorise.join(" or ")} for the loop-free mark.`
      : "See its time and memory on large inputs, beside the reference's.";
  fill(body, offer(invitation, "Measure it"));
  const title = result.loop_free === false ? "Now vectorise it" : "How fast is it?";
  return h("section.measurement", h("h3", title), body);
}

/** @param {Api["Measurement"]} found */
function report(found, editor) {
  const { findings, sizes, slowest } = found;
  const sentences = findings.map((each) => h("li", each));
  if (sizes.length === 0) return h("p", findings.join(" "));
  const goToLine = () => editor.goToLine(slowest.line);
  const panels = FIGURES.map((figure) => panel(found, figure));
  return [
    h("ul.findings", sentences),
    slowest &&
      h(
        "p.slowest-line",
        h("button.link", { onclick: goToLine }, `Line ${slowest.line}`),
        h("code", slowest.text),
      ),
    h("div.growth", panels),
  ];
}

/** @param {Api["Measurement"]} found */
function panel({ axes, sizes }, { title, key, format }) {
  const cell = (cost) => h("td", cost?.[key] == null ? "–" : format(cost[key]));
  const rows = sizes.map(({ size, yours, reference }) =>
    h("tr", h("th", { scope: "row" }, size.toLocaleString("en")), cell(yours), cell(reference)),
  );
  const head = h(
    "tr",
    h("th", axes.join(" and ")),
    h("th.yours", "Yours"),
    h("th.reference", "Reference"),
  );
  const table = h("table", h("thead", head), h("tbody", rows));
  const caption = h("figcaption.label", title);
  return h("figure", caption, growthChart(sizes, key, format), scrollable(h("div", table)));
}
