import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<number | null>} Where the line starts. */
export const setFailingLine = StateEffect.define();

const mark = Decoration.line({ class: "cm-failing-line" });

export const failingLine = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((candidate) => candidate.is(setFailingLine));
    if (effect)
      return effect.value === null ? Decoration.none : Decoration.set(mark.range(effect.value));
    // After an edit, the verdict is about other code.
    return transaction.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
