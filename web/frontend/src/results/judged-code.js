import { button, byId, h } from "../dom.js";
import { codeBlock } from "../prose.js";
import { showSideOf } from "../workspace/tabs.js";

/** Keeps `element` hidden whenever `isHidden()`, for as long as it is in the page. */
function followEditor(element, editor, isHidden) {
  element.hidden = isHidden();
  editor.addEventListener("change", function update() {
    if (element.isConnected) element.hidden = isHidden();
    else editor.removeEventListener("change", update);
  });
  return element;
}

/** A note above a result, which shows for as long as the editor holds other code than `code`. */
export function judgedCodeNote(code, editor) {
  const text = "This result is for other code than is in the editor now. Show that code";
  const note = h("details.judged-code", h("summary", text));
  note.addEventListener("toggle", () => note.append(codeBlock(code)), { once: true });
  return followEditor(note, editor, () => editor.code === code);
}

/**
 * Offered only while the editor holds the judged `code`, so that it never replaces later work.
 * @param {Result} result
 */
export function mendOffer({ mended_code: mended }, code, editor) {
  if (mended === null) return null;
  function mend() {
    editor.replace(mended, "The pasted code is mended.");
    showSideOf(byId("editor"));
    editor.focus();
  }
  const offer = h("div.actions", button("Mend it in the editor", mend, "primary"));
  return followEditor(offer, editor, () => editor.code !== code);
}
