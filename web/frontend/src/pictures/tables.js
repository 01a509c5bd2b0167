// Bars, and a matrix as a heat map.

import * as Plot from "@observablehq/plot";
import { h } from "../dom.js";
import { DASHED, short, twoDigits } from "./plotter.js";

const CHARACTER_WIDTH = 6;
const widest = (names) => Math.max(...names.map((name) => name.length)) * CHARACTER_WIDTH;

/** A band for each name. By position, since names may repeat; labelled as often as there is room. */
function bands(names, room, gap = (name) => (name.length + 1.5) * CHARACTER_WIDTH) {
  const every = Math.ceil((Math.max(...names.map(gap)) * names.length) / room);
  const domain = [...names.keys()];
  const ticks = domain.filter((index) => index % every === 0);
  return { type: "band", domain, ticks, tickFormat: (index) => names[index] };
}

/** The options for names along the bottom. Words that crowd are slanted, since none can be guessed. */
function bottomAxis(names, room, plotter, band) {
  const level = bands(names, room);
  const fits = level.ticks.length === names.length;
  if (fits || names.every((name) => !isNaN(name))) return { x: { ...level, ...band } };
  const drop = Math.min(80, 0.6 * widest(names));
  return {
    x: { ...bands(names, room, () => 14), tickRotate: -45, ...band },
    marginBottom: 34 + drop,
    height: plotter.height + drop,
  };
}

export function bars({ series, names }, plotter) {
  const entries = Object.entries(series);
  const room = plotter.width - 56;
  const thickness = (0.8 * room) / names.length / entries.length;
  const [low, high] = plotter.range((side) => [0, ...Object.values(side.series).flat()]);
  if (plotter.overlay) plotter.addToKey("expected");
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
        text: (height) => (Math.abs(height) < (high - low) / 1000 ? "0" : twoDigits(height)),
        dx: (insets.insetLeft - insets.insetRight) / 2,
        dy: -8 * sign,
      });
    const expected = plotter.overlay?.series[name]?.slice(0, names.length) ?? [];
    return [
      Plot.barY(heights, { ...place, ...insets, fill: plotter.lookOf(name).colour, ry2: 2 }),
      Plot.barY(expected, { ...place, ...insets, ...DASHED }),
      label(1),
      label(-1),
    ];
  });
  return plotter.plot({
    ...bottomAxis(names, room, plotter, { paddingInner: 0.2, paddingOuter: 0.1 }),
    y: { domain: [low, high], insetTop: 14, insetBottom: low < 0 ? 16 : 0 },
    marks: [plotter.gridLines(["y"]), marks, Plot.ruleY([0], { stroke: "var(--line-strong)" })],
  });
}

export function heatmap({ matrix, rows, columns }, plotter) {
  const [low, high] = plotter.range((side) => [0, ...side.matrix.flat()]);
  const reach = Math.max(-low, high);
  // Never at full strength, so that the ink of a printed value reads on every cell.
  const colourOf = (value) => {
    const strength = Math.round(4 + (58 * Math.abs(value)) / reach);
    return `color-mix(in oklab, var(--series-${value < 0 ? 1 : 0}) ${strength}%, var(--paper))`;
  };
  const differs = (value, i, j) => {
    const expected = plotter.overlay?.matrix[i]?.[j] ?? value;
    return Math.abs(value - expected) > 1e-4 * Math.abs(expected) + 1e-5;
  };
  const cells = matrix.flatMap((row, i) => row.map((value, j) => ({ i, j, value })));
  const wrong = cells.filter(({ value, i, j }) => differs(value, i, j));

  const marginLeft = Math.min(110, 28 + widest(rows));
  const [across, down] = [plotter.width - marginLeft - 10, plotter.height - 42];
  const cellHeight = down / rows.length;
  const textOf = ({ value }) => (Number.isInteger(value) ? short(value) : twoDigits(value));
  const longest = Math.min(5, Math.max(...cells.map((cell) => textOf(cell).length)));
  const isPrinted = across / columns.length >= longest * CHARACTER_WIDTH + 6 && cellHeight >= 15;
  if (wrong.length > 0) plotter.addToKey(isPrinted ? "not as expected" : "other value");
  // Without numbers it is an image, whose pixels are square.
  const cellWidth = Math.min(across / columns.length, isPrinted ? 96 : cellHeight);
  const place = { x: "j", y: "i" };
  const band = { padding: isPrinted ? 0.04 : 0, round: true };
  const plot = plotter.plot({
    marginLeft,
    marginRight: 10 + across - cellWidth * columns.length,
    ...bottomAxis(columns, cellWidth * columns.length, plotter, band),
    y: { ...bands(rows, down, () => 15), ...band },
    color: { type: "identity" },
    marks: [
      Plot.cell(cells, { ...place, fill: (cell) => colourOf(cell.value), rx: isPrinted ? 3 : 0 }),
      isPrinted
        ? Plot.cell(wrong, { ...place, stroke: "var(--tone)", inset: 1, strokeWidth: 2, rx: 2 })
        : Plot.dot(wrong, { ...place, fill: "var(--tone)", r: Math.min(1.3, cellWidth / 5) }),
      Plot.text(isPrinted ? cells : [], { ...place, text: textOf }),
    ],
  });
  if (isPrinted) return plot;
  const stops = [low, 0, high].map(
    (value) => `${colourOf(value)} ${(100 * (value - low)) / (high - low)}%`,
  );
  const ramp = h("i", { style: `background: linear-gradient(to right, ${stops})` });
  const indent = { style: `margin-left: ${marginLeft}px` };
  return h("div", plot, h("div.ramp.one-row.muted", indent, twoDigits(low), ramp, twoDigits(high)));
}
