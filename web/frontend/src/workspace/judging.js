// Run and Submit.

import { judge, randomKey, request } from "../api.js";
import { byId, fill } from "../dom.js";
import { headline, resultView } from "../results/result.js";
import { errorState, loadInto, loadingState } from "../states.js";
import { watchRepeats } from "./double-submit.js";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 20000;

/**
 * Returns `run()`, `submit(event)` and `showResult(id)`. Fires on the document `submitted` with
 * each Submit's Result, `refused` for a Submit that the server would not take, and
 * `result-replaced` when the result on show makes way for another.
 * @param {Workspace} workspace
 */
export function setUpJudging(workspace) {
  const { problem, editor, output } = workspace;
  const panel = byId("panel-results");
  const isRepeat = watchRepeats();
  let isBusy = false;
  // Sending the same code again after a lost answer must not make a second submission.
  let unanswered = null;
  let retryTimer;

  function setBusy(busy) {
    isBusy = busy;
    panel.setAttribute("aria-busy", busy);
    for (const id of ["run", "submit"]) byId(id).setAttribute("aria-disabled", busy);
  }

  function makeWay() {
    document.dispatchEvent(new Event("result-replaced"));
    editor.markSuspects([]);
  }

  async function ask(action, code) {
    if (action === "run") return judge(problem, action, { code });
    if (unanswered?.code !== code) unanswered = { code, retry_key: randomKey() };
    const result = await judge(problem, action, unanswered);
    unanswered = null;
    document.dispatchEvent(new CustomEvent("submitted", { detail: result }));
    return result;
  }

  async function send(action) {
    if (isBusy) return;
    clearTimeout(retryTimer);
    makeWay();
    output.show("results");
    const doing = action === "run" ? "Running the examples" : "Judging every case";
    fill(panel, loadingState(problem.lab ? "Training your model" : doing));
    byId("announcer").textContent = "";
    await attempt(action, editor.code, FIRST_RETRY_MS);
  }

  async function attempt(action, code, retryMs) {
    const again = () => send(action);
    setBusy(true);
    try {
      const result = await ask(action, code);
      fill(panel, resultView(result, { action, code }, workspace));
      const notes = result.assignments.map(({ note }) => note);
      if (result.hunt) notes.push(result.hunt.message);
      byId("announcer").textContent = [...headline(result, action), ...notes].join(". ");
      if (editor.code === code) editor.markLine(result.line);
    } catch (error) {
      const isPassing = error.offline || error.status === 503;
      // Said once: each further failure would take the focus off its button.
      if (retryMs === FIRST_RETRY_MS || !isPassing) fill(panel, errorState(error, again));
      // A Submit may already be stored, so its verdict is fetched when the server is back.
      if (action === "submit" && isPassing) {
        const longer = Math.min(1.5 * retryMs, LONGEST_RETRY_MS);
        retryTimer = setTimeout(attempt, retryMs, action, code, longer);
      }
      if (action === "submit" && error.isRefusal) document.dispatchEvent(new Event("refused"));
    }
    panel.scrollTop = 0;
    setBusy(false);
  }

  function submit(event) {
    if (!isRepeat(event, editor.code)) send("submit");
  }

  /** @param {number} id */
  function showResult(id) {
    makeWay();
    output.show("results", { focus: true });
    loadInto(panel, "Loading the result", async () => {
      const result = /** @type {Judged} */ (await request("GET", `/api/submissions/${id}`));
      return resultView(result, { action: "submit", code: result.code, isOld: true }, workspace);
    });
  }

  byId("submit").addEventListener("click", submit);
  // A held Enter clicks a button again and again.
  byId("submit").addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  return { run: () => send("run"), submit, showResult };
}
