// A time is typed in the browser's zone, and stored as an instant. These say which instant that is.

import { all, byId } from "../dom.js";
import { instantOf, localValue } from "../times.js";

const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const OFFSET = new Intl.DateTimeFormat("en", { timeZoneName: "longOffset" });

function describe(field) {
  const instant = instantOf(field);
  const isSkipped = instant && localValue(new Date(instant)) !== field.value;
  field.setCustomValidity(isSkipped ? `The clocks in ${ZONE} skip that time.` : "");
  const offset = instant && OFFSET.formatToParts(new Date(instant)).at(-1).value;
  byId(`${field.id}-note`).textContent = offset ? `${ZONE} (${offset})` : ZONE;
}

/** `defaults` has a Date, by name, for fields that have no stored time. */
export function setUpTimeFields(defaults) {
  for (const field of all("input[type=datetime-local]")) {
    const time = field.dataset.time ?? defaults[field.name];
    if (time) field.value = localValue(new Date(time));
    field.addEventListener("input", () => describe(field));
    describe(field);
  }
}
