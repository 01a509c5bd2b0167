// Keeps the callouts of assignments current on a page left open, from a fresh copy of that page.

import { fetchPage } from "../api.js";
import { byId, fill, update } from "../dom.js";
import { viewer } from "../people/viewer.js";

// For a browser whose clock is ahead, or a server that is away.
const ASK_AGAIN_MS = 30_000;
const LONGEST_WAIT_MS = 600_000;

export function keepAssignmentsCurrent() {
  const callouts = byId("assigned");
  let timer;

  async function refresh() {
    const page = await fetchPage();
    if (!page) return;
    const fresh = page.body.dataset.viewer === viewer && page.getElementById("assigned");
    if (fresh) show(fresh);
    waitForDueTime();
  }

  function show(fresh) {
    const stillOpen = [...fresh.children].map(({ dataset }) => dataset.assignment);
    const closed = [...callouts.children].filter(
      ({ dataset }) => !stillOpen.includes(dataset.assignment),
    );
    for (const callout of closed) {
      const text = callout.querySelector("div");
      fill(text, text.querySelector("a"), " has closed. Submits no longer count for it.");
    }
    update(callouts, [...fresh.children, ...closed]);
  }

  function waitForDueTime() {
    clearTimeout(timer);
    const waits = [...callouts.querySelectorAll("time")]
      .map(({ dateTime }) => Date.parse(dateTime) - Date.now())
      .map((left) => (left > 0 ? left + 500 : ASK_AGAIN_MS));
    if (waits.length > 0) timer = setTimeout(refresh, Math.min(...waits, LONGEST_WAIT_MS));
  }

  const isAssigned = () => callouts.children.length > 0;
  document.addEventListener("submitted", ({ detail: result }) => {
    if (isAssigned() || result.assignments.some(({ counts }) => counts)) refresh();
  });
  document.addEventListener("refused", () => isAssigned() && refresh());
  addEventListener("focus", () => isAssigned() && refresh());
  waitForDueTime();
}
