import "../shell.js";
import { byId, fill, h } from "../dom.js";
import { beforeSending } from "../people/forms.js";
import { sendUnsentDrafts } from "../people/guest-work.js";
import { showLocalTimes } from "../people/times.js";
import { forgetAccount, handWorkTo } from "../people/viewer.js";
import { callout, copyButton } from "../states.js";

const onAnswer = (id, act) => byId(id)?.addEventListener("answered", ({ detail }) => act(detail));

const entrance = byId("entrance");
if (entrance) {
  // The form asks only if the server has some of the guest's work.
  const keeps = (values) => values.keep_guest_work ?? location.pathname === "/sign-up";
  let areDraftsSent;
  beforeSending(entrance, async (values) => {
    areDraftsSent = !keeps(values) && (await sendUnsentDrafts());
  });
  onAnswer("entrance", ({ values, answer }) => {
    if (!areDraftsSent) handWorkTo(answer.id);
    if (keeps(values) && answer.guest_work_waits) entrance.dataset.then = "/account";
  });
}
onAnswer("profile", ({ answer }) => {
  byId("full_name").defaultValue = answer.full_name;
  byId("profile").elements.on_leaderboard.defaultChecked = answer.on_leaderboard;
  byId("profile").reset();
});
onAnswer("deletion", forgetAccount);
onAnswer("password", () => {
  fill(byId("fresh-token"));
  listAgain("password", "tokens", "sessions");
});
onAnswer("new-token", ({ answer: { token } }) => {
  fill(
    byId("fresh-token"),
    callout("good", "check", "Copy your token now. It is not shown again."),
    h("p", { class: "secret" }, h("code", {}, token), copyButton(token, "Copy the token")),
  );
  listAgain("new-token", "tokens");
});

/** Empties a form, and takes the lists that it changed from a fresh copy of the page. */
async function listAgain(form, ...lists) {
  byId(form).reset();
  const html = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html");
  showLocalTimes(fresh);
  for (const id of lists) byId(id).replaceWith(fresh.getElementById(id));
}
