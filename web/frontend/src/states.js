// What a panel shows when it has nothing else to show, and passing notices.

import { button, byId, fill, h, icon } from "./dom.js";

const TOAST_MS = 12_000;

export function emptyState(symbol, title, text, ...actions) {
  return h(
    "div",
    { class: "state" },
    icon(symbol),
    h("p", { class: "state-title" }, title),
    h("p", {}, text),
    actions,
  );
}

export function loadingState(text) {
  return h("div", { class: "state loading" }, h("span", { class: "spinner" }), h("p", {}, text));
}

export function errorState(error, retry) {
  const again = button("Try again", retry);
  const state = error.offline
    ? emptyState("offline", error.message, "Nothing is lost. Try again once it is back.", again)
    : emptyState("alert", "That didn't work", error.message, again);
  state.setAttribute("role", "alert");
  return state;
}

/** Fills a panel with what `load` resolves to, showing the wait and any failure. */
export async function loadInto(panel, waitingText, load) {
  const waiting = loadingState(waitingText);
  fill(panel, waiting);
  const content = await load().catch((error) =>
    errorState(error, () => loadInto(panel, waitingText, load)),
  );
  // A later load may have taken the panel over in the meantime.
  if (waiting.isConnected) fill(panel, content);
}

export function callout(tone, symbol, title, text) {
  return h(
    "div",
    { class: `callout ${tone}` },
    icon(symbol),
    h("div", {}, h("p", { class: "callout-title" }, title), text && h("p", {}, text)),
  );
}

export function toast(text, undo) {
  const dismiss = () => notice.remove();
  const notice = h(
    "div",
    { class: "toast" },
    h("span", {}, text),
    undo && button("Undo", () => (dismiss(), undo())),
    h("button", { class: "button", "aria-label": "Dismiss", onclick: dismiss }, icon("cross")),
  );
  fill(byId("toasts"), notice);
  setTimeout(dismiss, TOAST_MS);
}

export function copyButton(text, label) {
  const copy = () => navigator.clipboard.writeText(text).then(() => toast("Copied."));
  const attributes = { class: "button quiet small", "aria-label": label, title: label };
  // Browsers offer the clipboard only on HTTPS and on this machine.
  return navigator.clipboard && h("button", { ...attributes, onclick: copy }, icon("copy"));
}
