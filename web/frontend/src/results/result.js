// The Result of a Run or a Submit.

import { button, byId, h, icon } from "../dom.js";
import { explanationView } from "../explain/explanation.js";
import { huntView } from "../hunts/report.js";
import { measurementView } from "../measure/measurement.js";
import { plural } from "../words.js";
import { judgedCodeNote, mendOffer } from "./judged-code.js";
import { countingView, diagnosisView, followUpView, rejudgingView } from "./notes.js";
import { reportUrl } from "./report.js";
import { modelView, scoreView } from "./scorecard.js";
import { tracebackView, trialView } from "./trial.js";
import { lookOf, outcomeMark, SHORT_OF_THE_BAR, verdictLabel } from "./verdicts.js";

const SMALL_INPUT_CHARACTERS = 200;
const NOTHING_TO_EXPLAIN = ["accepted", "judge_error"];

/** @param {Api["CaseResult"]} each */
const hasFailed = ({ outcome }) => outcome !== "accepted" && outcome !== "skipped";
/** @param {Result} result */
const someRan = ({ cases }) => cases.some(({ outcome }) => outcome !== "skipped");
const outcomeLabel = (outcome) => (outcome === "accepted" ? "Passed" : verdictLabel(outcome));

/**
 * The verdict in words, and the count of cases if any ran.
 * @param {Result} result
 */
export function headline(result, action) {
  const { verdict, passed, total } = result;
  const isRun = action === "run";
  if (result.score !== null && result.scorecard) {
    const { metric, scored_on: rows } = result.scorecard;
    const pass = isRun ? "Validation passed" : verdictLabel(verdict);
    const title = verdict === "accepted" ? pass : SHORT_OF_THE_BAR;
    return [title, `${metric} ${result.score} on the ${rows} rows`];
  }
  const title = isRun && verdict === "accepted" ? "Examples passed" : verdictLabel(verdict);
  return someRan(result)
    ? [title, `${passed} of ${plural(total, isRun ? "example" : "case")} passed`]
    : [title];
}

/** @param {Result} result */
function banner(result, action) {
  const [title, count] = headline(result, action);
  const ticks = result.cases.map((each) => h(`i.${lookOf(each.outcome)[0]}`, { title: each.name }));
  return h(
    `header.verdict.cluster.${lookOf(result.verdict)[0]}`,
    outcomeMark(result.verdict),
    h("h2", title),
    result.loop_free && h("span.badge.good", icon("bolt"), " Loop-free"),
    count && h("span.muted", count),
    someRan(result) && h("span.ticks.cluster", { "aria-hidden": "true" }, ticks),
  );
}

/** @param {string} action @param {Workspace} workspace */
function nextSteps(action, { problem, reading, judging }) {
  const open = (tab) => () => reading.show(tab, { focus: true });
  if (action === "run") {
    const label = problem.hidden_count ? "Submit for the hidden cases" : "Submit this solution";
    return h(
      "div.actions",
      button(problem.lab ? "Submit for the held-out rows" : label, judging.submit),
    );
  }
  function chooseHunt() {
    reading.show("problem");
    byId("hunts").scrollIntoView();
    byId("hunts").nextElementSibling.querySelector("button").focus({ preventScroll: true });
  }
  const [href, label] = problem.next
    ? [problem.next.url, `Next: ${problem.next.title}`]
    : ["/progress", "See your progress"];
  // This link takes the place of a button, and must not take the second half of its double click.
  const onclick = (event) => event.detail > 1 && event.preventDefault();
  return h(
    "div.actions",
    h("a.button.primary", { href, onclick }, label, icon("right")),
    problem.has_lesson && button("Read the lesson", open("lesson")),
    problem.shares_reference &&
      !problem.bug_count &&
      button("See the reference", open("reference")),
    problem.offers_hunts &&
      button(problem.bug_count ? "Another hunt" : "Hunt for bugs", chooseHunt),
  );
}

