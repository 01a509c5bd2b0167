// The server writes times in UTC, and these show them in the browser's zone.

import { h } from "./dom.js";

const FORMAT = new Intl.DateTimeFormat(undefined, {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time[data-local]")) {
    time.textContent = FORMAT.format(new Date(time.dateTime));
  }
}

/** A short form, for the learner's own work. */
export function timeView(isoTime) {
  const time = new Date(isoTime);
  const year = time.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const parts = /** @type {const} */ ({ day: "numeric", hour: "numeric", minute: "numeric" });
  const text = time.toLocaleString(undefined, { year, month: "short", ...parts });
  return h("time", { datetime: isoTime }, text);
}

/** As the value of an input of type datetime-local. */
export function localValue(date) {
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/**
 * What a datetime-local input holds, or null. A stored time that was not edited is given back as it
 * is: it may have seconds, or lie in the hour that comes twice when the clocks go back.
 */
export function instantOf({ value, dataset: { time } }) {
  if (time && value === localValue(new Date(time))) return time;
  return value ? new Date(value).toISOString() : null;
}
