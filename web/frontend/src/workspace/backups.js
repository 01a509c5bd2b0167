// Where in localStorage a tab keeps the code that the server does not have yet.

import { randomKey } from "../api.js";
import { ownPrefix } from "../people/viewer.js";
import { keysUnder, recall } from "../storage.js";

const FOLDER = `${ownPrefix}draft:`;

/** As an export names it. @param {Problem} problem */
export const draftName = ({ key, library }) => (library === "numpy" ? key : `${key}/${library}`);

export const newBackupKey = (name) => `${FOLDER}${name}/${randomKey()}`;

/** The viewer's backups from every tab, newest first, each with its `key` and its draft's `name`. */
export function ownBackups() {
  return keysUnder(FOLDER)
    .map((key) => ({ ...recall(key), key, name: key.slice(FOLDER.length, key.lastIndexOf("/")) }))
    .sort((a, b) => b.time - a.time);
}
