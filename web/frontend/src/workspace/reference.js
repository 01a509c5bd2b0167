import { request } from "../api.js";
import { button, byId, h } from "../dom.js";
import { bugsView } from "../hunts/report.js";
import { codeBlock } from "../prose.js";
import { copyButton, emptyState, loadInto } from "../states.js";

/** @param {Workspace} workspace */
export function setUpReference({ problem, reading }) {
  const panel = byId("panel-reference");
  const asGood = problem.lab ? "reaches the pass bar" : "returns the same values";
  const noun = problem.bug_count ? "answer" : "reference";

  /** @param {Api["Reference"]} reference */
  function view({ access, code, bugs }) {
    if (access === "closed") {
      const text = "This site keeps it back, for good or until an assignment is due.";
      return emptyState("lock", `The ${noun} is closed`, text);
    }
    if (access === "on_request") {
      const text = "You can also look now. That is recorded, and blocks nothing.";
      const reveal = button(`Show me the ${noun}`, () => load({ reveal: true }));
      return emptyState("lock", `The ${noun} opens once you solve this`, text, reveal);
    }
    byId("hunt-caution")?.remove();
    return h(
      "div.stack",
      bugsView(bugs),
      h("div.spread", h("h2", "Reference solution"), copyButton(code, "Copy the reference")),
      h("p.muted", `One way to write it. Any code that ${asGood} is as right.`),
      codeBlock(code),
    );
  }

  function load({ reveal = false } = {}) {
    loadInto(panel, "Loading", async () => {
      if (reveal) await request("PUT", `${problem.api}/reference`);
      return view(await request("GET", `${problem.api}/reference`, { library: problem.library }));
    });
  }

  reading.addEventListener("reference", () => load());
  document.addEventListener("submitted", () => reading.isShowing("reference") && load());
}
