// The controls, and the figures that they redraw.

import { request } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { emptyState, errorState, loadingState } from "../states.js";
import { noteView, outcomeOf } from "./comparison.js";
import { controlsView } from "./controls.js";
import { figureViews } from "./figure.js";

/** @param {HTMLElement} panel @param {Workspace} workspace */
export async function openPicture(panel, { problem, editor }) {
  const controls = controlsView(await request("GET", `${problem.api}/picture`), redraw);
  const gallery = h("div.gallery", loadingState("Drawing"));
  /** @type {Figure[]} */
  let figures = [];
  let drawnCode = null;
  let isShownStale = false;
  let isBusy = false;
  let isWantedAgain = false;

  const isStale = () => editor.code !== drawnCode;

  function show() {
    if (figures.length === 0 || gallery.clientWidth === 0) return;
    isShownStale = isStale();
    const views = figureViews(figures, gallery.clientWidth, editor, isShownStale);
    fill(gallery, noteView(figures, isShownStale), views);
  }

  function markStale() {
    controls.setStale(isStale());
    if (isStale() !== isShownStale) show();
  }

  async function draw() {
    const { code } = editor;
    const fault = controls.fault();
    if (fault) {
      figures = [];
      fill(gallery, emptyState("alert", "That seed can't be used", fault));
      byId("announcer").textContent = fault;
      return;
    }
    try {
      figures = await request("POST", `${problem.api}/picture`, { code, ...controls.read() });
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
