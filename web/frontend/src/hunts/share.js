import { byId } from "../dom.js";
import { toast } from "../states.js";

export function setUpSharing() {
  const link = location.origin + location.pathname;
  byId("share-hunt")?.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(link);
      toast("Copied. The link gives the same bugs, and none of your work.");
    } catch {
      // Browsers offer the clipboard only on HTTPS and on this machine.
      toast(`Share this link: ${link}`);
    }
  });
}
