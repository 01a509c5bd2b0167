import { fill, h } from "../dom.js";
import { codeBlock } from "../prose.js";

/** A note above a result, which shows for as long as the editor holds other code than `code`. */
export function judgedCodeNote(code, editor) {
  const listing = h("div");
  const note = h(
    "details",
    {
      class: "judged-code",
      hidden: editor.code === code,
      ontoggle: () => fill(listing, codeBlock(code)),
    },
    h("summary", {}, "This result is for other code than is in the editor now. Show that code"),
    listing,
  );
  editor.addEventListener("change", function update() {
    if (note.isConnected) note.hidden = editor.code === code;
    else editor.removeEventListener("change", update);
  });
  return note;
}
