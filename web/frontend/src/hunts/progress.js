// The hunts that a learner has begun, on the progress page.

import { h, icon } from "../dom.js";
import { plural } from "../words.js";
import { huntUrl } from "./start.js";

/** @param {Api["Progress"]} progress */
export function huntsView({ hunts, hunts_solved: solved }) {
  const rows = hunts.map(({ key, title, bugs, status }) =>
    h(
      "li.row.plain",
      h("span.row-name", h("a", { href: huntUrl(key) }, title)),
      h("span.muted.whole", plural(bugs, "bug")),
      status === "solved"
        ? h("span.badge.good", icon("check"), " Solved")
        : h("span.badge.warn", "Begun"),
    ),
  );
  return h(
    "section.card.stack",
    { id: "hunts" },
    h("div.spread", h("h2", "Bug hunts"), solved > 0 && h("span.muted", `${solved} solved`)),
    rows.length > 0
      ? h("ul.rows", rows)
      : h("p.muted", "None yet. Start one at the foot of a problem's statement."),
  );
}
