// One figure against size. Both scales are logarithmic, so a line's slope is its power of the size.

import { svg } from "../dom.js";

const [WIDTH, HEIGHT, LEFT, EDGE, BOTTOM] = [280, 130, 48, 8, 20];

function logScale(low, high, from, to) {
  return (value) => from + ((to - from) * Math.log(value / low)) / (Math.log(high / low) || 1);
}

/** The table below it has the same numbers. @param {Api["CostsAtSize"][]} sizes */
export function growthChart(sizes, key, format) {
  const series = ["reference", "yours"].map((name) => ({
    name,
    points: sizes.filter((row) => row[name]?.[key]).map((row) => [row.size, row[name][key]]),
  }));
  const values = series.flatMap(({ points }) => points.map(([, value]) => value));
  if (values.length === 0) return null;
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [sizes[0].size, sizes.at(-1).size];
  const x = logScale(first, last, LEFT + EDGE, WIDTH - EDGE);
  const y = logScale(low, high, HEIGHT - BOTTOM, EDGE);
  const label = (text, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, text);
  const levels = [low, high].flatMap((value) => [
    svg("path", { class: "level", d: `M${LEFT + 4} ${y(value)}H${WIDTH}` }),
    label(format(value), LEFT, y(value) + 3, "end"),
  ]);
  const lines = series.map(({ name, points }) => {
    const places = points.map(([size, value]) => [x(size), y(value)]);
    const dots = places.map(([cx, cy]) => svg("circle", { cx, cy, r: 2.5 }));
    return svg("g", { class: name }, svg("polyline", { points: places.join(" ") }), ...dots);
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    ...levels,
    label(first.toLocaleString("en"), x(first), HEIGHT - 4, "middle"),
    label(last.toLocaleString("en"), WIDTH, HEIGHT - 4, "end"),
    ...lines,
  );
}
