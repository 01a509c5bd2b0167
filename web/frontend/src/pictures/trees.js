import * as Plot from "@observablehq/plot";

const CHARACTER_WIDTH = 6.4;
const NODE_HEIGHT = 21;
const LEVEL_HEIGHT = 56;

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

export function tree(parts, scene) {
  const { nodes, slots } = arrange(parts.nodes);
  const needs = (node) =>
    Math.max(
      node.width / Math.min(node.children.length || 1, 2),
      node.branch.length * CHARACTER_WIDTH,
    ) + 5;
  const width = Math.max(scene.width, slots * Math.max(...nodes.map(needs)));
  const depth = scene.range((side) => [0, 1, ...side.nodes.map((node) => node.depth)])[1];
  const height = depth * LEVEL_HEIGHT + NODE_HEIGHT + 16;
  const x = (node) => ((node.slot + 0.5) * width) / slots;
  const y = (node) => node.depth * LEVEL_HEIGHT + NODE_HEIGHT / 2 + 8;
  const box = {
    x1: (node) => x(node) - node.width / 2,
    x2: (node) => x(node) + node.width / 2,
    y1: (node) => y(node) - NODE_HEIGHT / 2,
    y2: (node) => y(node) + NODE_HEIGHT / 2,
    rx: 6,
  };
  const colourOf = (node) => (node.is_leaf ? scene.lookOf(node.text).colour : "var(--line-strong)");

  const expected = new Map(arrange(scene.ghost?.nodes ?? []).nodes.map((n) => [n.path, n.text]));
  const wrong = nodes.filter((node) => scene.ghost && expected.get(node.path) !== node.text);
  if (wrong.length > 0) scene.explain("differs");
  const children = nodes.slice(1);
  return Plot.plot({
    width,
    height,
    className: "plot",
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    marks: [
      Plot.link(children, {
        x1: (node) => x(node.parent),
        y1: (node) => box.y2(node.parent),
        x2: x,
        y2: box.y1,
        curve: "bump-y",
        stroke: "var(--line-strong)",
      }),
      Plot.text(children, {
        x: (node) => 0.75 * x(node) + 0.25 * x(node.parent),
        y: (node) => box.y1(node) - 13,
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
      Plot.rect(wrong, { ...box, inset: -2.5, rx: 8, stroke: "var(--bad)", strokeWidth: 2 }),
      Plot.text(nodes, { x, y, text: "text", fontFamily: "var(--mono)", fontSize: 10.5 }),
    ],
  });
}
