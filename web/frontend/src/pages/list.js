// Fetches the filtered list as the learner types, and keeps the filters in the URL.

import "../shell.js";
import { fetchPage } from "../api.js";
import { all, byId } from "../dom.js";

const form = byId("filters");

async function applyFilters() {
  const chosen = [...form.elements].filter(({ value }) => value);
  const query = new URLSearchParams(chosen.map(({ name, value }) => [name, value]));
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  form.scrollIntoView({ block: "nearest" }); // On a small screen the heading above has just gone.
  const page = await fetchPage();
  if (!page) return;
  const matches = page.getElementById("matches");
  byId("list-offline").hidden = Boolean(matches);
  if (!matches) return;
  byId("matches").replaceWith(matches);
  byId("match-count").textContent = page.getElementById("match-count").textContent;
}

if (form) {
  const search = form.elements.q;
  form.addEventListener("input", applyFilters);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await applyFilters();
    all(".path li a")[0]?.focus();
  });
  addEventListener("click", ({ target }) => {
    if (target !== byId("clear-filters")) return;
    for (const field of form.elements) field.value = "";
    applyFilters();
    search.focus();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.select();
  });
}
