// The choice lives in a cookie, so the server sends each page already in its theme.

import { byId } from "./dom.js";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function currentTheme() {
  return root.dataset.theme ?? (systemIsDark.matches ? "dark" : "light");
}

byId("theme").addEventListener("click", () => {
  root.dataset.theme = currentTheme() === "dark" ? "light" : "dark";
  document.cookie = `mljudge_theme=${root.dataset.theme}; path=/; max-age=31536000; samesite=lax`;
});
