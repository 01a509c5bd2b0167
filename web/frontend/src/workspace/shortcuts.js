// The Run button, and shortcuts that work wherever the focus is.

import { all, byId } from "../dom.js";
import { showSideOf } from "./tabs.js";

/** @param {Workspace} workspace */
export function setUpShortcuts({ editor, draft, reading, output, custom, judging, redraw }) {
  function run() {
    if (output.isShowing("custom")) custom.run();
    else if (output.isShowing("picture")) redraw();
    else judging.run();
  }
  byId("run").addEventListener("click", run);

  const withControl = { Enter: run, s: () => draft.save() };
  const withControlAndShift = { Enter: judging.submit };
  const withAltAndShift = {
    KeyP: () => reading.show("problem", { focus: true }),
    KeyE: () => (showSideOf(byId("editor")), editor.focus()),
    KeyR: () => output.show("results", { focus: true }),
  };

  function commandFor({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
    if (ctrlKey || metaKey) return !altKey && (shiftKey ? withControlAndShift : withControl)[key];
    return altKey && shiftKey && withAltAndShift[code];
  }

  function onKeyDown(event) {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    // What a shortcut leads to is behind any dialog.
    for (const dialog of all("dialog[open]")) dialog.close();
    if (!event.repeat) command(event);
  }
  addEventListener("keydown", onKeyDown, { capture: true });

  byId("show-keys").addEventListener("click", () => byId("keys").showModal());
  if (/Mac|iPhone|iPad/.test(navigator.userAgent)) {
    for (const key of all("[data-mac]")) key.textContent = key.dataset.mac;
  }
}
