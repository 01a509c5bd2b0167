// The edits that would mend the code, with the words that differ marked.

import { h } from "../dom.js";

const TOKENS = /\w+|\s+|./gs;

/** @param {Api["Edit"][]} edits */
export function changeView(edits, editor) {
  const editView = ({ line, before, after }) =>
    h(
      "li",
      h("button.link", { onclick: () => editor.goToLine(line) }, `Line ${line}`),
      mendingView(before, after, "Now: "),
    );
  return h("ol.change", edits.map(editView));
}

/** Some lines, and those that mend them. `label` introduces the first to a screen reader. */
export function mendingView(before, after, label) {
  const [old, mended] = withoutIndent([before, after]).map((text) => text.match(TOKENS) ?? []);
  return [side("del.bad", label, old, mended), side("ins.good", "Instead: ", mended, old)];
}

/** Each side as one text, less the indentation that all the lines share. */
function withoutIndent(sides) {
  const indents = sides.flat().map((line) => line.search(/\S/));
  const shared = Math.min(...indents.filter((indent) => indent >= 0));
  return sides.map((lines) => lines.map((line) => line.slice(shared)).join("\n"));
}

function side(selector, label, tokens, others) {
  if (tokens.length === 0) return null;
  const most = Math.min(tokens.length, others.length);
  let [start, end] = [0, 0];
  while (start < most && tokens[start] === others[start]) start += 1;
  while (start + end < most && tokens.at(-1 - end) === others.at(-1 - end)) end += 1;
  const part = (from, to) => tokens.slice(from, to).join("");
  const changed = part(start, tokens.length - end);
  const text = [part(0, start), changed && h("mark", changed), part(tokens.length - end)];
  return h(selector, h("span.visually-hidden", label), h("code", text));
}
