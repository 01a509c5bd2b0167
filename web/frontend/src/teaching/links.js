// One-time links are stored only as digests, so this is the one time that they are shown.

import { button, byId, fill, h } from "../dom.js";
import { callout, copyButton } from "../states.js";

function save(csv) {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  h("a", { href, download: "links.csv" }).click();
}

/** @param {Api["JoinLinks"]} answer */
function show({ links, csv }) {
  const rows = links.map(({ name, url }) =>
    h(
      "li.row.plain",
      h("span.row-name", name, h("code.note.join-link", url)),
      copyButton(url, `Copy the link of ${name}`),
    ),
  );
  const these = links.length === 1 ? "Copy the link" : "Save the links";
  fill(
    byId("fresh-links"),
    callout(
      "good",
      "check",
      `${these} now. You won't see ${links.length === 1 ? "it" : "them"} again.`,
    ),
    links.length > 1 &&
      h(
        "p",
        button("Save them for a mail merge", () => save(csv), "primary"),
      ),
    h("ul.rows", rows),
  );
}

export function setUpLinks(form) {
  form.addEventListener("answered", ({ detail }) => {
    form.querySelector("button").hidden = true;
    show(detail.answer);
  });
}
