// The kinds that draw on a plane of two features. Each export is one kind.

import * as Plot from "@observablehq/plot";
import { frame, DASHED, twoDigits } from "./plotter.js";

const FEATURES = ["x[0]", "x[1]"];
// Just above a tie, so that a model with no opinion claims no region.
const INSIDE = 1e-12;
const SHADES = [0.5 + 1e-9, 0.6, 0.7, 0.8, 0.9];
const CONTOURS = 11;
const CENTROID = { r: 7, stroke: "currentColor", strokeWidth: 1.8 };

const ends = {
  x1: ([tail]) => tail[0],
  y1: ([tail]) => tail[1],
  x2: ([, head]) => head[0],
  y2: ([, head]) => head[1],
};

function arrows(pairs, plotter) {
  const look = { stroke: "currentColor", strokeWidth: 1.6, headLength: 7, clip: true };
  const expected = plotter.overlay?.arrows ?? [];
  if (expected.length > 0) plotter.addToKey("expected");
  return [
    Plot.link(expected, { ...ends, ...DASHED, strokeOpacity: 0.6, clip: true }),
    Plot.arrow(pairs, { ...ends, ...look }),
  ];
}

function contours(values, { x, y, size }, options) {
  const place = { width: size, height: size, x1: x[0], x2: x[1], y1: y[0], y2: y[1] };
  return Plot.contour(values, { ...place, stroke: "none", clip: true, ...options });
}

/** Half a cell short of the grid's edge, where every contour would close along the frame. */
function gridScales({ x, y, size }) {
  const inner = ([low, high]) => {
    const half = (high - low) / size / 2;
    return { domain: [low + half, high - half] };
  };
  return { x: inner(x), y: inner(y) };
}

/** Labels on a grid make stairs of a slanting border. A vote among neighbours evens them out. */
function bordersOf({ margins, grid: { size }, is_stepped: isStepped }) {
  if (!isStepped) return Object.entries(margins);
  const within = (index) => Math.min(Math.max(index, 0), size - 1);
  const blur = (values, across, down) =>
    values.map((value, i) => {
      const [column, row] = [i % size, Math.floor(i / size)];
      const at = (sign) =>
        values[within(row + sign * down) * size + within(column + sign * across)];
      return at(-1) + 1.5 * value + at(1);
    });
  const votes = Object.values(margins).map((margin) => blur(blur(margin, 1, 0), 0, 1));
  return Object.keys(margins).map((name, k) => [
    name,
    votes[k].map((own, i) =>
      Math.min(own + 12, ...votes.map((rival, j) => (j === k ? Infinity : own - rival[i]))),
    ),
  ]);
}

export function regions(parts, plotter) {
  const { grid, shades } = parts;
  const borders = bordersOf(parts);
  // The last class's border is made of the others'.
  const outlines = (all, look) =>
    all
      .slice(0, Math.max(1, all.length - 1))
      .map(([, margin]) => contours(margin, grid, { thresholds: [INSIDE], fill: "none", ...look }));
  const fills = (shades ? Object.entries(shades) : borders).map(([name, values]) =>
    contours(values, grid, {
      thresholds: shades ? SHADES : [INSIDE],
      fill: plotter.lookOf(name).colour,
      fillOpacity: shades ? 0.05 : 0.19,
    }),
  );
  if (plotter.overlay) plotter.addToKey("expected");
  return plotter.plot({
    ...gridScales(grid),
    names: FEATURES,
    marks: [
      fills,
      outlines(borders, { stroke: "var(--muted)", strokeWidth: 1.3 }),
      plotter.overlay && outlines(bordersOf(plotter.overlay), DASHED),
      frame(),
      plotter.points(parts),
    ],
  });
}

export function surface(parts, plotter) {
  // Equal areas between contours show a bowl's floor as well as its walls.
  const sorted = (plotter.figure.expected.parts ?? parts).heights.toSorted((a, b) => a - b);
  const shares = Array.from({ length: CONTOURS }, (_, i) => ((i + 1) / (CONTOURS + 1)) ** 1.6);
  const thresholds = [...new Set(shares.map((share) => sorted[Math.floor(share * sorted.length)]))];
  const look = { fill: "var(--accent)", fillOpacity: 0.04, stroke: "var(--accent)" };
  const lines = { thresholds, strokeOpacity: 0.3, strokeWidth: 0.7 };
  plotter.addToKey("higher");
  return plotter.plot({
    ...gridScales(parts.grid),
    names: FEATURES,
    marks: [
      contours(parts.heights, parts.grid, { ...look, ...lines }),
      frame(),
      plotter.points(parts),
      plotter.lines(parts.lines, { showSteps: true }),
      plotter.overlayLines(),
      arrows(parts.arrows, plotter),
    ],
  });
}

/** Hollow marks where things were, each tied to where it went. */
function origins(before, after, plotter, strokeOpacity) {
  if (before.length > 0) plotter.addToKey("before");
  const moves = before.map((start, index) => [start, after[index]]);
  return [
    Plot.link(moves, { ...ends, stroke: "var(--muted)", strokeOpacity, strokeWidth: 1 }),
    Plot.dot(before, { r: 2.8, stroke: "var(--muted)", strokeWidth: 1.1, fill: "var(--paper)" }),
  ];
}

export function scatter(parts, plotter) {
  return plotter.plot({
    ...plotter.evenScales((side) => [...side.points, ...side.before, ...side.arrows.flat()]),
    names: FEATURES,
    marks: [
      plotter.gridLines(),
      frame(),
      origins(parts.before, parts.points, plotter, 0.13),
      plotter.points(parts),
      arrows(parts.arrows, plotter),
    ],
  });
}

export function clusters(parts, plotter) {
  plotter.addToKey("centroid");
  if (plotter.overlay) plotter.addToKey("expected");
  return plotter.plot({
    ...plotter.evenScales((side) => [...side.points, ...side.before, ...side.centroids]),
    names: FEATURES,
    marks: [
      plotter.gridLines(),
      frame(),
      plotter.points(parts),
      origins(parts.before, parts.centroids, plotter, 0.9),
      Plot.dot(parts.centroids, { ...plotter.classLooks(String), ...CENTROID }),
      plotter.overlay && Plot.dot(plotter.overlay.centroids, { r: 11, ...DASHED }),
    ],
  });
}

export function boxes({ corners, kept, scores }, plotter) {
  const corner = (index) => (box) => corners[box][index];
  const place = { x1: corner(0), y1: corner(1), x2: corner(2), y2: corner(3), rx: 2 };
  const { x, y } = plotter.evenScales((side) =>
    side.corners.flatMap((c) => [c.slice(0, 2), c.slice(2)]),
  );
  const colour = "var(--series-0)";
  const keptLook = { stroke: colour, strokeWidth: 2, fill: colour, fillOpacity: 0.12 };
  const missed = plotter.overlay?.kept.filter((box) => box in corners && !kept.includes(box)) ?? [];
  if (missed.length > 0) plotter.addToKey("expected");
  return plotter.plot({
    x,
    y: { ...y, reverse: true },
    marks: [
      frame(),
      Plot.rect([...corners.keys()], { ...place, stroke: "var(--muted)", strokeOpacity: 0.45 }),
      Plot.rect(kept, { ...place, ...keptLook }),
      Plot.rect(missed, { ...place, ...DASHED }),
      Plot.text(scores.length > 0 ? kept : [], {
        x: corner(0),
        y: corner(1),
        text: (box) => twoDigits(scores[box]),
        textAnchor: "start",
        dx: 4,
        dy: 9,
        fill: "currentColor",
        stroke: "var(--paper)",
      }),
    ],
  });
}
