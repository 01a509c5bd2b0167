import { h, icon } from "../dom.js";
import { calendarView } from "./calendar.js";

const card = (title, ...content) =>
  h("section", { class: "card stack" }, h("h2", {}, title), content);

function figure(id, label, value, unit) {
  return h(
    "div",
    { class: "card figure", id },
    h("dt", { class: "label" }, label),
    h("dd", {}, h("strong", {}, value), ` ${unit}`),
  );
}

function tallies(rows) {
  const row = ({ name, solved, total }) =>
    h(
      "li",
      {},
      h("span", {}, name[0].toUpperCase() + name.slice(1)),
      h("span", { class: "muted" }, `${solved} of ${total}`),
      h("span", { class: "bar" }, h("i", { style: `width: ${(100 * solved) / total}%` })),
    );
  return h("ul", { class: "tallies" }, rows.map(row));
}

function upNext({ up_next: suggestions, solved, total }) {
  if (suggestions.length === 0) {
    const isDone = total > 0 && solved === total;
    return h(
      "p",
      { class: "muted" },
      isDone ? "You have solved every problem here." : "There is nothing to suggest.",
    );
  }
  const suggestion = ({ url, title, reason }) =>
    h(
      "a",
      { class: "onward", href: url },
      h("span", {}, title, h("small", {}, reason)),
      icon("right"),
    );
  return h("div", { class: "suggestions" }, suggestions.map(suggestion));
}

export function overview(progress) {
  const days = (count) => (count === 1 ? "day" : "days");
  const submissions = Object.values(progress.calendar).reduce((sum, count) => sum + count, 0);
  return [
    h(
      "dl",
      { class: "figures" },
      figure("solved", "Solved", progress.solved, `of ${progress.total}`),
      figure("streak", "Streak", progress.streak, days(progress.streak)),
      figure(
        "longest-streak",
        "Longest streak",
        progress.longest_streak,
        days(progress.longest_streak),
      ),
      figure("submissions", "Submissions", submissions, "in all"),
    ),
    card("What to try next", upNext(progress)),
    card("Activity", calendarView(progress.calendar, progress.today)),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        card("By track", tallies(progress.tracks)),
        card("By difficulty", tallies(progress.difficulties)),
      ),
      card("By category", tallies(progress.categories)),
    ),
  ];
}
