import { h, icon } from "../dom.js";

function field(id, label, input, reading) {
  return h("div", { class: "dial" }, h("label", { for: id }, label), reading, input);
}

/** A slider over the places in a list of numbers, which need not be evenly spaced. */
function slider(id, { label, choices, value }, onChange) {
  const last = choices.length - 1;
  const input = h("input", { id, type: "range", max: last, value: choices.indexOf(value) });
  const reading = h("span", { class: "dial-value", "aria-hidden": "true" });
  const read = () => choices[input.value];
  function showValue() {
    reading.textContent = read();
    input.setAttribute("aria-valuetext", read());
  }
  input.addEventListener("input", () => (showValue(), onChange()));
  showValue();
  return { view: field(id, label, input, reading), read };
}

function menu(id, { label, choices, value }, onchange) {
  const options = choices.map((choice) => h("option", { selected: choice === value }, choice));
  const select = h("select", { id, onchange }, options);
  return { view: field(id, label, select), read: () => choices[select.selectedIndex] };
}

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
  const name = { "aria-label": "Next seed", title: "Next seed" };
  const another = h("button", { type: "button", class: "button small", ...name }, icon("dice"));
  another.addEventListener("click", next);
  const view = field(id, "Seed", h("div", { class: "seed" }, input, another));
  const fault = () => !input.validity.valid && `Enter a whole number from 0 to ${max}.`;
  return { view, fault, read: () => seed };
}

/** Gives the picture the editor's room. A phone has too little for both. */
function enlargeButton() {
  const name = { "aria-label": "Enlarge the picture", title: "Enlarge the picture" };
  const toggle = h(
    "button",
    { type: "button", id: "enlarge", class: "button quiet small", ...name },
    icon("enlarge"),
  );
  toggle.ariaPressed = matchMedia("(max-width: 50rem), (max-height: 30rem)").matches;
  toggle.addEventListener("click", () => (toggle.ariaPressed = toggle.ariaPressed !== "true"));
  return toggle;
}

export function controlsView({ seed, controls }, redraw) {
  const dials = controls.map((control, index) => {
    const make = control.choices.every(Number.isFinite) ? slider : menu;
    return { name: control.name, ...make(`picture-control-${index}`, control, redraw) };
  });
  const seeder = seed && seedField(seed, redraw);
  const submit = h("button", { class: "button small" }, "Redraw");
  const form = h(
    "form",
    { class: "dials", onsubmit: (event) => (event.preventDefault(), redraw()) },
    seeder?.view,
    dials.map((dial) => dial.view),
    h("div", { class: "actions" }, submit, enlargeButton()),
  );
  return {
    form,
    fault: () => seeder?.fault(),
    read: () => ({
      seed: seeder?.read(),
      values: Object.fromEntries(dials.map((dial) => [dial.name, dial.read()])),
    }),
    setStale(isStale) {
      submit.classList.toggle("primary", isStale);
      submit.title = isStale ? "Your code has changed since this was drawn" : "";
    },
  };
}
