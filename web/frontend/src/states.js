// What a panel shows when it has nothing else to show, and passing notices.

import { ApiError } from "./api.js";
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

function alertState(...parts) {
  const state = emptyState(...parts);
  state.setAttribute("role", "alert");
  return state;
}

/** A link that leads back to this page, if signing in would mend the error. */
export function signInLink(error, look) {
  const href = `/sign-in?${new URLSearchParams({ next: location.pathname })}`;
  return error.needsSignIn && h("a", { href, class: look }, "Sign in");
}

export function errorState(error, retry) {
  if (!(error instanceof ApiError)) {
    // Most likely a script that an upgrade has since replaced, which no retry can bring back.
    reportError(error);
    const reload = button("Reload the page", () => location.reload());
    return alertState(
      "alert",
      "Part of the page is missing",
      "Your code is kept if you reload.",
      reload,
    );
  }
  if (error.needsSignIn) {
    const link = signInLink(error, "button primary");
    return alertState("person", error.message, "Your code is kept.", link);
  }
  if (error.isRefusal) {
    return alertState("alert", "That was refused", error.message);
  }
  const again = button("Try again", retry);
  return error.offline
    ? alertState("offline", error.message, "Nothing is lost. Try again once it is back.", again)
    : alertState("alert", "That didn't work", error.message, again);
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

export function toastError(error) {
  toast(error.message);
  byId("toasts")
    .querySelector("span")
    .after(signInLink(error, "button small") || "");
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
