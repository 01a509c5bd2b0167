// Dividers that a pointer or the arrow keys move. Each sets its parent's --split, in percent.

import { recall, remember } from "../storage.js";

const KEY_STEPS = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3, Home: -100, End: 100 };

export function makeResizable(divider) {
  const parent = divider.parentElement;
  const [least, most, initial] = ["min", "max", "now"].map((bound) =>
    Number(divider.getAttribute(`aria-value${bound}`)),
  );
  let percent;

  function place(wanted) {
    percent = Math.min(Math.max(wanted, least), most);
    parent.style.setProperty("--split", `${percent}%`);
    divider.setAttribute("aria-valuenow", Math.round(percent));
    remember(divider.id, percent === initial ? null : percent);
  }

  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", (event) => {
    if (!divider.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = parent.getBoundingClientRect();
    const isUpright = divider.getAttribute("aria-orientation") === "vertical";
    place(100 * (isUpright ? (event.clientX - left) / width : (event.clientY - top) / height));
  });
  divider.addEventListener("keydown", (event) => {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    place(percent + KEY_STEPS[event.key]);
  });
  divider.addEventListener("dblclick", () => place(initial));
  place(recall(divider.id, initial));
}
