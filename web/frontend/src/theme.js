// The choice lives in a cookie, so the server sends each page already in its theme.

import { byId } from "./dom.js";

byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  document.cookie = `mljudge_theme=${dataset.theme}; path=/; max-age=31536000; samesite=lax`;
});
