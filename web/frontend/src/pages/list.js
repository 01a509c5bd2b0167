// Filters the list as the learner types, and keeps the filters in the URL.

import "../theme.js";
import { byId, plural } from "../dom.js";

const form = byId("filters");

function matches(row, { q = "", status, ...choices }) {
  const hasStatus =
    status === "unsolved" ? row.status !== "solved" : !status || row.status === status;
  return (
    hasStatus &&
    Object.entries(choices).every(([name, value]) => row[name] === value) &&
    q
      .toLowerCase()
      .split(/\s+/)
      .every((word) => row.words.includes(word))
  );
}

function applyFilters() {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  const rows = [...document.querySelectorAll(".path li")];
  for (const row of rows) row.hidden = !matches(row.dataset, Object.fromEntries(query));
  for (const track of document.querySelectorAll(".track")) {
    track.hidden = !track.querySelector("li:not([hidden])");
  }
  const count = rows.filter((row) => !row.hidden).length;
  byId("no-match").hidden = count > 0;
  byId("match-count").textContent = plural(count, "problem");
}

function setFilters(query) {
  for (const field of form.elements) {
    field.value = query.get(field.name) ?? "";
    if (field.selectedIndex === -1) field.value = "";
  }
  applyFilters();
}

if (form) {
  const search = form.elements.q;
  setFilters(new URLSearchParams(location.search));
  form.addEventListener("input", applyFilters);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    document.querySelector(".path li:not([hidden]) a")?.focus();
  });
  byId("clear-filters").addEventListener("click", () => {
    setFilters(new URLSearchParams());
    search.focus();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search) return;
    event.preventDefault();
    search.select();
  });
}
