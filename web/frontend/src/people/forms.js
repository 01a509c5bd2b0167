// A form with data-request="METHOD URL" is sent as JSON. It then fires `answered`, and goes to
// data-then, or shows data-done. It asks data-confirm first.

import { request } from "../api.js";
import { fill } from "../dom.js";
import { callout, toast } from "../states.js";

function valuesOf(form) {
  const values = {};
  for (const field of form.querySelectorAll("input[name]")) {
    const { name, type, value, checked } = field;
    if ("list" in field.dataset) (values[name] ??= []).push(...(checked ? [value] : []));
    else if (type === "checkbox") values[name] = checked;
    else if (type === "number") values[name] = value === "" ? null : Number(value);
    else if (type === "datetime-local") values[name] = new Date(value).toISOString();
    else values[name] = value;
  }
  return values;
}

async function send(form, button) {
  const { request: target, confirm: question, then, done } = form.dataset;
  const outcome = form.querySelector(".outcome");
  if (button.ariaDisabled === "true" || (question && !confirm(question))) return;
  button.ariaDisabled = "true";
  if (outcome) fill(outcome);
  try {
    const values = valuesOf(form);
    const answer = await request(...target.split(" "), values);
    form.dispatchEvent(new CustomEvent("answered", { detail: { values, answer } }));
    if (then) return location.assign(then.replace("{id}", answer.id));
    if (done) toast(done);
  } catch (error) {
    if (outcome) fill(outcome, callout("bad", "alert", error.message));
    else toast(error.message);
  }
  button.ariaDisabled = "false";
}

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.request) return;
  event.preventDefault();
  send(event.target, event.submitter);
});
