// What every page has.

import "./theme.js";
import { request } from "./api.js";
import { byId } from "./dom.js";
import { showLocalTimes } from "./people/times.js";
import { forgetAccount, hasUnsentWork } from "./people/viewer.js";
import { toast } from "./states.js";

const UNSENT = "Some of your code has not reached the server, and signing out deletes it. Go on?";

showLocalTimes(document);
byId("sign-out")?.addEventListener("click", async () => {
  if (hasUnsentWork() && !confirm(UNSENT)) return;
  try {
    await request("DELETE", "/api/session");
    forgetAccount();
    location.assign("/sign-in");
  } catch (error) {
    toast(`You are still signed in. ${error.message}`);
  }
});

// Even a request made in the background, such as a draft's, may be the first to find out.
document.addEventListener("signed-out", () => {
  const link = byId("sign-in-again");
  if (!link?.hidden) return;
  link.hidden = false;
  byId("account-button").hidden = true;
  toast("Your session has ended. Sign in again to go on.");
});
