// What every page has.

import "./theme.js";
import { request } from "./api.js";
import { byId } from "./dom.js";
import { forgetAccount } from "./people/viewer.js";
import { toast } from "./states.js";
import { showLocalTimes } from "./times.js";
import { ownBackups } from "./workspace/backups.js";

const UNSENT = "Some of your code has not reached the server, and signing out deletes it. Go on?";

// So that the server knows which day it is here.
const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
const secure = location.protocol === "https:" ? "; secure" : "";
document.cookie = `mljudge_zone=${zone}; path=/; max-age=31536000; samesite=lax${secure}`;

showLocalTimes(document);
byId("sign-out")?.addEventListener("click", async () => {
  if (ownBackups().length > 0 && !confirm(UNSENT)) return;
  try {
    await request("DELETE", "/api/session");
    forgetAccount();
    location.assign("/sign-in");
  } catch (error) {
    toast(`You are still signed in. ${error.message}`);
  }
});

// The part of the page whose request was refused says why.
document.addEventListener("signed-out", () => {
  if (!byId("sign-in-again")) return;
  byId("sign-in-again").hidden = false;
  byId("account-button").hidden = true;
});
