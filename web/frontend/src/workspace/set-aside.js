// Drafts that arrived with a guest's work or an import, and were kept beside the learner's own.

import { request } from "../api.js";
import { button, byId, fill, h } from "../dom.js";
import { toastError } from "../states.js";
import { timeView } from "../times.js";
import { compareWith } from "./saving.js";

const DISCARD = "Discard that version for good?";

/** @param {Workspace} workspace */
export function offerSetAside({ problem, draft, editor }) {
  /** @param {Api["SetAsideDraft"]} version */
  function offer({ id, code, saved_at: time }) {
    async function discard() {
      try {
        await request("DELETE", `${problem.api}/draft/set-aside/${id}`);
        // The server lists a few at a time.
        show(await draft.fetch());
      } catch (error) {
        toastError(error);
      }
    }

    function take() {
      editor.replace(code, "That version is now in the editor.");
      editor.focus();
      // Only once the server holds it as the draft, so that it is always kept somewhere.
      draft.addEventListener("status", function discardIfSaved() {
        if (draft.status !== "saved") return;
        draft.removeEventListener("status", discardIfSaved);
        if (draft.code === code) discard();
      });
      draft.save();
    }

    return h(
      "div.editor-notice.spread",
      h("p", h("strong", "Another version was kept,"), " from ", timeView(time), "."),
      h(
        "div.actions",
        button("Compare", () => compareWith(editor, async () => code), "small"),
        button("Use it", take, "small"),
        button("Discard it", () => confirm(DISCARD) && discard(), "small"),
      ),
    );
  }

  /** @param {Api["Draft"]} stored */
  const show = ({ set_aside: versions }) => fill(byId("set-aside"), versions.map(offer));
  show(problem.draft);
}
