import { h, icon } from "../dom.js";
import { huntsView } from "../hunts/progress.js";
import { capitalised } from "../words.js";
import { calendarView } from "./calendar.js";

const card = (title, ...content) => h("section.card.stack", h("h2", title), content);

function figure(id, label, value, unit) {
  const amount = h("dd", h("strong", value), ` ${unit}`);
  return h("div.card.figure.muted", { id }, h("dt.label", label), amount);
}

/** @param {Api["SolvedCount"][]} rows */
function tallies(rows) {
  const items = rows.map(({ name, solved, total }) =>
    h(
      "li",
      h("span", capitalised(name)),
      h("span.muted", `${solved} of ${total}`),
      h("span.bar", h("i", { style: `width: ${(100 * solved) / total}%` })),
    ),
  );
  return h("ul.tallies", items);
}

/** @param {Api["Progress"]} progress */
function upNext({ up_next: suggestions, solved, total }) {
  if (suggestions.length === 0) {
    const isDone = total > 0 && solved === total;
    const text = isDone ? "You have solved every problem here." : "There is nothing to suggest.";
    return h("p.muted", text);
  }
  const links = suggestions.map(({ url, title, reason }) =>
    h("a.onward.one-row", { href: url }, h("span", title, h("small.note", reason)), icon("right")),
  );
  return h("div.suggestions", links);
}

/** @param {Api["Progress"]} progress */
export function overview(progress) {
  const streak = (id, label, days) => figure(id, label, days, days === 1 ? "day" : "days");
  const submissions = Object.values(progress.calendar).reduce((sum, count) => sum + count, 0);
  const byTrack = card("By track", tallies(progress.tracks));
  const byDifficulty = card("By difficulty", tallies(progress.difficulties));
  const byCategory = card("By category", tallies(progress.categories));
  return [
    h(
      "dl.figures",
      figure("solved", "Solved", progress.solved, `of ${progress.total}`),
      progress.loop_free_total > 0 &&
        figure("loop-free", "Loop-free", progress.loop_free, `of ${progress.loop_free_total}`),
      streak("streak", "Streak", progress.streak),
      streak("longest-streak", "Longest streak", progress.longest_streak),
      figure("submissions", "Submissions", submissions, "in all"),
    ),
    card("What to try next", upNext(progress)),
    card("Activity", calendarView(progress.calendar, progress.today)),
    huntsView(progress),
    h("div.columns", h("div.stack", byTrack, byDifficulty), byCategory),
  ];
}
