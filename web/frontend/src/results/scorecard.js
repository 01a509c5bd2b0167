// What a lab adds to a result: the score among its bars, and pictures of the model.

import { fill, h, scrollable } from "../dom.js";
import { capitalised } from "../words.js";

/**
 * From 0 to 1. The bars stand evenly, since the hard ones lie close together.
 * @param {Api["Scorecard"]} card
 */
function placeOf({ bars }, score) {
  const shareOf = (index) =>
    (score - bars[index].score) / (bars[index + 1].score - bars[index].score);
  const stretches = [...bars.keys()].slice(0, -1);
  const stretch = stretches.find((index) => shareOf(index) < 1) ?? stretches.at(-1);
  return Math.min(Math.max((stretch + shareOf(stretch) + 0.5) / bars.length, 0.01), 1);
}

/** @param {Api["Scorecard"]} card */
function barsView(card, score) {
  const reached = card.bars.findIndex(({ name }) => name === card.reached);
  const bars = card.bars.map(({ name, score: bar }, index) =>
    h(
      `li.${index <= reached ? "reached" : ""}.bar-${name}`,
      h("span", capitalised(name)),
      h("span.score", String(bar)),
      h("span.visually-hidden", index <= reached ? "reached" : "not reached"),
    ),
  );
  const filled = h("i", { style: `width: ${100 * placeOf(card, score)}%` });
  return h(
    "div.bars",
    h("div.bars-track", filled),
    h("ol.bar-list", { "aria-label": "Bars" }, bars),
  );
}

/** @param {Api["Scorecard"]} card */
function scoresView(card, score, best) {
  const scores = [
    ["Training score", card.training],
    ["Validation score", card.validation],
    ["Held-out score", card.scored_on === "held-out" ? score : null],
    ["Your best Submit", best],
  ].filter(([, value]) => value !== null);
  const entry = ([name, value]) => h("div", h("dt.label", name), h("dd.score", String(value)));
  return scores.length > 0 && h("dl.scores.cluster", scores.map(entry));
}

function pictureView(title, ...content) {
  return h("figure", h("figcaption.label", title), content);
}

/** @param {Api["CountTable"]} table */
function tableView({ title, rows, columns, column_label: label, counts, has_diagonal: isSquare }) {
  const most = Math.max(...counts.flat());
  const cell = (count, look) => {
    const style = `--strength: ${count && 12 + (38 * count) / most}%`;
    return h(`td.${count ? look : "muted"}`, { style }, count || "·");
  };
  const row = (name, i) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      counts[i].map((count, j) => cell(count, isSquare && i !== j ? "bad" : "good")),
    );
  const names = columns.map((name) => h("th", { scope: "col" }, name));
  const head = h(
    "thead",
    h("tr", h("td"), h("th", { colspan: columns.length }, label)),
    h("tr", h("th", "True"), names),
  );
  const table = h("table.counts", head, h("tbody", rows.map(row)));
  return pictureView(`${title}, on the validation rows`, scrollable(h("div.canvas", table)));
}

/** @param {Api["Chart"]} chart */
function chartView(chart) {
  const summary = `${chart.y_label} against ${chart.x_label.toLowerCase()}`;
  const canvas = h("div.canvas.chart", { role: "img", "aria-label": summary });
  import("../pictures/chart.js").then(
    ({ keepDrawn }) => keepDrawn(canvas, chart),
    () => fill(canvas, h("p.muted", "The picture couldn't be loaded. Reload the page.")),
  );
  return pictureView(chart.title, canvas);
}

/** @param {Result} result @param {Problem} problem */
export function scoreView({ scorecard: card, score, verdict }, { best_score: best }) {
  if (!card || card.validation === null) return null;
  return h(
    `section.scorecard.stack.${verdict === "accepted" ? "good" : "warn"}`,
    { "aria-label": capitalised(card.metric) },
    score !== null && barsView(card, score),
    scoresView(card, score, best),
    card.luck &&
      h(
        "p.luck.muted",
        `By the luck of which rows were drawn, the validation score can be off by about ${card.luck}. `,
        "The held-out rows have luck of their own.",
      ),
  );
}

/** @param {Result} result */
export function modelView({ scorecard: card }) {
  if (!card) return null;
  const pictures = [card.table && tableView(card.table), ...card.charts.map(chartView)];
  const printed = h(
    "div.field",
    h("div.label", "Printed"),
    scrollable(h("pre.printed", card.output)),
  );
  return [pictures.some(Boolean) && h("div.model-pictures", pictures), card.output && printed];
}
