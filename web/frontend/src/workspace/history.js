// Earlier submissions, each with a diff against the editor and a restore.

import { request } from "../api.js";
import { button, byId, fill, h } from "../dom.js";
import { outcomeMark, SHORT_OF_THE_BAR, verdictChange, verdictLabel } from "../results/verdicts.js";
import { emptyState, loadInto } from "../states.js";
import { timeView } from "../times.js";
import { showSideOf } from "./tabs.js";

const FIRST_PAGE = 30;
const MOST = 1000;
const REDRAW_AFTER_MS = 250;

/** @param {Workspace} workspace */
export function setUpHistory({ problem, editor, reading, judging }) {
  const panel = byId("panel-history");
  let redrawOpenDiff, timer;

  function restore(code) {
    editor.replace(code, "That submission is back in the editor.");
    showSideOf(byId("editor"));
  }

  /** @param {Api["Submission"]} submission */
  function entry(submission, diff) {
    const { id, verdict, passed, total, score, rejudged, created_at: time } = submission;
    const isShort = score !== null && verdict === "wrong_answer";
    const comparison = h("div");
    const draw = () => fill(comparison, diff(editor.code, submission.code, "this submission"));
    const ontoggle = ({ target }) => target.open && (redrawOpenDiff = draw)();
    return h(
      "details.row",
      { name: "submission", ontoggle },
      h(
        "summary",
        outcomeMark(verdict),
        h("span.row-name", isShort ? SHORT_OF_THE_BAR : verdictLabel(verdict)),
        rejudged && h("span.badge.warn.wide-only", "Judged again"),
        score !== null && h("span.muted", `${score} ·`),
        total > 0 && !problem.lab && h("span.muted.wide-only", `${passed} of ${total} ·`),
        h("span.muted", timeView(time)),
      ),
      h(
        "div.row-body.stack",
        rejudged && h("p", verdictChange(rejudged.was, verdict)),
        comparison,
        h(
          "div.actions",
          verdict && button("See the result", () => judging.showResult(id)),
          button("Restore to the editor", () => restore(submission.code)),
        ),
      ),
    );
  }

  async function view(limit) {
    const submissions = await request("GET", "/api/submissions", { problem: problem.key, limit });
    if (submissions.length === 0) {
      const text = "Each Submit is kept here, to compare with the editor or to restore.";
      return emptyState("clock", "No submissions yet", text);
    }
    const { diff } = await import("../editor/diff.js");
    const rows = submissions.map((submission) => entry(submission, diff));
    const hasOlder = submissions.length === FIRST_PAGE && limit < MOST;
    const older = hasOlder && button("Show older ones", () => load(MOST));
    return h("div.stack", h("h2", "Your submissions"), h("div.rows", rows), older);
  }

  function load(limit = FIRST_PAGE) {
    redrawOpenDiff = null;
    loadInto(panel, "Loading your submissions", () => view(limit));
  }

  reading.addEventListener("history", () => load());
  document.addEventListener("submitted", () => reading.isShowing("history") && load());
  editor.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(() => reading.isShowing("history") && redrawOpenDiff?.(), REDRAW_AFTER_MS);
  });
}
