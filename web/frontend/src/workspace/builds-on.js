// Puts the learner's accepted code for an earlier problem above their code for this one.

import { request } from "../api.js";
import { byId } from "../dom.js";
import { toast } from "../states.js";
import { showSideOf } from "./tabs.js";

// Python wants these before anything else.
const UP_TO_FUTURE_IMPORTS = /^(?:[^]*\n)?from __future__ import .*\n/;

export function setUpBuildsOn({ editor }) {
  async function insert({ insert: url, function: name }) {
    const { code: earlier } = await request("GET", url);
    const { code } = editor;
    if (code.split("\n").some((line) => line.startsWith(`def ${name}(`))) {
      toast(`Your code already defines ${name}.`);
      return;
    }
    const head = code.match(UP_TO_FUTURE_IMPORTS)?.[0] ?? "";
    const joined = `${head}${earlier.trimEnd()}\n\n\n${code.slice(head.length)}`;
    editor.replace(joined, `Your ${name} is now at the top of the editor.`);
    showSideOf(byId("editor"));
  }

  for (const offer of document.querySelectorAll("[data-insert]")) {
    offer.addEventListener("click", () =>
      insert(offer.dataset).catch((error) => toast(error.message)),
    );
  }
}
