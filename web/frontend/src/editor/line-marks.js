import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** A kind of mark on whole lines: the editor's extension, and the effect that says where. */
function lineMarks(className) {
  /** @type {import("@codemirror/state").StateEffectType<number[]>} Where the lines start. */
  const set = StateEffect.define();
  const mark = Decoration.line({ class: className });
  const extension = StateField.define({
    create: () => Decoration.none,
    update(marks, transaction) {
      const effect = transaction.effects.find((candidate) => candidate.is(set));
      if (effect)
        return Decoration.set(
          effect.value.map((start) => mark.range(start)),
          true,
        );
      // After an edit, the verdict is about other code.
      return transaction.docChanged ? Decoration.none : marks;
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { extension, set };
}

export const failingLine = lineMarks("cm-failing-line");
export const suspectLines = lineMarks("cm-suspect-line");
