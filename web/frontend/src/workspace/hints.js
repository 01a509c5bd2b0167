import { request } from "../api.js";
import { byId, h } from "../dom.js";
import { prose } from "../prose.js";
import { toastError } from "../states.js";

/** @param {Workspace} workspace */
export function setUpHints({ problem }) {
  if (problem.hint_count === 0) return;
  const [list, next] = [byId("hints"), byId("next-hint")];

  function show(hints) {
    for (const html of hints.slice(list.children.length)) {
      const title = h("h3.label", `Hint ${list.children.length + 1}`);
      list.append(h("li.hint", { tabindex: -1 }, title, prose(html)));
    }
    const opened = list.children.length;
    next.textContent = `Show hint ${opened + 1} of ${problem.hint_count}`;
    next.hidden = opened >= problem.hint_count;
    byId("after-hints").hidden = !next.hidden;
  }

  async function openNext() {
    show((await request("PUT", `${problem.api}/hints/${list.children.length + 1}`)).hints);
    list.lastChild.focus();
  }

  next.addEventListener("click", () => openNext().catch(toastError));
  show(problem.hints);
}
