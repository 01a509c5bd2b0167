// The buttons that start a bug hunt.

import { request } from "../api.js";
import { all, byId, fill } from "../dom.js";

export const huntUrl = (name) => `/problems/${encodeURIComponent(name).replaceAll("%3A", ":")}`;

export function setUpHuntButtons() {
  const buttons = all("[data-hunt]");
  let isBusy = false;

  function setBusy(busy) {
    isBusy = busy;
    for (const each of buttons) each.setAttribute("aria-disabled", busy);
  }

  async function start({ hunt: problem, bugs }) {
    if (isBusy) return;
    const refusal = Object.assign(byId("hunt-refusal"), { hidden: true });
    setBusy(true);
    try {
      const asked = bugs ? { problem, bugs: Number(bugs) } : { problem };
      location.assign(huntUrl((await request("POST", "/api/hunts", asked)).address));
    } catch (error) {
      fill(refusal, error.message).hidden = false;
      refusal.scrollIntoView({ block: "nearest" });
    }
    setBusy(false);
  }

  for (const each of buttons) each.addEventListener("click", () => start(each.dataset));
}
