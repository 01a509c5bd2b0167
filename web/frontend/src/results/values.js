// Draws a value by its shape: matrices as matrices, with the places that differ marked.

import { h, scrollable } from "../dom.js";

const MOST_CELLS = 600;
const USUAL_DIGITS = 6;
const ALL_DIGITS = 17;
const PYTHON_NAMES = { null: "None", true: "True", false: "False" };
const NOT_FINITE = new Map(Object.entries({ NaN: "nan", Infinity: "inf", "-Infinity": "-inf" }));

// JSON rounds long integers, and writes nan and inf as strings.
const LOST_IN_JSON = /(?<![\d.])\d{16,}(?![\d.])|'(?:NaN|-?Infinity)'/;
// A drawing reorders keys that are numbers, and drops the sign of a zero.
const LOST_IN_DRAWING = /\d'?: |-0\.0(?!\d)/;

const isScalar = (value) => value === null || typeof value !== "object";
const isVector = (value) => Array.isArray(value) && value.every(isScalar);
// One row is drawn as a list within a list, or it would look like a vector.
const isMatrix = (rows) =>
  rows.length > 1 &&
  rows.every((row) => isVector(row) && row.length > 0 && row.length === rows[0].length);
const cellCount = (value) =>
  isScalar(value) ? 1 : Object.values(value).reduce((sum, part) => sum + cellCount(part), 0);
const rounded = (number, digits) => Number(number.toPrecision(digits));

/** Where a value differs from the other answer: paths into it, and that answer's part there. */
class ValueDiff {
  constructor(paths, other, leastDigits) {
    this.paths = paths;
    this.other = other;
    this.leastDigits = leastDigits;
    this.isHere = paths.some((path) => path.length === 0);
  }

  at(key) {
    const inside = this.paths.filter((path) => path.length > 0 && `${path[0]}` === `${key}`);
    const paths = inside.map((path) => path.slice(1));
    return new ValueDiff(paths, this.other?.[key], this.leastDigits);
  }

  mark(content) {
    return this.isHere ? h("mark", content) : content;
  }

  /** Two numbers that differ must never look the same. */
  digitsFor(number) {
    let digits = this.leastDigits;
    if (!this.isHere || typeof this.other !== "number") return digits;
    while (digits < ALL_DIGITS && rounded(number, digits) === rounded(this.other, digits))
      digits += 1;
    return digits;
  }
}

function scalar(value, diff) {
  const json = JSON.stringify(value);
  const exact = PYTHON_NAMES[json] ?? NOT_FINITE.get(value) ?? json;
  if (typeof value !== "number" || Number.isInteger(value)) return diff.mark(exact);
  const short = `${rounded(value, diff.digitsFor(value))}`;
  return diff.mark(h("span", { title: short !== exact && exact }, short));
}

function matrix(rows, diff) {
  const row = (cells, i) => {
    const inRow = diff.at(i);
    const cell = (value, j) => h("td", scalar(value, inRow.at(j)));
    return h("tr", { class: inRow.isHere && "differs" }, cells.map(cell));
  };
  return h("table.matrix.bracketed", h("tbody", rows.map(row)));
}

function list(items, diff) {
  const parts = items.map((item, i) => h("div", draw(item, diff.at(i))));
  return h(`div.bracketed.cluster.${isVector(items) ? "vector" : "parts"}`, parts);
}

function mapping(items, diff) {
  const entry = ([key, item]) => [h("dt", key), h("dd", draw(item, diff.at(key)))];
  return h("dl.mapping", Object.entries(items).map(entry));
}

function namedTuple(items, diff, names) {
  const entry = (item, i) => [h("dt", names[i]), h("dd", draw(item, diff.at(i)))];
  return h("div.bracketed.tuple", h("dl.mapping", items.map(entry)));
}

function draw(value, diff, isTuple = false) {
  if (isScalar(value)) return scalar(value, diff);
  if (Object.keys(value).length === 0) return diff.mark(JSON.stringify(value));
  const layout = Array.isArray(value) ? (isMatrix(value) && !isTuple ? matrix : list) : mapping;
  const drawn = layout(value, diff);
  drawn.classList.toggle("tuple", isTuple && layout === list);
  drawn.classList.toggle("differs", diff.isHere);
  return drawn;
}

const isDrawable = (value, text) =>
  !isScalar(value) && cellCount(value) <= MOST_CELLS && !LOST_IN_JSON.test(text);
const literal = (text, diff) => h("span.literal", diff.mark(text));
const frame = (content) => scrollable(h("div.value", content));

/**
 * `text` is the value as Python writes it, which serves where there is no shape to draw.
 * `differences` are the paths at which it differs from `other`.
 * The parts of a tuple stay apart even where they would form a matrix. `parts` names them.
 */
export function valueView(value, text, options) {
  const { differences = [], other = null, isTuple = false, parts = [] } = options;
  const diff = new ValueDiff(differences, other, USUAL_DIGITS);
  if (!isDrawable(value, text)) return frame(literal(text, diff));
  const isNamed = parts.length > 0 && Array.isArray(value) && value.length === parts.length;
  return frame(isNamed ? namedTuple(value, diff, parts) : draw(value, diff, isTuple));
}

/** An input is never rounded: its last digit may be why the code fails. */
export function argumentView(value, text) {
  const diff = new ValueDiff([], null, ALL_DIGITS);
  const isExact = isDrawable(value, text) && !LOST_IN_DRAWING.test(text);
  return frame(isExact ? draw(value, diff) : literal(text, diff));
}
