import { h } from "../dom.js";
import { codeBlock } from "../prose.js";

/** A note above a result, which shows for as long as the editor holds other code than `code`. */
export function judgedCodeNote(code, editor) {
  const text = "This result is for other code than is in the editor now. Show that code";
  const note = h("details.judged-code", { hidden: editor.code === code }, h("summary", text));
  note.addEventListener("toggle", () => note.append(codeBlock(code)), { once: true });
  editor.addEventListener("change", function update() {
    if (note.isConnected) note.hidden = editor.code === code;
    else editor.removeEventListener("change", update);
  });
  return note;
}
