// A mock interview, on the page of one of its tasks.

import { fetchPage } from "../api.js";
import { byId, fill, h, icon, update } from "../dom.js";
import { toast } from "../states.js";
import { runTimers } from "./timer.js";

export function keepInterviewCurrent() {
  const callout = byId("interview");
  if (!callout) return;
  const { href } = byId("interview-link");
  let hasEnded = false;

  function showEnd() {
    if (hasEnded) return;
    hasEnded = true;
    const review = (look) => h("a", { href, class: look }, "See your review");
    const ended = "The interview has ended. Your code is kept.";
    fill(callout, icon("clock"), h("p", `${ended} `, review()));
    fill(byId("interview-link"), "Review");
    toast(ended, review("button small"));
  }

  async function refresh() {
    const page = await fetchPage();
    if (!page || hasEnded) return;
    const fresh = page.getElementById("interview");
    if (fresh) update(callout, [...fresh.children]);
    else if (page.getElementById("round")) showEnd();
  }

  runTimers(showEnd);
  document.addEventListener("submitted", refresh);
  addEventListener("focus", refresh); // It may have been ended in another tab, or a terminal.
}
