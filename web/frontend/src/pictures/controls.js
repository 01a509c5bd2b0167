import { h, iconButton } from "../dom.js";

function field(id, label, input, reading) {
  return h("div.control", h("label.muted.whole", { for: id }, label), reading, input);
}

/**
 * A slider over the places in a list of numbers, which need not be evenly spaced.
 * @param {string} id @param {Api["PictureControl"]} control
 */
function slider(id, { label, choices, value }, onChange) {
  const last = choices.length - 1;
  const input = h("input", { id, type: "range", max: last, value: choices.indexOf(value) });
  const reading = h("span.control-value", { "aria-hidden": "true" });
  const read = () => choices[input.value];
  function showValue() {
    reading.textContent = read();
    input.setAttribute("aria-valuetext", read());
  }
  input.addEventListener("input", () => (showValue(), onChange()));
  showValue();
  return { view: field(id, label, input, reading), read };
}

/** @param {string} id @param {Api["PictureControl"]} control */
function menu(id, { label, choices, value }, onchange) {
  const options = choices.map((choice) => h("option", { selected: choice === value }, choice));
  const select = h("select", { id, onchange }, options);
  return { view: field(id, label, select), read: () => choices[select.selectedIndex] };
}

/** @param {Api["PictureSeed"]} seed */
function seedField({ value, max }, onChange) {
  const id = "picture-seed";
  const input = h("input", { id, type: "number", min: 0, max, value, required: true });
  let seed = value;
  input.addEventListener("input", () => {
    if (input.validity.valid) seed = input.valueAsNumber;
    onChange();
  });
  function next() {
    input.value = seed = (seed + 1) % (max + 1);
    onChange();
  }
  const another = iconButton("dice", "Next seed", next, "small");
  const view = field(id, "Seed", h("div.seed", input, another));
  const fault = () => !input.validity.valid && `Enter a whole number from 0 to ${max}.`;
  return { view, fault, read: () => seed };
}

/** Gives the picture the editor's room. A phone has too little for both. */
function enlargeButton() {
  const flip = () => (toggle.ariaPressed = toggle.ariaPressed !== "true");
  const toggle = iconButton("enlarge", "Enlarge the picture", flip, "quiet small");
  toggle.id = "enlarge";
  toggle.ariaPressed = matchMedia("(max-width: 50rem), (max-height: 30rem)").matches;
  return toggle;
}

/** @param {Api["PictureControls"]} offered */
export function controlsView({ seed, controls }, redraw) {
  const fields = controls.map((control, index) => {
    const make = control.choices.every(Number.isFinite) ? slider : menu;
    return { name: control.name, ...make(`picture-control-${index}`, control, redraw) };
  });
  const seedControl = seed && seedField(seed, redraw);
  const submit = h("button.button.small", "Redraw");
  const form = h(
    "form.controls.cluster",
    { onsubmit: (event) => (event.preventDefault(), redraw()) },
    seedControl?.view,
    fields.map(({ view }) => view),
    h("div.actions", submit, enlargeButton()),
  );
  return {
    form,
    fault: () => seedControl?.fault(),
    read: () => ({
      seed: seedControl?.read(),
      values: Object.fromEntries(fields.map(({ name, read }) => [name, read()])),
    }),
    setStale(isStale) {
      submit.classList.toggle("primary", isStale);
      submit.title = isStale ? "Your code has changed since this was drawn" : "";
    },
  };
}
