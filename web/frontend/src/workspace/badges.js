// Keeps what the statement says of the learner's standing true after each Submit.

import { byId, fill } from "../dom.js";

/** @param {Workspace} workspace */
export function keepBadgesCurrent({ problem }) {
  function keepBest(score) {
    const better = problem.lab.higher_is_better ? Math.max : Math.min;
    problem.best_score = better(problem.best_score ?? score, score);
    fill(byId("best-score").lastElementChild, String(problem.best_score));
    byId("best-score").hidden = false;
  }

  document.addEventListener("submitted", ({ detail: result }) => {
    if (result.verdict === "accepted") {
      byId("solved").hidden = false;
      byId("hunt-caution")?.remove();
    }
    if (result.loop_free) byId("loop-free").hidden = false;
    if (result.score !== null) keepBest(result.score);
  });
}
