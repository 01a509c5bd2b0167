// Shows the time that a mock interview has left. The server keeps it, and this only counts down.

import { all } from "../dom.js";

const LAST_SECONDS = 300;

/** Calls `onEnd` once, when the time is up. */
export function runTimers(onEnd) {
  const timers = all("[data-seconds-left]");
  if (timers.length === 0) return;
  // From the seconds left and not from the time of the end, since this clock may be wrong.
  const end = Date.now() + 1000 * timers[0].dataset.secondsLeft;

  function show() {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    for (const timer of timers) {
      timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      timer.classList.toggle("warn", left <= LAST_SECONDS);
    }
    if (left > 0) setTimeout(show, (end - Date.now()) % 1000);
    else onEnd();
  }
  show();
}
