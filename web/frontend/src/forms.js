// A form with data-request="METHOD URL" is sent as JSON. It then fires `answered`, and goes to
// data-then, reloads for data-reload, or shows data-done. It asks data-confirm first. With
// data-changes-only it leaves out what was not edited, so that an old tab undoes nothing that a
// newer one has saved. A field's value is JSON with data-json, and several fields with data-fields.

import { uncheckedRequest } from "./api.js";
import { fill } from "./dom.js";
import { callout, signInLink, toast, toastError } from "./states.js";
import { instantOf } from "./times.js";

const preparations = new WeakMap();

/** `prepare` is given the form's values, and is awaited before they are sent. */
export function beforeSending(form, prepare) {
  preparations.set(form, prepare);
}

function isEdited(field) {
  if (field.options) return !field.selectedOptions[0].defaultSelected;
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  return field.value !== field.defaultValue;
}

function valuesOf(form) {
  const values = {};
  for (const field of form.querySelectorAll(":is(input, select)[name]:enabled")) {
    if ("changesOnly" in form.dataset && !isEdited(field)) continue;
    const { name, type, value, checked } = field;
    if ("list" in field.dataset) (values[name] ??= []).push(...(checked ? [value] : []));
    else if ("json" in field.dataset) values[name] = JSON.parse(value);
    else if ("fields" in field.dataset) Object.assign(values, JSON.parse(value));
    else if (type === "checkbox") values[name] = checked;
    else if (type === "number") values[name] = value === "" ? null : Number(value);
    else if (type === "date") values[name] = value || null;
    else if (type === "datetime-local") values[name] = instantOf(field);
    else values[name] = value;
  }
  return values;
}

async function send(form, button) {
  const { request: target, confirm: question, done } = form.dataset;
  const outcome = form.querySelector(".outcome");
  if (button.ariaDisabled === "true" || (question && !confirm(question))) return;
  button.ariaDisabled = "true";
  if (outcome) fill(outcome);
  try {
    const values = valuesOf(form);
    await preparations.get(form)?.(values);
    const [method, url] = target.split(" ");
    const answer = await uncheckedRequest(method, url, values);
    form.dispatchEvent(new CustomEvent("answered", { detail: { values, answer } }));
    const { then } = form.dataset;
    if (then) return location.assign(then.replace("{id}", answer.id));
    if ("reload" in form.dataset) return location.reload();
    if (done) toast(done);
  } catch (error) {
    if (outcome) fill(outcome, callout("bad", "alert", error.message, signInLink(error)));
    else toastError(error);
  }
  button.ariaDisabled = "false";
}

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement && event.target.dataset.request)) return;
  event.preventDefault();
  send(event.target, event.submitter);
});
