// Whose page this is, so that people who share a browser never meet each other's code.
//
// Unsent drafts and custom input are kept in localStorage under their writer's id. Each page load
// removes everyone else's, except those of an account whose session merely ran out and who may
// sign in again.

import { keysUnder, recall, remember } from "../storage.js";

const { dataset } = document.body;
const WORK_PREFIX = "work/";
export const prefixOf = (id) => `${WORK_PREFIX}${id}/`;

/** Undefined on a personal server. */
export const viewer = dataset.viewer;
export const ownPrefix = viewer ? prefixOf(viewer) : "";

/** The next page to load then removes this account's drafts. */
export function forgetAccount() {
  remember("account", null);
}

if (viewer) {
  if ("signedIn" in dataset) remember("account", viewer);
  const kept = [ownPrefix, prefixOf(recall("account"))];
  for (const key of keysUnder(WORK_PREFIX)) {
    if (!kept.some((prefix) => key.startsWith(prefix))) remember(key, null);
  }

  // Another tab, or the Back button, must not go on showing the last person's page.
  remember("viewer", viewer);
  const reloadIfStale = () => recall("viewer", viewer) !== viewer && location.reload();
  addEventListener("storage", reloadIfStale);
  addEventListener("pageshow", reloadIfStale);
}
