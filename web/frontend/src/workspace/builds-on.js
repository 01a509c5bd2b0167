// Puts the learner's accepted code for an earlier problem into their code for this one.

import { request } from "../api.js";
import { all, byId } from "../dom.js";
import { toastError } from "../states.js";
import { showSideOf } from "./tabs.js";

/** @param {Workspace} workspace */
export function setUpBuildsOn({ editor }) {
  /** @param {`${Problem["api"]}/accepted/join`} url */
  async function insert(url) {
    const { code } = editor;
    const joined = await request("POST", url, { code });
    // What was typed in the meantime must not be replaced.
    if (editor.code !== code) return insert(url);
    editor.replace(joined.code, joined.notice);
    showSideOf(byId("editor"));
  }

  for (const offer of all("[data-insert]")) {
    offer.addEventListener("click", async () => {
      if (offer.ariaDisabled === "true") return;
      offer.ariaDisabled = "true";
      await insert(offer.dataset.insert).catch(toastError);
      offer.ariaDisabled = "false";
    });
  }
}
