// When a guest signs in, their unsent drafts leave the browser, and none is lost.

import { request } from "../api.js";
import { recall, remember } from "../storage.js";
import { ownBackups } from "../workspace/backups.js";
import { ownPrefix, prefixOf } from "./viewer.js";

/** Stores them with the guest's other work, replacing none. Resolves to whether that worked. */
export async function sendUnsentDrafts() {
  const drafts = ownBackups().map(({ name, code, time }) => ({
    problem: name,
    code,
    saved_at: new Date(time ?? Date.now()),
  }));
  if (drafts.length === 0) return true;
  const archive = { format: "mljudge-archive", version: 1, submissions: [], drafts, help: [] };
  return request("POST", "/api/import", archive).then(
    () => true,
    () => false,
  );
}

/** The guest's revisions are not the account's, so these drafts build on none. */
export function handWorkTo(account) {
  for (const { key } of ownBackups()) {
    remember(key.replace(ownPrefix, prefixOf(account)), { ...recall(key), revision: 0 });
  }
}
