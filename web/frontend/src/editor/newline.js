import { insertNewlineAndIndent } from "@codemirror/commands";
import { ensureSyntaxTree, getIndentUnit, syntaxTree } from "@codemirror/language";

const MOST_PARSING_MS = 500;
const ENDS_A_BLOCK = /^( +)(?:return|pass|break|continue|raise)\b/;
const STATEMENT = /^(?:Return|Pass|Break|Continue|Raise)Statement$/;

/** The indent of the statement that ends at the cursor, if nothing can follow it in its block. */
function indentOfLastStatement(state) {
  const { empty, head } = state.selection.main;
  const line = state.doc.lineAt(head);
  if (!empty || state.selection.ranges.length > 1 || state.sliceDoc(head, line.to).trim()) return;
  // On a busy machine, parsing lags behind typing.
  const tree = ensureSyntaxTree(state, state.doc.length, MOST_PARSING_MS) ?? syntaxTree(state);
  let node = tree.resolveInner(line.from + line.text.trimEnd().length, -1);
  if (node.name === "Comment") node = tree.resolveInner(endOfCode(line, node), -1);
  while (node && !STATEMENT.test(node.name)) node = node.parent;
  if (!node || node.to > head || line.text.endsWith("\\") || isUnfinished(node)) return;
  return state.doc.lineAt(node.from).text.match(ENDS_A_BLOCK)?.[1].length;
}

const endOfCode = (line, comment) =>
  line.from + line.text.slice(0, comment.from - line.from).trimEnd().length;

function isUnfinished(node) {
  let hasError = false;
  node.cursor().iterate(({ type }) => void (hasError ||= type.isError));
  return hasError;
}

/** Enter, which leaves the block after `return` and its like. */
export function newLine(view) {
  const { state } = view;
  const indent = indentOfLastStatement(state);
  if (!indent) return insertNewlineAndIndent(view);
  const spaces = " ".repeat(Math.max(0, indent - getIndentUnit(state)));
  view.dispatch(state.replaceSelection(`\n${spaces}`), {
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}
