import { byId } from "../dom.js";
import { toast } from "../states.js";
import { recall, remember } from "../storage.js";

/** @param {Workspace} workspace */
export function setUpVimSwitch({ editor }) {
  const toggle = byId("vim");

  async function use(wanted) {
    try {
      await editor.useVimKeys(wanted);
      toggle.setAttribute("aria-pressed", wanted);
      remember("vim", wanted);
    } catch {
      toast("The vim keys couldn't be loaded. Reload the page once the server is back.");
    }
  }

  toggle.addEventListener("click", () => use(toggle.getAttribute("aria-pressed") !== "true"));
  if (recall("vim")) use(true);
}
