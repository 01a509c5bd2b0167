// Ties the draft to the editor, the status line and the banners for a conflict or a refusal.

import { byId, fill, h, icon } from "../dom.js";
import { loadInto, signInLink, toastError } from "../states.js";

const STATUS = {
  saved: ["check", "Saved"],
  saving: ["dots", "Saving"],
  local: ["offline", "Saved in this browser only"],
  unsaved: ["alert", "Not saved"],
  conflict: ["alert", "Two versions"],
};

/** `read` resolves to the code to compare with. */
export function compareWith(editor, read) {
  byId("comparison").showModal();
  loadInto(byId("comparison-body"), "Comparing", async () => {
    const { diff } = await import("../editor/diff.js");
    return diff(editor.code, await read(), "the other version");
  });
}

/** Redrawn only for a new reason, so that a screen reader says it once. */
function showRefusal(error) {
  const banner = byId("save-refused");
  banner.hidden = !error?.isRefusal;
  if (banner.hidden || banner.firstChild?.textContent === error.message) return;
  fill(banner, h("p", error.message), signInLink(error, "button primary small"));
}

export function keepSaved(draft, editor) {
  const [status, banner] = [byId("save-status"), byId("conflict")];

  draft.addEventListener("status", () => {
    const [symbol, text] = STATUS[draft.status];
    status.dataset.status = draft.status;
    status.title = draft.error?.message ?? text;
    fill(status, icon(symbol), h("span", text));
    banner.hidden = draft.conflicts.length === 0;
    showRefusal(draft.status === "saved" ? null : draft.error);
  });
  editor.addEventListener("change", () => draft.edit(editor.code));

  byId("keep-mine").addEventListener("click", () => {
    draft.settleConflict();
    editor.focus();
  });
  byId("take-theirs").addEventListener("click", () => takeTheirs().catch(toastError));
  byId("compare-versions").addEventListener("click", () => {
    compareWith(editor, draft.conflicts[0].read);
  });

  async function takeTheirs() {
    const [conflict] = draft.conflicts;
    const code = await conflict.read();
    if (conflict !== draft.conflicts[0]) return;
    editor.replace(code, "The other version is now in the editor.");
    draft.settleConflict();
    editor.focus();
    await catchUp();
  }

  async function catchUp() {
    const newer = await draft.catchUp();
    if (newer !== null) editor.replace(newer, "This draft was updated in another tab.");
  }
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", () => (document.hidden ? draft.save() : catchUp()));
  addEventListener("beforeunload", (event) => draft.isAtRisk && event.preventDefault());
  draft.save();
  // The last page's final save can arrive after this page was written.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type !== "navigate") catchUp();
}
