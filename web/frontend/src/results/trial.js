// One call in full: its input, both answers, the prints and the traceback.

import { h, plural, scrollable } from "../dom.js";
import { valueView } from "./values.js";

function field(label, content, look = "") {
  return h("div", { class: `field ${look}` }, h("div", { class: "label" }, label), content);
}

function inputView({ args, args_text: texts }) {
  const argument = ([name, text], i) =>
    h("div", { class: "argument" }, h("var", {}, `${name} =`), valueView(args[i], text));
  return field("Input", h("div", { class: "arguments" }, Object.entries(texts).map(argument)));
}

export function tracebackView(frames, editor) {
  if (frames.length === 0) return null;
  const frameView = ({ line, function: name, text, repeats }) =>
    h(
      "li",
      {},
      h("button", { class: "link", onclick: () => editor.goToLine(line) }, `Line ${line}`),
      name && name !== "<module>" && h("span", { class: "muted" }, ` in ${name}`),
      repeats > 1 && h("span", { class: "muted" }, `, ${plural(repeats, "time")}`),
      h("code", {}, text),
    );
  return field("Traceback", h("ol", { class: "traceback" }, frames.map(frameView)));
}

/** An example of the statement. */
export function exampleView(example) {
  return h(
    "div",
    { class: "trial" },
    inputView(example),
    field("Returns", valueView(example.expected, example.expected_text)),
  );
}

export function trialView(trial, editor, { showInput = true } = {}) {
  const { expected_text: expected, got_text: got, differences, message, output } = trial;
  return h(
    "div",
    { class: "trial" },
    message && h("p", { class: "trial-message" }, message),
    showInput && inputView(trial),
    h(
      "div",
      { class: "answers" },
      expected !== null &&
        field("Expected", valueView(trial.expected, expected, differences, trial.got), "expected"),
      got !== null &&
        field("Your answer", valueView(trial.got, got, differences, trial.expected), "got"),
    ),
    tracebackView(trial.traceback, editor),
    output && field("Printed", scrollable(h("pre", { class: "printed" }, output))),
  );
}
