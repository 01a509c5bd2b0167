import * as Plot from "@observablehq/plot";

const CHARACTER_WIDTH = 6.4;
const NODE_HEIGHT = 21;
const LEVEL_HEIGHT = 56;
const ROW_HEIGHT = 27;
const INDENT = 18;
const MARGIN = 8;

/** Links up nodes that are listed parents first. Leaves take a slot each, under their parents. */
function arrange(listed) {
  const line = [];
  let slots = 0;
  const nodes = listed.map((entry) => {
    const parent = line[entry.depth - 1];
    const path = `${parent?.path ?? ""}/${entry.branch}`;
    const width = entry.text.length * CHARACTER_WIDTH + 14;
    const node = { ...entry, parent, path, width, children: [], slot: entry.is_leaf && slots++ };
    parent?.children.push(node);
    return (line[entry.depth] = node);
  });
  for (const node of nodes.toReversed()) {
    if (!node.is_leaf) node.slot = (node.children[0].slot + node.children.at(-1).slot) / 2;
  }
  return { nodes, slots };
}

const branchWidth = (node) => node.branch.length * CHARACTER_WIDTH;

/**
 * The width that the wider side needs to be drawn from the top down.
 * @param {Figure} figure
 */
export function treeWidth({ yours, expected }) {
  const needs = (node) =>
    Math.max(node.width / Math.min(node.children.length || 1, 2), branchWidth(node)) + 5;
  const trees = [yours, expected].map(({ parts }) => arrange(parts?.nodes ?? []));
  return Math.max(...trees.map(({ nodes, slots }) => slots * Math.max(0, ...nodes.map(needs))));
}

/** A layout gives the size, each node's centre, and where each branch's line and word go. */
function topDown({ slots }, plotter) {
  const depth = plotter.range((side) => [0, 1, ...side.nodes.map((node) => node.depth)])[1];
  const x = (node) => ((node.slot + 0.5) * plotter.width) / slots;
  const y = (node) => node.depth * LEVEL_HEIGHT + NODE_HEIGHT / 2 + MARGIN;
  const top = (node) => y(node) - NODE_HEIGHT / 2;
  return {
    size: { width: plotter.width, height: depth * LEVEL_HEIGHT + NODE_HEIGHT + 2 * MARGIN },
    x,
    y,
    link: { x1: (node) => x(node.parent), x2: x, y2: top, curve: "bump-y" },
    word: { x: (node) => 0.75 * x(node) + 0.25 * x(node.parent), y: (node) => top(node) - 13 },
  };
}

/** A row for each node, indented under its parent, for a tree too wide to spread out. */
function outline({ nodes }, plotter) {
  const left = (node) =>
    node.parent ? left(node.parent) + INDENT + branchWidth(node) + MARGIN : MARGIN / 2;
  const y = (node) => (nodes.indexOf(node) + 0.5) * ROW_HEIGHT;
  const width = Math.max(plotter.width, ...nodes.map((node) => left(node) + node.width + MARGIN));
  return {
    size: { width, height: nodes.length * ROW_HEIGHT },
    x: (node) => left(node) + node.width / 2,
    y,
    link: { x1: (node) => left(node.parent) + MARGIN, x2: left, y2: y, curve: "step-before" },
    word: { x: (node) => left(node) - (branchWidth(node) + MARGIN) / 2, y },
  };
}

export function tree(parts, plotter) {
  const arranged = arrange(parts.nodes);
  const { nodes } = arranged;
  const layout = treeWidth(plotter.figure) <= plotter.width ? topDown : outline;
  const { size, x, y, link, word } = layout(arranged, plotter);
  const box = {
    x1: (node) => x(node) - node.width / 2,
    x2: (node) => x(node) + node.width / 2,
    y1: (node) => y(node) - NODE_HEIGHT / 2,
    y2: (node) => y(node) + NODE_HEIGHT / 2,
    rx: 6,
  };
  const colourOf = (node) =>
    node.is_leaf ? plotter.lookOf(node.text).colour : "var(--line-strong)";

  const expected = new Map(
    arrange(plotter.overlay?.nodes ?? []).nodes.map((n) => [n.path, n.text]),
  );
  const wrong = nodes.filter((node) => plotter.overlay && expected.get(node.path) !== node.text);
  if (wrong.length > 0) plotter.addToKey("not as expected");
  const children = nodes.slice(1);
  return Plot.plot({
    ...size,
    className: "plot",
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    marks: [
      Plot.link(children, {
        ...link,
        y1: (node) => box.y2(node.parent),
        stroke: "var(--line-strong)",
      }),
      Plot.text(children, {
        ...word,
        text: "branch",
        fill: "var(--muted)",
        stroke: "var(--paper)",
        strokeWidth: 5,
      }),
      Plot.rect(nodes, {
        ...box,
        fill: (node) => `color-mix(in oklab, ${colourOf(node)} 22%, var(--paper))`,
        stroke: colourOf,
      }),
      Plot.rect(wrong, { ...box, inset: -2.5, rx: 8, stroke: "var(--tone)", strokeWidth: 2 }),
      Plot.text(nodes, { x, y, text: "text", fontFamily: "var(--mono)", fontSize: 10.5 }),
    ],
  });
}
