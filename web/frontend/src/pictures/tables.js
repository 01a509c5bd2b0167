// Bars, and a matrix as a heat map.

import * as Plot from "@observablehq/plot";
import { h } from "../dom.js";
import { GHOST, short } from "./scene.js";

const CHARACTER_WIDTH = 6;

/** A band for each name. By position, since names may repeat; labelled as often as there is room. */
function bands(names, room, gap = (name) => (name.length + 1.5) * CHARACTER_WIDTH) {
  const every = Math.ceil((Math.max(...names.map(gap)) * names.length) / room);
  const domain = [...names.keys()];
  const ticks = domain.filter((index) => index % every === 0);
  return { type: "band", domain, ticks, tickFormat: (index) => names[index] };
}

/** The options for names along the bottom. Words that crowd are slanted, since none can be guessed. */
function bottomAxis(names, room, scene, band) {
  const level = bands(names, room);
  const fits = level.ticks.length === names.length;
  if (fits || names.every((name) => !isNaN(name))) return { x: { ...level, ...band } };
  const drop = Math.min(80, Math.max(...names.map((name) => name.length)) * CHARACTER_WIDTH * 0.6);
  return {
    x: { ...bands(names, room, () => 14), tickRotate: -45, ...band },
    marginBottom: 34 + drop,
    height: scene.height + drop,
  };
}

const rounded = (number) => short(Number(number.toPrecision(2)));

export function bars({ series, names }, scene) {
  const entries = Object.entries(series);
  const room = scene.width - 56;
  const thickness = (0.8 * room) / names.length / entries.length;
  const [low, high] = scene.range((side) => [0, ...Object.values(side.series).flat()]);
  if (scene.ghost) scene.explain("expected");
  const marks = entries.map(([name, heights], position) => {
    const place = { x: (_, index) => index, y: (height) => height };
    const insets = {
      insetLeft: position * thickness,
      insetRight: (entries.length - 1 - position) * thickness,
    };
    const label = (sign) =>
      Plot.text(heights, {
        ...place,
        filter: (height) => thickness >= 22 && height < 0 === sign < 0,
        text: (height) => (Math.abs(height) < (high - low) / 1000 ? "0" : rounded(height)),
        dx: (insets.insetLeft - insets.insetRight) / 2,
        dy: -8 * sign,
      });
    const expected = scene.ghost?.series[name]?.slice(0, names.length) ?? [];
    return [
      Plot.barY(heights, { ...place, ...insets, fill: scene.lookOf(name).colour, ry2: 2 }),
      Plot.barY(expected, { ...place, ...insets, ...GHOST }),
      label(1),
      label(-1),
    ];
  });
  return scene.plot({
    ...bottomAxis(names, room, scene, { paddingInner: 0.2, paddingOuter: 0.1 }),
    y: { domain: [low, high], insetTop: 14, insetBottom: low < 0 ? 16 : 0 },
    marks: [scene.gridLines(["y"]), marks, Plot.ruleY([0], { stroke: "var(--line-strong)" })],
  });
}

export function heatmap({ matrix, rows, columns }, scene) {
  const [low, high] = scene.range((side) => [0, ...side.matrix.flat()]);
  const reach = Math.max(-low, high);
  // Never at full strength, so that the ink of a printed value reads on every cell.
  const colourOf = (value) => {
    const strength = Math.round(4 + (58 * Math.abs(value)) / reach);
    return `color-mix(in oklab, var(--series-${value < 0 ? 1 : 0}) ${strength}%, var(--paper))`;
  };
  const differs = (value, i, j) => {
    const expected = scene.ghost?.matrix[i]?.[j] ?? value;
    return Math.abs(value - expected) > 1e-4 * Math.abs(expected) + 1e-5;
  };
  const cells = matrix.flatMap((row, i) => row.map((value, j) => ({ i, j, value })));
  const wrong = cells.filter(({ value, i, j }) => differs(value, i, j));

  const marginLeft = Math.min(
    110,
    28 + Math.max(...rows.map((name) => name.length)) * CHARACTER_WIDTH,
  );
  const [across, down] = [scene.width - marginLeft - 10, scene.height - 42];
  const cellHeight = down / rows.length;
  const textOf = ({ value }) => (Number.isInteger(value) ? short(value) : rounded(value));
  const longest = Math.min(5, Math.max(...cells.map((cell) => textOf(cell).length)));
  const isPrinted = across / columns.length >= longest * CHARACTER_WIDTH + 6 && cellHeight >= 15;
  if (wrong.length > 0) scene.explain(isPrinted ? "not as expected" : "other value");
  // Without numbers it is an image, whose pixels are square.
  const cellWidth = Math.min(across / columns.length, isPrinted ? 96 : cellHeight);
  const place = { x: "j", y: "i" };
  const band = { padding: isPrinted ? 0.04 : 0, round: true };
  const plot = scene.plot({
    marginLeft,
    marginRight: 10 + across - cellWidth * columns.length,
    ...bottomAxis(columns, cellWidth * columns.length, scene, band),
    y: { ...bands(rows, down, () => 15), ...band },
    color: { type: "identity" },
    marks: [
      Plot.cell(cells, { ...place, fill: (cell) => colourOf(cell.value), rx: isPrinted ? 3 : 0 }),
      isPrinted
        ? Plot.cell(wrong, { ...place, stroke: "var(--tone)", inset: 1, strokeWidth: 2, rx: 2 })
        : Plot.dot(wrong, { ...place, fill: "var(--tone)", r: Math.min(1.3, cellWidth / 5) }),
      Plot.text(isPrinted ? cells : [], {
        ...place,
        text: textOf,
      }),
    ],
  });
  if (isPrinted) return plot;
  const stops = [low, 0, high].map(
    (value) => `${colourOf(value)} ${(100 * (value - low)) / (high - low)}%`,
  );
  const ramp = h("i", { style: `background: linear-gradient(to right, ${stops})` });
  return h(
    "div",
    {},
    plot,
    h(
      "div",
      { class: "ramp", style: `margin-left: ${marginLeft}px` },
      rounded(low),
      ramp,
      rounded(high),
    ),
  );
}