/** @param {Api["Trial"]} trial */
function reuseButton(trial, { custom }) {
  return button("Use as custom input", () => custom.take(trial.args_text), "small");
}

function counterexampleView(trial, workspace) {
  const isSmall = Object.values(trial.args_text).join("").length <= SMALL_INPUT_CHARACTERS;
  const title = h("h3", `${isSmall ? "A small" : "An"} input on which your code fails`);
  const header = h("div.spread", title, reuseButton(trial, workspace));
  return h("section.counterexample.stack", header, trialView(trial, workspace));
}

/** @param {Api["CaseResult"]} each */
function caseLine({ name, outcome }) {
  return [outcomeMark(outcome), h("span.row-name", name), h("span.muted", outcomeLabel(outcome))];
}

/** @param {Api["CaseResult"]} example */
function exampleRow(example, firstFailure, workspace) {
  const { trial } = example;
  if (!trial) return h("div.row.plain", caseLine(example));
  const open = firstFailure ? example === firstFailure : trial.output !== "";
  const reuse = workspace.custom && h("div", reuseButton(trial, workspace));
  const body = h("div.row-body.stack", trialView(trial, workspace), reuse);
  return h("details.row", { open }, h("summary", caseLine(example)), body);
}

function exampleRows(examples, workspace) {
  const rows = examples.map((each) => exampleRow(each, examples.find(hasFailed), workspace));
  return h("section.examples", h("h3.label", "Examples"), h("div.rows", rows));
}

function plainRows(look, title, cases) {
  if (cases.length === 0) return null;
  const rows = cases.map((each) => h("li.row.plain", caseLine(each)));
  return h(`section.${look}`, h("h3.label", title), h("ul.rows", rows));
}

function reportLink(href) {
  const link = h("a", { href, target: "_blank", rel: "noopener" }, "Report it");
  return h("p.muted", "Think that this verdict is wrong? ", link);
}

/** @param {Judged} result @param {any} sent @param {Workspace} workspace */
export function resultView(result, { action, code, isOld = false }, workspace) {
  const { problem, editor } = workspace;
  const cases = someRan(result) ? result.cases : [];
  const listed = [...cases.filter(hasFailed), ...cases.filter((each) => !hasFailed(each))];
  const examples = listed.filter((each) => !each.hidden);
  const hidden = listed.filter((each) => each.hidden && !each.generated);
  const generated = listed.filter((each) => each.generated);
  // The open example says it beside its values.
  const isSaidBelow = result.message === examples[0]?.trial?.message;
  const canExplain =
    problem.offers_explain && someRan(result) && !NOTHING_TO_EXPLAIN.includes(result.verdict);
  const canMeasure =
    problem.offers_measure &&
    !problem.bug_count &&
    action !== "run" &&
    result.verdict === "accepted";
  const atOnce = !isOld && editor.code === code;
  return h(
    "div.result.stack",
    judgedCodeNote(code, editor),
    banner(result, action),
    rejudgingView(result),
    countingView(result),
    result.message && !isSaidBelow && h("p.result-message", result.message),
    mendOffer(result, code, editor),
    tracebackView(result.traceback, editor),
    scoreView(result, problem),
    result.hunt && huntView(result, code, workspace, { canExplain }),
    problem.in_interview && result.loop_free === false && followUpView(problem),
    result.verdict === "accepted" && nextSteps(action, workspace),
    canMeasure && measurementView(result, code, workspace),
    canExplain && !problem.bug_count
      ? explanationView(result, code, workspace, { atOnce })
      : diagnosisView(result),
    modelView(result),
    result.counterexample && counterexampleView(result.counterexample, workspace),
    examples.length > 0 && exampleRows(examples, workspace),
    plainRows("generated-inputs", "Across the stated ranges", generated),
    plainRows("hidden-cases", "Hidden cases", hidden),
    problem.repository && reportLink(reportUrl(problem, result.verdict, code)),
  );
}
