// Draws a value by its shape: matrices as matrices, with the places that differ marked.

import { h, scrollable } from "../dom.js";

const MOST_CELLS = 600;
const SPECIAL = new Map([
  [null, "None"],
  [true, "True"],
  [false, "False"],
  ["NaN", "nan"],
  ["Infinity", "inf"],
  ["-Infinity", "-inf"],
]);

const isScalar = (value) => value === null || typeof value !== "object";
const isVector = (value) => Array.isArray(value) && value.every(isScalar);
const isMatrix = (rows) =>
  rows.every((row) => isVector(row) && row.length === rows[0].length && row.length > 0);
const cellCount = (value) =>
  isScalar(value) ? 1 : Object.values(value).reduce((sum, part) => sum + cellCount(part), 0);

/** The paths that lead into `key`, from there on. An empty path means "this very value". */
const within = (paths, key) =>
  paths.filter((path) => path.length && `${path[0]}` === `${key}`).map((path) => path.slice(1));
const differs = (paths) => paths.some((path) => path.length === 0);

function scalar(value, paths) {
  const exact = SPECIAL.get(value) ?? JSON.stringify(value);
  if (typeof value !== "number" || Number.isInteger(value)) return marked(exact, paths);
  // A cell that differs gets enough digits to show that it does.
  const short = `${Number(value.toPrecision(differs(paths) ? 10 : 6))}`;
  return marked(h("span", { title: short !== exact && exact }, short), paths);
}

function marked(content, paths) {
  return differs(paths) ? h("mark", {}, content) : content;
}

function matrix(rows, paths) {
  const row = (cells, here) =>
    h(
      "tr",
      { class: differs(here) && "differs" },
      cells.map((cell, j) => h("td", {}, scalar(cell, within(here, j)))),
    );
  return h(
    "table",
    { class: "matrix bracketed" },
    h(
      "tbody",
      {},
      rows.map((cells, i) => row(cells, within(paths, i))),
    ),
  );
}

function list(items, paths) {
  const parts = items.map((item, i) => h("div", {}, draw(item, within(paths, i))));
  return h("div", { class: `bracketed ${isVector(items) ? "vector" : "parts"}` }, parts);
}

function mapping(entries, paths) {
  const entry = ([key, item]) => [h("dt", {}, key), h("dd", {}, draw(item, within(paths, key)))];
  return h("dl", { class: "mapping" }, entries.map(entry));
}

function draw(value, paths) {
  if (isScalar(value)) return scalar(value, paths);
  const entries = Object.entries(value);
  if (entries.length === 0) return marked(Array.isArray(value) ? "[]" : "{}", paths);
  const drawn = !Array.isArray(value)
    ? mapping(entries, paths)
    : isMatrix(value)
      ? matrix(value, paths)
      : list(value, paths);
  drawn.classList.toggle("differs", differs(paths));
  return drawn;
}

/** `text` is the value as Python writes it, which serves where there is no shape to draw. */
export function valueView(value, text, differences = []) {
  const asText = isScalar(value) || cellCount(value) > MOST_CELLS;
  const content = asText
    ? h("span", { class: "literal" }, marked(text, differences))
    : draw(value, differences);
  return scrollable(h("div", { class: "value" }, content));
}
