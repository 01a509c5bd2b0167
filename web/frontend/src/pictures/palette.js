// A colour and a shape for each class or series, the same on both sides, and the key to them.

import * as Plot from "@observablehq/plot";
import { h } from "../dom.js";

const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star", "wye", "hexagon"];
const UNNAMED = { colour: "var(--muted)", symbol: "circle" };
const byValue = (a, b) => a - b || a.localeCompare(b);

/** `sides` holds the expected parts first, so that a wrong answer doesn't shift their colours. */
export function paletteOf(sides) {
  const classesIn = ({ labels = [], margins = {}, centroids = [], nodes = [] }) =>
    [
      ...labels.filter((label) => label !== null),
      ...Object.keys(margins),
      ...centroids.map((_, index) => String(index)),
      ...nodes.filter((node) => node.is_leaf).map((node) => node.text),
    ].sort(byValue);
  const classes = sides.flatMap(classesIn);
  const series = sides.flatMap((side) => Object.keys(side.lines ?? side.series ?? {}));
  // Classes 0, 1, 2... keep their looks from plot to plot, even where one of them is missing.
  const areIndices = series.length === 0 && classes.every((name) => /^[0-7]$/.test(name));
  const looks = new Map(
    [...new Set([...series, ...classes])].map((name, position) => {
      const index = (areIndices ? Number(name) : position) % SYMBOLS.length;
      return [name, { colour: `var(--series-${index})`, symbol: SYMBOLS[index] }];
    }),
  );
  return { names: [...looks.keys()], lookOf: (name) => looks.get(name) ?? UNNAMED };
}

function swatch(mark) {
  const svg = Plot.plot({ width: 16, height: 16, margin: 0, marks: [mark] });
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

const dot = (options) => Plot.dot([0], { frameAnchor: "middle", r: 4, ...options });

/** What else a plotter may ask to have explained. */
const NOTES = {
  before: () => dot({ r: 3, stroke: "var(--muted)" }),
  centroid: () => dot({ r: 5.5, fill: "var(--line-strong)", stroke: "currentColor" }),
  expected: () =>
    Plot.ruleY([0], { y: null, stroke: "currentColor", strokeWidth: 1.5, strokeDasharray: "4 3" }),
  higher: () => Plot.frame({ inset: 2, rx: 2, fill: "var(--accent)", fillOpacity: 0.4 }),
  "other value": () => dot({ r: 2, fill: "var(--tone)" }),
  "not as expected": () => Plot.frame({ inset: 2, rx: 2, stroke: "var(--tone)", strokeWidth: 2 }),
};

const AMONG_MANY = { expected: "one right answer", "not as expected": "other value" };

export function keyView(names, notes, lookOf, isOneOfMany) {
  const entry = (mark, text) => h("li.one-row", swatch(mark), text);
  const named = names.filter((name) => name !== "");
  const classDot = (name) => dot({ fill: lookOf(name).colour, symbol: lookOf(name).symbol });
  const classes = named.map((name) => entry(classDot(name), name));
  const wordsFor = (note) => (isOneOfMany && AMONG_MANY[note]) || note;
  const others = [...notes].map((note) => entry(NOTES[note](), wordsFor(note)));
  return h("ul.key.cluster", { "aria-label": "Key" }, classes, others);
}
