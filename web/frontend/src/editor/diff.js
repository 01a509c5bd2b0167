// Loaded with the first comparison.

import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { h } from "../dom.js";
import { colouredPython } from "./highlight.js";

/** Shows what would change if `other` replaced the editor's code. */
export function diff(editorCode, other, otherName) {
  const view = new EditorView({
    doc: other,
    extensions: [
      colouredPython,
      EditorView.lineWrapping,
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ "aria-label": `The editor compared with ${otherName}` }),
      unifiedMergeView({ original: editorCode, mergeControls: false, gutter: false }),
    ],
  });
  const legend =
    editorCode === other
      ? "The same as the code in the editor."
      : [h("span.bad", "− only in the editor"), h("span.good", `+ only in ${otherName}`)];
  return h("div.diff", h("p.diff-legend.cluster.muted", legend), view.dom);
}
