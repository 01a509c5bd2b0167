import "../shell.js";
import { all, byId, fill } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { setUpSharing } from "../hunts/share.js";
import { setUpHuntButtons } from "../hunts/start.js";
import { setUpPicture } from "../pictures/tab.js";
import { typeset } from "../prose.js";
import { exampleView } from "../results/trial.js";
import { keepInterviewCurrent } from "../study/interview.js";
import { keepAssignmentsCurrent } from "../workspace/assigned.js";
import { keepBadgesCurrent } from "../workspace/badges.js";
import { setUpBuildsOn } from "../workspace/builds-on.js";
import { CustomInput } from "../workspace/custom-input.js";
import { Draft } from "../workspace/draft.js";
import { setUpHints } from "../workspace/hints.js";
import { setUpHistory } from "../workspace/history.js";
import { setUpJudging } from "../workspace/judging.js";
import { makeResizable } from "../workspace/panes.js";
import { setUpReference } from "../workspace/reference.js";
import { announceRejudging } from "../workspace/rejudged.js";
import { keepSaved } from "../workspace/saving.js";
import { offerSetAside } from "../workspace/set-aside.js";
import { setUpShortcuts } from "../workspace/shortcuts.js";
import { Tabs } from "../workspace/tabs.js";
import { setUpVimSwitch } from "../workspace/vim-switch.js";

/** @type {Problem} */
const problem = JSON.parse(byId("problem-data").textContent);
const draft = new Draft(problem);
const editor = new Editor(fill(byId("editor")), draft.code, problem.banned);
const [reading, output] = [new Tabs("reading-tabs"), new Tabs("output-tabs")];

/** @type {Workspace} */
const workspace = { problem, draft, editor, reading, output };
workspace.custom = problem.takes_custom_input ? new CustomInput(workspace) : null;
workspace.judging = setUpJudging(workspace);
workspace.redraw = setUpPicture(workspace);

keepSaved(draft, editor);
all(".divider").forEach(makeResizable);
all(".prose").forEach(typeset);
for (const example of problem.examples) byId("examples").append(exampleView(example, problem));
setUpHints(workspace);
if (!problem.in_interview) setUpReference(workspace);
setUpHistory(workspace);
setUpBuildsOn(workspace);
setUpHuntButtons();
setUpSharing();
setUpShortcuts(workspace);
setUpVimSwitch(workspace);
offerSetAside(workspace);
announceRejudging(workspace);
keepBadgesCurrent(workspace);
keepAssignmentsCurrent();
keepInterviewCurrent();

byId("reset").addEventListener("click", () => {
  editor.replace(problem.starter, "The starter code is back.");
});
for (const link of all("[data-show-tab]")) {
  link.addEventListener("click", () => reading.show(link.dataset.showTab, { focus: true }));
}
