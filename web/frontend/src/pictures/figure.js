// One plot: the learner's side beside the expected one, under a title and a key.

import { h, scrollable } from "../dom.js";
import { ONE_OF_MANY, tracebackView } from "../results/trial.js";
import { callout } from "../states.js";
import { badge, comparisonOf } from "./comparison.js";
import { curve } from "./curves.js";
import { keyView, paletteOf } from "./palette.js";
import * as planes from "./planes.js";
import { Plotter } from "./plotter.js";
import { bars, heatmap } from "./tables.js";
import { tree, treeWidth } from "./trees.js";

const KINDS = { ...planes, curve, loss: curve, bars, heatmap, tree };
const GAP = 16;
const LEAST_WIDTH = 250;
const MOST_HEIGHT = 400;
const SHARE_OF_WINDOW = 0.55;

/** @param {Side} side */
function blankView({ title, message, traceback }, isYours, editor) {
  const [tone, symbol] = isYours ? ["warn", "alert"] : ["idle", "lock"];
  const reason = callout(tone, symbol, title, message);
  return h("div.stack.blank", reason, tracebackView(traceback, editor));
}

/** @param {Side} side */
function panelView({ summary, facts }, svg) {
  svg.setAttribute("aria-hidden", "true");
  const fact = ([name, text]) => h("div.one-row", h("dt.muted", name), h("dd", text));
  return [
    scrollable(h("div.canvas", { role: "img", "aria-label": summary }, svg)),
    Object.keys(facts).length > 0 && h("dl.drawn-facts.cluster", Object.entries(facts).map(fact)),
  ];
}

/** @param {Figure[]} figures */
export function figureViews(figures, room, editor, isStale) {
  // One error usually stops every plot, and is told once.
  const told = new Set();
  return figures.map((figure) => {
    const { title, message } = figure.yours;
    const isRepeated = message !== undefined && told.has(message);
    told.add(message);
    const yours = isRepeated ? { title, message: "As above.", traceback: [] } : figure.yours;
    return figureView({ ...figure, yours }, comparisonOf(figure, isStale), room, editor);
  });
}

/**
 * Side by side, unless they are too narrow so, or a tree fits only the whole room.
 * @param {Figure} figure
 */
function columnsFor(figure, room) {
  const half = (room - GAP) / 2;
  const wanted = figure.kind === "tree" ? treeWidth(figure) : 0;
  return half < LEAST_WIDTH || (half < wanted && wanted <= room) ? 1 : 2;
}

/** @param {Figure} figure */
function figureView(figure, comparison, room, editor) {
  const { yours, expected } = figure;
  const columns = columnsFor(figure, room);
  const width = Math.floor((room - GAP * (columns - 1)) / columns);
  const height = Math.round(Math.min(width * 0.66, innerHeight * SHARE_OF_WINDOW, MOST_HEIGHT));
  const palette = paletteOf([expected.parts, yours.parts].filter(Boolean));
  const keyNotes = new Set();

  /** @param {string} label @param {Side} panel */
  function side(label, panel) {
    const isYours = panel === yours;
    const overlay = isYours && comparison?.isUnlike ? expected.parts : null;
    const outcome = isYours && comparison && badge(comparison);
    const plotter = new Plotter({ figure, isYours, overlay, width, height, palette, keyNotes });
    return h(
      `div.side.${isYours ? "yours" : "theirs"}`,
      { role: "group", "aria-label": label },
      h("div.side-name.cluster", h("span.label", label), outcome),
      panel.parts
        ? panelView(panel, KINDS[figure.kind](panel.parts, plotter))
        : blankView(panel, isYours, editor),
    );
  }

  const theirLabel = figure.one_of_many ? ONE_OF_MANY : "Expected";
  const sides = [side("Yours", yours), side(theirLabel, expected)];
  const names = figure.kind === "tree" ? [] : palette.names;
  const key = keyView(names, keyNotes, palette.lookOf, figure.one_of_many);
  return h(
    `section.drawing.${comparison?.tone ?? "idle"}`,
    { "data-kind": figure.kind },
    h("header.spread", h("h2", figure.title), key),
    h("div.sides", { style: `--columns: ${columns}; gap: ${GAP}px` }, sides),
    figure.caption && h("p.caption.muted", figure.caption),
  );
}
