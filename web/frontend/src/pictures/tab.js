// The Picture tab. All the rest of this folder, and the plotting library, load when it first opens.

import { byId, fill } from "../dom.js";
import { emptyState, errorState, loadingState } from "../states.js";

/** Returns `redraw()`. */
export function setUpPicture(workspace) {
  const panel = byId("panel-picture");
  let opening = null;

  async function open() {
    fill(panel, loadingState("Getting ready to draw"));
    const module = await import("./picture.js").catch(() => null);
    if (module) return module.openPicture(panel, workspace).catch(showFailure);
    // A browser may remember a failed import, so trying again takes a reload.
    const advice = "Reload the page once the server is back. Your code is kept.";
    fill(panel, emptyState("offline", "The picture couldn't be loaded", advice));
  }

  function showFailure(error) {
    opening = null;
    fill(panel, errorState(error, redraw));
  }

  async function redraw() {
    opening ??= open();
    (await opening)?.redraw();
  }

  workspace.output.addEventListener("picture", redraw);
  return redraw;
}
