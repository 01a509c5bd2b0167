import "../shell.js";
import { fetchPage } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { beforeSending } from "../forms.js";
import { handWorkTo, sendUnsentDrafts } from "../people/guest-work.js";
import { forgetAccount } from "../people/viewer.js";
import { callout, copyButton } from "../states.js";

const onAnswer = (id, act) =>
  byId(id)?.addEventListener("answered", ({ detail }) => act(detail.answer, detail.values));

const entrance = byId("entrance");
if (entrance) {
  // The form asks only if the server has some of the guest's work.
  const isNewAccount = entrance.dataset.request === "POST /api/account";
  const keeps = (values) => values.keep_guest_work ?? isNewAccount;
  let areDraftsSent;
  beforeSending(entrance, async (values) => {
    areDraftsSent = !keeps(values) && (await sendUnsentDrafts());
  });
  onAnswer("entrance", (/** @type {Api["SignedInAccount"]} */ answer, values) => {
    if (!areDraftsSent) handWorkTo(answer.id);
    if (keeps(values) && answer.guest_work_waits) entrance.dataset.then = "/account";
  });
}
onAnswer("profile", (/** @type {Api["Account"]} */ answer) => {
  byId("full_name").defaultValue = answer.full_name;
  byId("profile").elements.on_leaderboard.defaultChecked = answer.on_leaderboard;
  byId("profile").reset();
});
onAnswer("deletion", forgetAccount);
onAnswer("password", () => {
  fill(byId("fresh-token"));
  listAgain("password");
});
onAnswer("new-token", (/** @type {Api["Token"]} */ { token }) => {
  fill(
    byId("fresh-token"),
    callout("good", "check", "Copy your token now. It is not shown again."),
    h("p.secret.one-row", h("code", token), copyButton(token, "Copy the token")),
  );
  listAgain("new-token");
});

/** Empties a form, and takes the lists of tokens and sessions from a fresh copy of the page. */
async function listAgain(form) {
  byId(form).reset();
  const page = await fetchPage();
  for (const list of page?.querySelectorAll("#tokens, #sessions") ?? []) {
    byId(list.id).replaceWith(list);
  }
}
