import "../shell.js";
import "../people/forms.js";
import { byId, fill, h } from "../dom.js";
import { showLocalTimes } from "../people/times.js";
import { forgetAccount, handWorkTo } from "../people/viewer.js";
import { callout, copyButton } from "../states.js";

const onAnswer = (id, act) => byId(id)?.addEventListener("answered", ({ detail }) => act(detail));

onAnswer("entrance", ({ values, answer }) => {
  // The form asks only if the server has some of the guest's work.
  if (values.keep_guest_work ?? location.pathname === "/sign-up") handWorkTo(answer.id);
});
onAnswer("deletion", forgetAccount);
onAnswer("password", () => listAgain("password", "tokens", "sessions"));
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
