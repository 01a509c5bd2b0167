// One call in full: its input, both answers, the prints and the traceback.

import { h, scrollable } from "../dom.js";
import { codeBlock } from "../prose.js";
import { plural } from "../words.js";
import { argumentView, valueView } from "./values.js";

export const ONE_OF_MANY = "One right answer";

function field(label, content, look = "") {
  return h(`div.field.${look}`, h("div.label", label), content);
}

/** @param {Api["Trial"] | Api["Example"]} call */
function inputView({ args, args_text: texts, snippet }) {
  if (snippet) return field("Code", codeBlock(snippet));
  const argument = ([name, text], i) =>
    h("div.argument.one-row", h("var", `${name} =`), argumentView(args[i], text));
  return field("Input", h("div.arguments.cluster", Object.entries(texts).map(argument)));
}

function answerView(label, side, value, text, options) {
  return text !== null && field(label, valueView(value, text, options), side);
}

/** @param {Api["Frame"][]} frames */
export function tracebackView(frames, editor) {
  if (frames.length === 0) return null;
  const items = frames.map(({ line, function: name, text, repeats }) =>
    h(
      "li",
      h("button.link", { onclick: () => editor.goToLine(line) }, `Line ${line}`),
      name && name !== "<module>" && h("span.muted", ` in ${name}`),
      repeats > 1 && h("span.muted", `, ${plural(repeats, "time")}`),
      h("code", text),
    ),
  );
  return field("Traceback", h("ol.traceback", items));
}

/**
 * An example of the statement.
 * @param {Api["Example"]} example @param {Problem} problem
 */
export function exampleView(example, { returns_tuple: isTuple }) {
  const { name, snippet, expected, expected_text: text, parts } = example;
  const label = example.one_of_many ? ONE_OF_MANY : snippet ? "Prints" : "Returns";
  const answer = answerView(label, "expected", expected, text, { isTuple, parts });
  return h("section.example.trial.stack", h("h3", name), inputView(example), answer);
}

/** @param {Api["Trial"]} trial @param {Workspace} workspace */
export function trialView(trial, { problem, editor }, { showInput = true } = {}) {
  const { expected, got, differences, parts } = trial;
  const label = trial.one_of_many ? ONE_OF_MANY : "Expected";
  const against = (other) => ({ other, differences, parts, isTuple: problem.returns_tuple });
  return h(
    "div.trial.stack",
    trial.message && h("p.trial-message", trial.message),
    tracebackView(trial.traceback, editor),
    showInput && inputView(trial),
    h(
      "div.answers",
      answerView(label, "expected", expected, trial.expected_text, against(got)),
      answerView("Your answer", "got", got, trial.got_text, against(expected)),
    ),
    trial.output && field("Printed", scrollable(h("pre.printed", trial.output))),
  );
}
