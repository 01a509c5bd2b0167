// Fetches the filtered list as the learner types, and keeps the filters in the URL.

import "../shell.js";
import { byId } from "../dom.js";

const form = byId("filters");
let latest;

async function fetchPage(url) {
  const response = await fetch(url).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  return new DOMParser().parseFromString(html, "text/html");
}

async function applyFilters() {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  form.scrollIntoView({ block: "nearest" }); // On a small screen the heading above has just gone.
  const mine = (latest = fetchPage(location.href));
  const page = await mine;
  if (mine !== latest) return;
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
    document.querySelector(".path li a")?.focus();
  });
  addEventListener("click", ({ target }) => {
    if (target.id !== "clear-filters") return;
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
