// Submissions by day, a week to a column. The server has already put each on the learner's own
// day, so dates here are plain labels, and are counted in UTC, where every day is as long.

import { h } from "../dom.js";
import { plural } from "../words.js";

const DAY_MS = 86_400_000;
const WEEKS = 53;
const LEVELS = [1, 3, 6, 12];
const longDate = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const monthName = new Intl.DateTimeFormat(undefined, { month: "short", timeZone: "UTC" });

export function calendarView(counts, today) {
  const end = new Date(today);
  const sinceMonday = (end.getUTCDay() + 6) % 7;
  const length = 7 * (WEEKS - 1) + sinceMonday + 1;
  const days = Array.from({ length }, (_, i) => {
    const date = new Date(end.getTime() - (length - 1 - i) * DAY_MS);
    const key = date.toISOString().slice(0, 10);
    return { date, key, count: counts[key] ?? 0 };
  });

  const cell = ({ date, key, count }) =>
    h("i", {
      "data-date": key,
      "data-level": LEVELS.filter((least) => count >= least).length,
      title: `${plural(count, "submission")} on ${longDate.format(date)}`,
    });
  const weeks = Array.from({ length: WEEKS }, (_, i) => {
    const week = days.slice(7 * i, 7 * i + 7);
    const startsMonth = week[0].date.getUTCDate() <= 7 && i < WEEKS - 1;
    const month = startsMonth && monthName.format(week[0].date);
    return h("div", h("span.muted.whole", month), week.map(cell));
  });

  const active = days.filter(({ count }) => count > 0);
  const total = active.reduce((sum, { count }) => sum + count, 0);
  const summary = `${plural(total, "submission")} on ${plural(active.length, "day")} in the last year`;
  return [h("div.calendar", { role: "img", "aria-label": summary }, weeks), h("p.muted", summary)];
}
