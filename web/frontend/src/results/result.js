// The Result of a Run or a Submit.

import { button, h, icon, plural } from "../dom.js";
import { judgedCodeNote } from "./judged-code.js";
import { countingView, diagnosisView, rejudgingView } from "./notes.js";
import { reportUrl } from "./report.js";
import { tracebackView, trialView } from "./trial.js";
import { lookOf, outcomeMark, verdictLabel } from "./verdicts.js";

const hasFailed = ({ outcome }) => outcome !== "accepted" && outcome !== "skipped";
const someRan = ({ cases }) => cases.some(({ outcome }) => outcome !== "skipped");
const outcomeLabel = (outcome) => (outcome === "accepted" ? "Passed" : verdictLabel(outcome));

/** The verdict in words, and the count of cases if any ran. */
export function headline(result, action) {
  const { verdict, passed, total } = result;
  const isRun = action === "run";
  const title = isRun && verdict === "accepted" ? "Examples passed" : verdictLabel(verdict);
  return someRan(result)
    ? [title, `${passed} of ${plural(total, isRun ? "example" : "case")} passed`]
    : [title];
}

function banner(result, action) {
  const [title, count] = headline(result, action);
  const tick = ({ name, outcome }) => h("i", { class: lookOf(outcome)[0], title: name });
  return h(
    "header",
    { class: `verdict ${lookOf(result.verdict)[0]}` },
    outcomeMark(result.verdict),
    h("h2", {}, title),
    count && h("span", { class: "muted" }, count),
    count && h("span", { class: "ticks", "aria-hidden": "true" }, result.cases.map(tick)),
  );
}

function nextSteps(action, { problem, reading, judging }) {
  const open = (tab) => () => reading.show(tab, { focus: true });
  if (action === "run") {
    const label = problem.hidden_count ? "Submit for the hidden cases" : "Submit this solution";
    return h("div", { class: "actions" }, button(label, judging.submit));
  }
  const [href, label] = problem.next
    ? [problem.next.url, `Next: ${problem.next.title}`]
    : ["/progress", "See your progress"];
  // This link takes the place of a button, and must not take the second half of its double click.
  const onclick = (event) => event.detail > 1 && event.preventDefault();
  return h(
    "div",
    { class: "actions" },
    h("a", { class: "button primary", href, onclick }, label, icon("right")),
    problem.has_lesson && button("Read the lesson", open("lesson")),
    problem.shares_reference && button("See the reference", open("reference")),
  );
}

function reuseButton(trial, { custom }) {
  return button("Use as custom input", () => custom.take(trial.args_text), "small");
}

function counterexampleView(trial, workspace) {
  return h(
    "section",
    { class: "counterexample stack" },
    h(
      "div",
      { class: "spread" },
      h("h3", {}, "A small input on which your code fails"),
      reuseButton(trial, workspace),
    ),
    trialView(trial, workspace),
  );
}

function caseLine({ name, outcome }) {
  return [
    outcomeMark(outcome),
    h("span", { class: "row-name" }, name),
    h("span", { class: "muted" }, outcomeLabel(outcome)),
  ];
}

function exampleRows(examples, workspace) {
  const firstFailure = examples.find(hasFailed);
  const row = (example) => {
    const { trial } = example;
    if (!trial) return h("div", { class: "row plain" }, caseLine(example));
    return h(
      "details",
      { class: "row", open: example === firstFailure || (!firstFailure && trial.output !== "") },
      h("summary", {}, caseLine(example)),
      h(
        "div",
        { class: "row-body stack" },
        trialView(trial, workspace),
        workspace.custom && h("div", {}, reuseButton(trial, workspace)),
      ),
    );
  };
  return h(
    "section",
    { class: "examples" },
    h("h3", { class: "label" }, "Examples"),
    h("div", { class: "rows" }, examples.map(row)),
  );
}

function hiddenRows(cases) {
  return h(
    "section",
    { class: "hidden-cases" },
    h("h3", { class: "label" }, "Hidden cases"),
    h(
      "ul",
      { class: "rows" },
      cases.map((each) => h("li", { class: "row plain" }, caseLine(each))),
    ),
  );
}

function reportLink(result, code, problem) {
  const href = reportUrl(problem, result.verdict, code);
  return h(
    "p",
    { class: "muted" },
    "Think that this verdict is wrong? ",
    h("a", { href, target: "_blank", rel: "noopener" }, "Report it"),
  );
}

export function resultView(result, { action, code }, workspace) {
  const { problem, editor } = workspace;
  const listed = someRan(result)
    ? result.cases.toSorted((a, b) => hasFailed(b) - hasFailed(a))
    : [];
  const examples = listed.filter((each) => !each.hidden);
  const hidden = listed.filter((each) => each.hidden);
  // The open example says it beside its values.
  const isSaidBelow = result.message === examples[0]?.trial?.message;
  return h(
    "div",
    { class: "result stack" },
    judgedCodeNote(code, editor),
    banner(result, action),
    rejudgingView(result),
    countingView(result),
    result.message && !isSaidBelow && h("p", { class: "result-message" }, result.message),
    tracebackView(result.traceback, editor),
    result.verdict === "accepted" && nextSteps(action, workspace),
    diagnosisView(result),
    result.counterexample && counterexampleView(result.counterexample, workspace),
    examples.length > 0 && exampleRows(examples, workspace),
    hidden.length > 0 && hiddenRows(hidden),
    problem.repository && reportLink(result, code, problem),
  );
}
