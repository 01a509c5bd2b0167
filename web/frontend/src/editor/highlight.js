// One set of token classes colours the editor, the diffs and the code in lessons.

import { python, pythonLanguage } from "@codemirror/lang-python";
import { syntaxHighlighting } from "@codemirror/language";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { h } from "../dom.js";

const classes = tagHighlighter([
  { tag: tags.keyword, class: "tok-keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "tok-number" },
  { tag: tags.string, class: "tok-string" },
  { tag: tags.comment, class: "tok-comment" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "tok-call" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], class: "tok-name" },
]);

export const colouredPython = [python(), syntaxHighlighting(classes)];

/** The code as a list of nodes. */
export function highlight(code) {
  const nodes = [];
  highlightCode(
    code,
    pythonLanguage.parser.parse(code),
    classes,
    (text, token) => nodes.push(token ? h("span", { class: token }, text) : text),
    () => nodes.push("\n"),
  );
  return nodes;
}
