// Ties the draft to the editor, the status line and the banner that settles a conflict.

import { byId, fill, icon } from "../dom.js";
import { loadInto } from "../states.js";

const STATUS = {
  saved: ["check", "Saved"],
  saving: ["dots", "Saving"],
  local: ["offline", "Saved in this browser only"],
  unsaved: ["alert", "Not saved"],
  conflict: ["alert", "Two versions"],
};

export function keepSaved(draft, editor) {
  const [status, banner] = [byId("save-status"), byId("conflict")];

  draft.addEventListener("status", () => {
    const [symbol, text] = STATUS[draft.status];
    status.dataset.status = draft.status;
    status.title = draft.error?.message ?? "";
    fill(status, icon(symbol), text);
    banner.hidden = draft.rivals.length === 0;
  });
  editor.addEventListener("change", () => draft.edit(editor.code));

  byId("keep-mine").addEventListener("click", () => {
    draft.settleRival();
    editor.focus();
  });
  byId("take-theirs").addEventListener("click", () => {
    editor.replace(draft.rivals[0].code, "The other version is now in the editor.");
    draft.settleRival();
    editor.focus();
  });
  byId("compare-versions").addEventListener("click", () => {
    byId("comparison").showModal();
    loadInto(byId("comparison-body"), "Comparing", async () => {
      const { diff } = await import("../editor/diff.js");
      return diff(editor.code, draft.rivals[0].code, "the other version");
    });
  });

  async function catchUp() {
    const newer = await draft.catchUp();
    if (newer !== null) editor.replace(newer, "This draft was updated in another tab.");
  }
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", () => (document.hidden ? draft.save() : catchUp()));
  addEventListener("beforeunload", (event) => draft.isAtRisk && event.preventDefault());
  draft.save();
}
