import "../shell.js";
import { byId, fill } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { setUpPicture } from "../pictures/tab.js";
import { typeset } from "../prose.js";
import { exampleView } from "../results/trial.js";
import { keepAssignmentsTrue } from "../workspace/assigned.js";
import { setUpBuildsOn } from "../workspace/builds-on.js";
import { CustomInput } from "../workspace/custom-input.js";
import { Draft } from "../workspace/draft.js";
import { setUpHints } from "../workspace/hints.js";
import { setUpHistory } from "../workspace/history.js";
import { setUpJudging } from "../workspace/judging.js";
import { setUpShortcuts, setUpVimSwitch } from "../workspace/keys.js";
import { makeResizable } from "../workspace/panes.js";
import { setUpReference } from "../workspace/reference.js";
import { announceRejudging } from "../workspace/rejudged.js";
import { keepSaved } from "../workspace/saving.js";
import { offerSetAside } from "../workspace/set-aside.js";
import { Tabs } from "../workspace/tabs.js";

const problem = JSON.parse(byId("problem-data").textContent);
const draft = new Draft(problem);
const editor = new Editor(fill(byId("editor")), draft.code, problem.banned);

/** What the parts of the page share. `reading` and `output` are the two sets of tabs. */
const workspace = {
  problem,
  draft,
  editor,
  reading: new Tabs(byId("reading-tabs")),
  output: new Tabs(byId("output-tabs")),
};
workspace.custom = problem.takes_custom_input ? new CustomInput(workspace) : null;
workspace.judging = setUpJudging(workspace);
workspace.redraw = setUpPicture(workspace);

keepSaved(draft, editor);
document.querySelectorAll(".divider").forEach(makeResizable);
document.querySelectorAll(".prose").forEach(typeset);
fill(
  byId("examples"),
  problem.examples.map((example) => exampleView(example, problem)),
);
setUpHints(workspace);
setUpReference(workspace);
setUpHistory(workspace);
setUpBuildsOn(workspace);
setUpShortcuts(workspace);
setUpVimSwitch(workspace);
offerSetAside(workspace);
announceRejudging(workspace);
keepAssignmentsTrue();

byId("reset").addEventListener("click", () => {
  editor.replace(problem.starter, "The starter code is back.");
});
for (const link of document.querySelectorAll("[data-show-tab]")) {
  link.addEventListener("click", () =>
    workspace.reading.show(link.dataset.showTab, { focus: true }),
  );
}
document.addEventListener("submitted", ({ detail: result }) => {
  if (result.verdict === "accepted") byId("solved").hidden = false;
});
