// One call in full: its input, both answers, the prints and the traceback.

import { h, plural, scrollable } from "../dom.js";
import { codeBlock } from "../prose.js";
import { argumentView, valueView } from "./values.js";

function field(label, content, look = "") {
  return h("div", { class: `field ${look}` }, h("div", { class: "label" }, label), content);
}

function inputView({ args, args_text: texts, snippet }) {
  if (snippet) return field("Code", codeBlock(snippet));
  const argument = ([name, text], i) =>
    h("div", { class: "argument" }, h("var", {}, `${name} =`), argumentView(args[i], text));
  return field("Input", h("div", { class: "arguments" }, Object.entries(texts).map(argument)));
}

/** `side` is "expected" or "got". */
function answerView(label, trial, side, problem) {
  const text = trial[`${side}_text`];
  if (text === null) return null;
  const other = side === "got" ? trial.expected : trial.got;
  const options = { differences: trial.differences, other, isTuple: problem.returns_tuple };
  return field(label, valueView(trial[side], text, options), side);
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
export function exampleView(example, problem) {
  return h(
    "section",
    { class: "example trial" },
    h("h3", {}, example.name),
    inputView(example),
    answerView(example.snippet ? "Prints" : "Returns", example, "expected", problem),
  );
}

export function trialView(trial, { problem, editor }, { showInput = true } = {}) {
  return h(
    "div",
    { class: "trial" },
    trial.message && h("p", { class: "trial-message" }, trial.message),
    tracebackView(trial.traceback, editor),
    showInput && inputView(trial),
    h(
      "div",
      { class: "answers" },
      answerView("Expected", trial, "expected", problem),
      answerView("Your answer", trial, "got", problem),
    ),
    trial.output && field("Printed", scrollable(h("pre", { class: "printed" }, trial.output))),
  );
}
