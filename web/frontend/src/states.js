// What a panel shows when it has nothing else to show, and passing notices.

import { ApiError } from "./api.js";
import { button, byId, fill, h, icon, iconButton } from "./dom.js";

const TOAST_MS = 12_000;

export function emptyState(symbol, title, text, action) {
  return h("div.state", icon(symbol), h("p.state-title", title), h("p", text), action);
}

export function loadingState(text) {
  return h("div.state.loading", h("span.spinner"), h("p", text));
}

/** A link that leads back to this page, if signing in would mend the error. */
export function signInLink(error, look) {
  const href = `/sign-in?${new URLSearchParams({ next: location.pathname })}`;
  return error.needsSignIn && h("a", { href, class: look }, "Sign in");
}

function describe(error, retry) {
  if (!(error instanceof ApiError)) {
    // Most likely a script that an upgrade has since replaced, which no retry can bring back.
    reportError(error);
    const reload = button("Reload the page", () => location.reload());
    return ["alert", "Part of the page is missing", "Your code is kept if you reload.", reload];
  }
  const { message, needsSignIn, isRefusal, offline } = error;
  const [link, again] = [signInLink(error, "button primary"), button("Try again", retry)];
  if (needsSignIn) return ["person", message, "Your code is kept.", link];
  if (isRefusal) return ["alert", "That was refused", message];
  if (offline) return ["offline", message, "Nothing is lost. Try again once it is back.", again];
  return ["alert", "That didn't work", message, again];
}

export function errorState(error, retry) {
  return Object.assign(emptyState(...describe(error, retry)), { role: "alert" });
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
  const words = h("div", h("p.callout-title", title), text && h("p", text));
  return h(`div.callout.${tone}`, icon(symbol), words);
}

export const toastError = (error) => toast(error.message, signInLink(error, "button small"));

export function toast(text, action) {
  const dismiss = () => notice.remove();
  const cross = iconButton("cross", "Dismiss", dismiss);
  const notice = h("div.toast.one-row", h("span", text), action, cross);
  fill(byId("toasts"), notice);
  setTimeout(dismiss, TOAST_MS);
}

export function copyButton(text, label) {
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => toast("Copied."),
      () => toast("The browser refused to copy it. Select it, and copy it yourself."),
    );
  // Browsers offer the clipboard only on HTTPS and on this machine.
  return navigator.clipboard && iconButton("copy", label, copy, "quiet small");
}
