// One chart of a lab's result.

import * as Plot from "@observablehq/plot";
import { fill } from "../dom.js";
import { DASHED, frame, Plotter } from "./plotter.js";

const HEIGHT = 210;

/** @param {Api["Chart"]} chart */
function draw(chart, width) {
  const look = { figure: chart, width, height: HEIGHT, palette: {} };
  const plotter = new Plotter({ ...look, isYours: true, overlay: null, keyNotes: null });
  const marks =
    chart.mark === "line"
      ? [Plot.line(chart.points, { stroke: "var(--accent)", strokeWidth: 2 })]
      : [
          Plot.ruleY([0], DASHED),
          Plot.dot(chart.points, { fill: "var(--accent)", fillOpacity: 0.7, r: 2.8 }),
        ];
  return plotter.plot({
    ...(chart.has_log_y && { marginLeft: 60 }),
    x: { inset: 6 },
    // With a format in place of a function, a log scale labels only the ticks that have room.
    y: { inset: 6, ...(chart.has_log_y ? { type: "log", tickFormat: "~g" } : { zero: true }) },
    marks: [plotter.gridLines(), frame(), marks],
  });
}

/** Draws it now, and again whenever its room changes. @param {Api["Chart"]} chart */
export function keepDrawn(canvas, chart) {
  new ResizeObserver(() => {
    if (canvas.clientWidth === 0) return;
    fill(canvas, draw(chart, canvas.clientWidth)).firstChild.setAttribute("aria-hidden", "true");
  }).observe(canvas);
}
