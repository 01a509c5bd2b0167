// Finishes the server's rendered Markdown: typesets its maths and colours its code.

import katex from "katex";
import { fill, h, scrollable } from "./dom.js";
import { highlight } from "./editor/highlight.js";

export function typeset(root) {
  for (const math of root.querySelectorAll(".math")) {
    const displayMode = math.classList.contains("block");
    katex.render(math.textContent, math, { displayMode, throwOnError: false, strict: false });
  }
  for (const code of root.querySelectorAll("code.language-python")) {
    fill(code, highlight(code.textContent));
  }
  root.querySelectorAll(".math.block, pre, table").forEach(scrollable);
  return root;
}

/** `html` must come from the server's Markdown renderer, which escapes what authors write. */
export function prose(html) {
  const element = h("div.prose");
  element.innerHTML = html;
  return typeset(element);
}

export function codeBlock(code) {
  return scrollable(h("pre.code", h("code", highlight(code))));
}
