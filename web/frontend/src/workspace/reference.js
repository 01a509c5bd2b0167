import { request } from "../api.js";
import { button, byId, h } from "../dom.js";
import { codeBlock } from "../prose.js";
import { copyButton, emptyState, loadInto } from "../states.js";

export function setUpReference({ problem, reading }) {
  const panel = byId("panel-reference");

  function view({ access, code }) {
    if (access === "closed") {
      return emptyState(
        "lock",
        "The reference is closed",
        "This site keeps it back, for good or until an assignment is due.",
      );
    }
    if (access === "on_request") {
      return emptyState(
        "lock",
        "The reference opens once you solve this",
        "You can also look now. That is recorded, and blocks nothing.",
        button("Show me the reference", () => (panel.focus(), load("PUT"))),
      );
    }
    return h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "spread" },
        h("h2", {}, "Reference solution"),
        copyButton(code, "Copy the reference"),
      ),
      h(
        "p",
        { class: "muted" },
        "One way to write it. Any code that returns the same values is as right.",
      ),
      codeBlock(code),
    );
  }

  function load(method) {
    loadInto(panel, "Loading", () => request(method, `${problem.api}/reference`).then(view));
  }

  reading.addEventListener("reference", () => load("GET"));
  document.addEventListener("submitted", () => reading.isShowing("reference") && load("GET"));
}
