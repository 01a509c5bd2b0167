// The learner's own arguments, with their answer beside the reference's.

import { request } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { ownPrefix } from "../people/viewer.js";
import { judgedCodeNote } from "../results/judged-code.js";
import { faultView } from "../results/notes.js";
import { trialView } from "../results/trial.js";
import { callout, loadInto } from "../states.js";
import { recall, remember } from "../storage.js";

const readAlike = (a, b) => a.replace(/\s/g, "") === b.replace(/\s/g, "");

export class CustomInput {
  /** @type {Workspace} */
  #workspace;
  #storageKey;
  #form = byId("custom-form");
  // Not form.elements, where a parameter named `length` or `item` would be shadowed.
  #fields = [...this.#form.querySelectorAll("textarea")];

  constructor(workspace) {
    this.#workspace = workspace;
    const { key, examples } = this.#workspace.problem;
    this.#storageKey = `${ownPrefix}input:${key}`;
    this.#write(recall(this.#storageKey, examples[0].args_text));
    this.#form.addEventListener("input", () => this.#keep());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run();
    });
  }

  /** Takes over the arguments of a case, and runs them. */
  take(argsText) {
    this.#write(argsText);
    this.#keep();
    this.#workspace.output.show("custom", { focus: true });
    this.run();
  }

  async run() {
    const { problem, editor } = this.#workspace;
    const args = this.#read();
    const { code } = editor;
    const panel = byId("custom-result");
    await loadInto(panel, "Running your input", async () => {
      try {
        const result = await request("POST", `${problem.api}/try`, { code, args });
        if (editor.code === code) editor.markLine(result.line);
        return h("div.stack", judgedCodeNote(code, editor), this.#view(result, code, args));
      } catch (error) {
        if (error.status !== 400) throw error;
        return callout("bad", "alert", "Check the arguments", error.message);
      }
    });
    panel.scrollIntoView({ block: "nearest" });
  }

  /** @param {Result} result */
  #view(result, code, typed) {
    const trial = result.cases[0]?.trial;
    if (!trial) return faultView(result, code, this.#workspace.editor);
    const agrees = trial.outcome === "accepted";
    const texts = trial.args_text;
    const isWorkedOut = Object.keys(texts).some((name) => !readAlike(texts[name], typed[name]));
    const keep = h("button.button", { onclick: () => this.take(texts) }, "Keep these values");
    return [
      agrees && callout("good", "check", "Your answer agrees with the reference's"),
      result.diagnosis && callout("warn", "alert", "Nothing to compare with", result.diagnosis),
      trialView(trial, this.#workspace, { showInput: isWorkedOut }),
      isWorkedOut && h("div.actions", keep),
    ];
  }

  #read() {
    return Object.fromEntries(this.#fields.map((field) => [field.dataset.name, field.value]));
  }

  #keep() {
    remember(this.#storageKey, this.#read());
  }

  #write(argsText) {
    for (const field of this.#fields) field.value = argsText[field.dataset.name] ?? "";
    fill(byId("custom-result"));
  }
}
