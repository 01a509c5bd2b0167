// Tells the learner that a verdict changed since they last submitted.

import { button, byId, fill, h } from "../dom.js";
import { verdictChange } from "../results/verdicts.js";
import { callout } from "../states.js";

/** @param {Workspace} workspace */
export function announceRejudging({ problem: { rejudged }, judging }) {
  if (!rejudged) return;
  const text = verdictChange(rejudged.was, rejudged.verdict);
  const open = button("See the new result", () => judging.showResult(rejudged.id), "small");
  const notice = callout("warn", "alert", "A Submit of yours was judged again", text);
  notice.lastChild.append(h("div.actions", open));
  fill(byId("rejudged"), notice);
  document.addEventListener("submitted", () => fill(byId("rejudged")));
}
