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
  const search = button("Show me the faulty lines", explain, "small");
  const box = h(
    `section.callout.hunt-report.${isClear ? "good" : "warn"}`,
    icon("bug"),
    h(
      "div.stack",
      h("p.callout-title", message),
      states.length > 1 && !isClear && h("ul.cluster", badges),
      !isClear && h("div.actions", remaining !== 0 && hint, canExplain && search),
    ),
  );

  function explain() {
    box.after(explanationView(result, code, workspace, { atOnce: true }));
    hint.focus();
    search.remove();
  }

  return [box, bugsView(bugs)];
}

/** @param {Api["Bug"][]} bugs */
export function bugsView(bugs) {
  /** @param {Api["BugChange"]} change */
  const changeView = ({ function: name, before, after }) =>
    h("li", name && h("span.muted", "In ", h("code", name)), mendingView(before, after, "Was: "));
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
