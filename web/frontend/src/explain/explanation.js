// What went wrong: one lead first, and the rest a click away.

import { request } from "../api.js";
import { button, fill, h, icon } from "../dom.js";
import { plural } from "../words.js";
import { changeView } from "./change.js";
import { traceOpener } from "./trace.js";
import { partingSentence } from "./worked.js";

const LINE_NUMBER = /\b(line \d+)/i;
const NO_LEAD = "The search found no known mistake, and no small change that helps.";

/**
 * The box keeps its place and its size while the search runs, so that nothing below it moves.
 * With `atOnce` the search starts by itself. It ends with an edit, or when the box leaves the page.
 * @param {Result} result @param {Workspace} workspace
 */
export function explanationView(result, code, workspace, { atOnce }) {
  const { problem, editor } = workspace;
  const title = h("p.callout-title");
  const lead = h("p.lead", { "aria-live": "polite" });
  const actions = h("div.actions", { tabindex: -1 });
  const words = h("div", title, lead, actions);
  const box = h("section.callout.diagnosis.explanation", icon("bulb"), words);

  function say(heading, sentence, isLead = true) {
    box.classList.toggle("warn", isLead);
    box.classList.toggle("idle", !isLead);
    fill(title, heading);
    // A screen reader would say it again.
    if (h("p", sentence).textContent !== lead.textContent) fill(lead, sentence);
  }

  function wait(text) {
    if (result.diagnosis) say("What went wrong", linked(result.diagnosis, editor));
    else say("What went wrong", text, false);
  }

  async function search() {
    const stopper = new AbortController();
    const { signal } = stopper;
    const stop = () => stopper.abort();
    editor.addEventListener("change", stop, { signal });
    document.addEventListener("result-replaced", stop, { signal });
    addEventListener("pagehide", stop, { signal });
    wait("Looking for the mistake…");
    fill(actions, h("span.spinner"), result.diagnosis && h("span.muted", "Looking further…"));
    try {
      show(await request("POST", `${problem.api}/explain`, { code, edits: true }, { signal }));
    } catch (error) {
      const reason = signal.aborted ? "The search stopped when you moved on." : error.message;
      wait(reason);
      fill(
        actions,
        button("Try again", search, "small"),
        result.diagnosis && h("span.muted", reason),
      );
    }
    stop();
  }

  /** @param {Api["Explanation"]} explanation */
  function show(explanation) {
    const { diagnoses, lines, edits, trial, trace, message } = explanation;
    const [first, ...others] = diagnoses;
    const parting = trace && whereToLook(trace, editor);
    lead.style.minHeight = `${lead.getBoundingClientRect().height}px`;
    if (first) say("What went wrong", linked(first, editor));
    else if (parting) say("Where to look", parting);
    else say("What went wrong", trial ? NO_LEAD : message, false);

    // The verdict has marked and linked an error's own line.
    const suspects = lines.filter((line) => line !== result.line || edits.length > 0);
    if (editor.code === code) editor.markSuspects(suspects);
    const named = linesNamedIn(first ?? "");
    const change = edits.length > 0 && changeView(edits, editor);
    const leads = others.map((each) => h("li", linked(each, editor)));
    const more = others.length > 0 && h("ul.other-leads", leads);
    fill(
      actions,
      suspects.filter((line) => !named.includes(line)).map((line) => lineButton(line, editor)),
      change && disclosure("Show the change", change),
      more && disclosure(plural(others.length, "more lead"), more),
      trace && button("Trace the values", traceOpener(explanation, code, workspace), "small"),
    );
    words.append(...[change, more].filter(Boolean));
  }

  if (atOnce) search();
  else {
    wait("The judge can search this code for its mistake.");
    fill(actions, button("Explain this result", search, "small"));
  }
  return box;
}

/** @param {Api["Trace"]} trace */
function whereToLook(trace, editor) {
  const { line, values } = trace.steps.at(-1);
  if (trace.ending !== "raised" || values[0]?.name !== "raise") {
    return partingSentence(trace, { onlyIfNews: true });
  }
  return linked(
    `The trace has the values and shapes that led to the error on line ${line}.`,
    editor,
  );
}

const numberIn = (words) => Number(words.split(" ")[1]);
const isLineName = (_, index) => index % 2 === 1;
const linesNamedIn = (sentence) => sentence.split(LINE_NUMBER).filter(isLineName).map(numberIn);

/** Each "line 4" in the sentence leads to that line of the editor, and each `name` is code. */
function linked(sentence, editor) {
  const link = (words) =>
    h("button.link", { onclick: () => editor.goToLine(numberIn(words)) }, words);
  const named = (words) =>
    words.split(/`(\w+)`/).map((part, i) => (i % 2 ? h("code", part) : part));
  return sentence
    .split(LINE_NUMBER)
    .flatMap((part, i) => (isLineName(part, i) ? link(part) : named(part)));
}

function lineButton(line, editor) {
  return button(`Line ${line}`, () => editor.goToLine(line), "small");
}

function disclosure(label, content) {
  const toggle = button(label, () => open(content.hidden), "small");
  function open(isOpen) {
    content.hidden = !isOpen;
    toggle.setAttribute("aria-expanded", isOpen);
    if (isOpen) content.scrollIntoView({ block: "nearest" });
  }
  open(false);
  return toggle;
}
