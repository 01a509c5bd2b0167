// When a guest signs in, their unsent drafts leave the browser, and none is lost.

import { request } from "../api.js";
import { keysUnder, recall } from "../storage.js";
import { ownPrefix } from "./viewer.js";

/** Stores them with the guest's other work, replacing none. Resolves to whether that worked. */
export async function sendUnsentDrafts() {
  const folder = `${ownPrefix}draft:`;
  const drafts = keysUnder(folder).map((key) => {
    const { code, time } = recall(key);
    const problem = key.slice(folder.length, key.lastIndexOf("/"));
    return { problem, code, saved_at: new Date(time ?? Date.now()) };
  });
  if (drafts.length === 0) return true;
  const archive = { format: "mljudge-archive", version: 1, submissions: [], drafts, help: [] };
  return request("POST", "/api/import", archive).then(
    () => true,
    () => false,
  );
}
