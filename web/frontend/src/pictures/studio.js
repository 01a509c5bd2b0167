// The controls, and the figures that they redraw.

import { request } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { errorState, loadingState } from "../states.js";
import { controlsView } from "./controls.js";
import { figureViews, outcomeOf } from "./figure.js";

export async function openStudio(panel, { problem, editor }) {
  const url = `${problem.api}/picture`;
  const controls = controlsView(await request("GET", url), redraw);
  const gallery = h("div", { class: "gallery" }, loadingState("Drawing"));
  let figures = [];
  let drawnCode = null;
  let isBusy = false;
  let isWantedAgain = false;

  function show() {
    if (figures.length === 0 || gallery.clientWidth === 0) return;
    fill(gallery, figureViews(figures, gallery.clientWidth, editor));
  }

  function markStale() {
    controls.setStale(editor.code !== drawnCode);
  }

  async function draw() {
    const { code } = editor;
    try {
      figures = await request("POST", url, { code, ...controls.read() });
      drawnCode = code;
      show();
      byId("announcer").textContent = figures.map(outcomeOf).join(" ");
    } catch (error) {
      figures = [];
      fill(gallery, errorState(error, redraw));
    }
  }

  /** One request at a time: a dragged slider is drawn where it stands when the last one returns. */
  async function redraw() {
    isWantedAgain = true;
    if (isBusy) return;
    gallery.setAttribute("aria-busy", (isBusy = true));
    while (isWantedAgain) {
      isWantedAgain = false;
      await draw();
    }
    gallery.setAttribute("aria-busy", (isBusy = false));
    markStale();
  }

  let width = 0;
  // A frame later, because drawing changes the size that is being observed.
  new ResizeObserver(() => {
    if (gallery.clientWidth !== width) requestAnimationFrame(show);
    width = gallery.clientWidth;
  }).observe(gallery);
  editor.addEventListener("change", markStale);
  fill(panel, controls.form, gallery);
  return { redraw };
}
