import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { button } from "../dom.js";
import { toast } from "../states.js";
import { completionSources } from "./completion.js";
import { colouredPython } from "./highlight.js";
import { failingLine, suspectLines } from "./line-marks.js";
import { newLine } from "./newline.js";

// Mod-Enter belongs to Run, which the page handles wherever the focus is.
const editingKeys = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");

function completeOrIndent(view) {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view) || indentMore(view);
}

const basics = [
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  drawSelection(),
  history(),
  search({ top: true }),
  indentOnInput(),
  indentUnit.of("    "),
  bracketMatching(),
  closeBrackets(),
  EditorState.allowMultipleSelections.of(true),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({
    "aria-label": "Your code",
    "aria-describedby": "editor-help",
    tabindex: "0",
  }),
  keymap.of([
    { key: "Tab", run: completeOrIndent, shift: indentLess },
    { key: "Enter", run: newLine },
    ...closeBracketsKeymap,
    ...editingKeys,
    ...searchKeymap,
    ...historyKeymap,
  ]),
];

/** The code editor. It fires `change` after each edit. */
export class Editor extends EventTarget {
  #view;
  #modalKeys = new Compartment();

  constructor(parent, code, banned) {
    super();
    const announceEdits = EditorView.updateListener.of(({ docChanged }) => {
      if (docChanged) this.dispatchEvent(new Event("change"));
    });
    this.#view = new EditorView({
      parent,
      doc: code,
      extensions: [
        this.#modalKeys.of([]),
        basics,
        colouredPython,
        autocompletion({
          override: completionSources(banned),
          icons: false,
          // With nothing selected, Enter starts a new line and never swaps one name for another.
          selectOnOpen: false,
          interactionDelay: 0,
        }),
        failingLine.extension,
        suspectLines.extension,
        announceEdits,
      ],
    });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** Replaces all the code as one step of the undo history, and says so in a notice. */
  replace(code, notice) {
    const before = this.code;
    this.#view.dispatch({
      changes: { from: 0, to: before.length, insert: code },
      annotations: isolateHistory.of("full"),
    });
    const undo = () => this.replace(before, "Undone.");
    toast(notice, button("Undo", undo));
  }

  /** Marks a line, counted from 1, until the next edit. Null clears the mark. */
  markLine(number) {
    const starts = number ? [this.#lineStart(number)] : [];
    const reveal = starts.map((start) => EditorView.scrollIntoView(start, { yMargin: 40 }));
    this.#view.dispatch({ effects: [failingLine.set.of(starts), ...reveal] });
  }

  /** Likewise for the lines that an explanation suspects. They come late, so nothing scrolls. */
  markSuspects(numbers) {
    const starts = numbers.map((number) => this.#lineStart(number));
    this.#view.dispatch({ effects: suspectLines.set.of(starts) });
  }

  goToLine(number) {
    this.#view.dispatch({ selection: { anchor: this.#lineStart(number) }, scrollIntoView: true });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }

  async useVimKeys(wanted) {
    const keys = wanted ? (await import("./vim.js")).vimKeys : [];
    this.#view.dispatch({ effects: this.#modalKeys.reconfigure(keys) });
  }

  #lineStart(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines)).from;
  }
}
