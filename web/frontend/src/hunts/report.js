// How a bug hunt stands after a Run or a Submit, and its bugs explained.

import { button, h, icon } from "../dom.js";
import { mendingView } from "../explain/change.js";
import { explanationView } from "../explain/explanation.js";

const STATES = {
  mended: ["good", "check", "is mended"],
  remains: ["bad", "bug", "remains"],
  unknown: ["idle", "dots", "can't be told"],
};

/** @param {Result} result @param {Workspace} workspace */
export function huntView(result, code, workspace, { canExplain }) {
  const { message, states, remaining, has_other_bug: hasOther, bugs } = result.hunt;
  const isClear = remaining === 0 && !hasOther;
  const hasHint = remaining !== 0 && workspace.problem.hint_count > 0;
  const badges = states.map((state, index) => {
    const [tone, symbol, words] = STATES[state];
    return h(`li.badge.${tone}`, icon(symbol), ` Bug ${index + 1} ${words}`);
  });
  const hint = button(
    "Open a hint",
    () => workspace.reading.show("hints", { focus: true }),
    "small",
  );
  // The search would name the bugs, so it waits to be asked for.
  const search = button("Search for the bugs", explain, "small");
  const box = h(
    `section.callout.hunt-report.${isClear ? "good" : "warn"}`,
    icon("bug"),
    h(
      "div.stack",
      h("p.callout-title", message),
      new Set(states).size > 1 && h("ul.cluster", badges),
      !isClear && h("div.actions", { tabindex: -1 }, hasHint && hint, canExplain && search),
    ),
  );

  function explain() {
    box.after(explanationView(result, code, workspace, { atOnce: true }));
    search.parentElement.focus();
    search.remove();
  }

  return [box, bugsView(bugs)];
}

/** @param {Api["Bug"][]} bugs */
export function bugsView(bugs) {
  /** @param {Api["BugChange"]} change */
  function changeView({ function: name, before, after }, index, changes) {
    const isElsewhere = name !== changes[index - 1]?.function;
    const place = h("span.muted", name ? ["In ", h("code", name)] : "Outside the functions");
    return h("li", isElsewhere && place, mendingView(before, after, "Was: "));
  }
  const items = bugs.map(({ name, says, changes }, index) =>
    h(
      "li.stack",
      h("h3", `${bugs.length > 1 ? `Bug ${index + 1}` : "The bug"}: ${name}`),
      h("p", says),
      h("ol.change", changes.map(changeView)),
    ),
  );
  return items.length > 0 && h("ol.bugs.stack", items);
}
