// What every kind needs to draw one side: its size, scales shared with the other, common marks.

import * as Plot from "@observablehq/plot";

const MARGINS = { marginTop: 8, marginRight: 10, marginBottom: 34, marginLeft: 46 };
// Beyond this, sharing a scale with the learner's side would flatten the expected one.
const DWARFED = 12;

export const DASHED = { stroke: "currentColor", strokeWidth: 1.4, strokeDasharray: "4 3" };

export function short(number) {
  const size = Math.abs(number);
  const isPlain = size === 0 || (size >= 1e-3 && size < 1e5);
  const text = isPlain
    ? String(Number(number.toPrecision(size < 100 ? 3 : 5)))
    : number.toExponential(0);
  return text.replace(/^-/, "−").replace("e+", "e");
}

export const twoDigits = (number) => short(Number(number.toPrecision(2)));

function extent(numbers) {
  return numbers.reduce(([a, b], n) => [Math.min(a, n), Math.max(b, n)], [Infinity, -Infinity]);
}

export class Plotter {
  constructor({ figure, isYours, overlay, width, height, palette, keyNotes }) {
    /** @type {Figure} */
    this.figure = figure;
    this.isYours = isYours;
    this.width = width;
    this.height = height;
    this.lookOf = palette.lookOf;
    this.ticks = { x: width / 60, y: height / 50 };
    /** Adds one of the palette's notes to the key. */
    this.addToKey = (note) => keyNotes.add(note);
    /** The expected parts, on a learner's side that differs from them. */
    this.overlay = overlay;
  }

  /** The range of the numbers that `pick` takes from each side's parts. */
  range(pick) {
    const { yours, expected } = this.figure;
    const [mine, theirs] = [yours, expected].map(({ parts }) => (parts ? pick(parts) : []));
    const [both, own] = [extent([...mine, ...theirs]), extent(theirs)];
    const isDwarfed = both[1] - both[0] > DWARFED * (own[1] - own[0]);
    const [low, high] = !this.isYours && isDwarfed ? own : both;
    if (low > high) return [0, 1];
    return high - low > 1e-9 * Math.abs(high) ? [low, high] : [low - 1, high + 1];
  }

  /** Scales that hold the points that `pick` takes, with a unit as long on one as on the other. */
  evenScales(pick) {
    const { marginTop, marginRight, marginBottom, marginLeft } = MARGINS;
    const room = [this.width - marginLeft - marginRight, this.height - marginTop - marginBottom];
    const ranges = [0, 1].map((axis) => this.range((parts) => pick(parts).map((at) => at[axis])));
    const unit = 1.12 * Math.max(...ranges.map(([low, high], axis) => (high - low) / room[axis]));
    const [x, y] = ranges.map(([low, high], axis) => ({
      domain: [-1, 1].map((sign) => (low + high + sign * unit * room[axis]) / 2),
    }));
    return { x, y };
  }

  /** A plot with axes. `names` are theirs unless the problem gives its own. */
  plot({ x, y, names = [], marks, ...options }) {
    const axis = (label, ticks, scale) => ({
      label: label || null,
      labelAnchor: "center",
      labelArrow: false,
      tickSize: 0,
      tickPadding: 5,
      ...(scale.type === "band" ? {} : { ticks, tickFormat: short }),
      ...scale,
    });
    return Plot.plot({
      width: this.width,
      height: this.height,
      ...MARGINS,
      className: "plot",
      x: axis(this.figure.x_label || names[0], this.ticks.x, x),
      y: axis(this.figure.y_label || names[1], this.ticks.y, y),
      marks,
      ...options,
    });
  }

  gridLines(axes = ["x", "y"]) {
    const look = { stroke: "var(--line)", strokeOpacity: 0.7 };
    const marks = { x: Plot.gridX, y: Plot.gridY };
    return axes.map((axis) => marks[axis]({ ticks: this.ticks[axis], ...look }));
  }

  /** The colour and the shape of each dot, given the name of its class by its index. */
  classLooks(nameAt) {
    const look = (part) => (_, index) => this.lookOf(nameAt(index))[part];
    return { fill: look("colour"), symbol: look("symbol") };
  }

  points({ points = [], labels, marked = [] }) {
    const rings = marked.map((index) => points[index]);
    return [
      Plot.dot(points, {
        ...this.classLooks((index) => labels[index]),
        r: points.length > 100 ? 2.8 : 3.4,
        stroke: "var(--paper)",
        strokeWidth: 0.8,
        clip: true,
      }),
      Plot.dot(rings, { r: 7, stroke: "currentColor", strokeWidth: 1.3, clip: true }),
    ];
  }

  /** Where there are several, shapes along each tell them apart without colour. */
  lines(lines, { showSteps = false } = {}) {
    const entries = Object.entries(lines);
    return entries.map(([name, line], position) => {
      const { colour, symbol } = this.lookOf(name);
      const every = showSteps ? 1 : Math.ceil(line.length / 6);
      const isDotted = showSteps || entries.length > 1 || line.length === 1;
      const dots = line.filter((_, index) => isDotted && (index + position * 3) % every === 0);
      return [
        Plot.line(line, { stroke: colour, strokeWidth: showSteps ? 1.5 : 2.2, clip: true }),
        Plot.dot(dots, { fill: colour, symbol, r: showSteps ? 2.2 : 3.2, clip: true }),
      ];
    });
  }

  overlayLines() {
    const lines = Object.values(this.overlay?.lines ?? {});
    if (lines.length > 0) this.addToKey("expected");
    return lines.map((line) => Plot.line(line, { ...DASHED, clip: true }));
  }
}

export const frame = () => Plot.frame({ stroke: "var(--line-strong)" });
