// Keeps the editor's code from ever being lost.
//
// Each edit goes at once into this tab's own backup in localStorage, and soon after to the server.
// The backup is dropped when the server has the code, so one found on load is unsaved work.
// A save names the revision that it builds on. If the server has moved on, the other version
// becomes a conflict, and nothing is overwritten until the learner has chosen.

import { request } from "../api.js";
import { recall, remember } from "../storage.js";
import { draftName, newBackupKey, ownBackups } from "./backups.js";

const SAVE_AFTER_MS = 400;
const RETRY_AFTER_MS = 3000;
// Browsers finish a request after the tab has closed only if it is under 64 kB.
const KEEPALIVE_CHARACTERS = 10_000;

/** Fires `status` when `status` or `conflicts` may have changed. */
export class Draft extends EventTarget {
  /**
   * Other versions that the learner must choose against. Another tab may still be typing, so each
   * has `read()` for its code as it is now, and `settle()`.
   */
  conflicts = [];
  /** Why the last save failed, if it did. */
  error = null;
  /** @type {Problem["api"]} */
  #api;
  /** @type {Problem["library"]} */
  #library;
  #backupKey;
  #isBackedUp = true;
  /** @type {Api["SavedCode"]} The server's version that our code builds on. */
  #base;
  /** Code sent without an answer yet, which the server may or may not hold. */
  #sent = null;
  #editedAt;
  #isSaving = false;
  #timer;

  /** @param {Problem} problem */
  constructor(problem) {
    super();
    const name = draftName(problem);
    this.#library = problem.library;
    this.#api = problem.api;
    this.#backupKey = newBackupKey(name);
    this.#base = problem.draft;
    this.code = problem.draft.code;
    this.#recover(ownBackups().filter((backup) => backup.name === name));
  }

  get status() {
    if (this.conflicts.length) return "conflict";
    if (!this.#isDirty) return "saved";
    if (!this.error) return "saving";
    return this.#isBackedUp ? "local" : "unsaved";
  }

  /** Whether closing the tab now would lose code. */
  get isAtRisk() {
    return this.#isDirty && !this.#isBackedUp;
  }

  edit(code) {
    this.code = code;
    this.#editedAt = Date.now();
    this.#changed();
    this.#saveIn(SAVE_AFTER_MS);
  }

  async save() {
    this.#changed();
    if (this.#isSaving || this.conflicts.length || !this.#isDirty) return;
    const [code, sentBefore] = [this.code, this.#sent];
    this.#isSaving = true;
    this.#sent = code;
    this.#changed();
    try {
      const body = { code, revision: this.#base.revision, library: this.#library };
      const keepalive = code.length < KEEPALIVE_CHARACTERS;
      const { revision } = await request("PUT", `${this.#api}/draft`, body, { keepalive });
      this.#buildOn({ code, revision });
    } catch (error) {
      /** @type {Api["StaleDraftError"]} */
      const conflict = error.status === 409 && error.body;
      if (conflict) this.#onNewerDraft(conflict.draft, [code, sentBefore]);
      else this.error = error;
    }
    this.#isSaving = false;
    this.#changed();
    if (!this.error) this.#saveIn(SAVE_AFTER_MS);
    else if (!this.error.isRefusal) this.#saveIn(RETRY_AFTER_MS);
  }

  /** Resolves to the draft as the server has it now. */
  fetch() {
    return request("GET", `${this.#api}/draft`, { library: this.#library });
  }

  /** Resolves to newer code from another tab, if there is some and ours is all saved. */
  async catchUp() {
    const base = this.#base;
    const latest = await this.fetch().catch(() => base);
    if (this.#isDirty || this.#base !== base || latest.revision <= base.revision) return null;
    this.#base = latest;
    return latest.code === this.code ? null : latest.code;
  }

  /** Call once the editor holds the version that the learner chose. */
  settleConflict() {
    this.conflicts.shift().settle();
    this.save();
  }

  get #isDirty() {
    return this.code !== this.#base.code || this.#sent !== null;
  }

  #buildOn(draft) {
    this.#base = draft;
    this.#sent = this.error = null;
  }

  #onNewerDraft(theirs, ourOwn) {
    if (ourOwn.includes(theirs.code)) return this.#buildOn(theirs);
    this.conflicts.push({
      read: async () => (theirs = await this.fetch()).code,
      settle: () => this.#buildOn(theirs),
    });
  }

  /** The newest backup goes into the editor, and any that differ from it become conflicts. */
  #recover(backups) {
    const [newest] = backups;
    if (!newest) return;
    this.code = newest.code;
    this.#editedAt = newest.time;
    if (![newest.code, newest.sent, newest.base].includes(this.#base.code)) {
      this.#base = { code: null, revision: newest.revision };
    }
    this.#changed();
    for (const { key, code } of backups) {
      const settle = () => remember(key, null);
      const read = async () => recall(key)?.code ?? code;
      if (code !== this.code) this.conflicts.push({ read, settle });
      else if (this.#isBackedUp) settle();
    }
  }

  #changed() {
    const { code: base, revision } = this.#base;
    const backup = { code: this.code, sent: this.#sent, base, revision, time: this.#editedAt };
    this.#isBackedUp = remember(this.#backupKey, this.#isDirty ? backup : null);
    this.dispatchEvent(new Event("status"));
  }

  #saveIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), delay);
  }
}
