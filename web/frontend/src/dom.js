/**
 * Builds an element from "tag.class.class", its attributes if it has any, and its children.
 * Strings become text, never markup; null and false are left out. Attributes named `on…` are
 * listeners.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(" ").trim();
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children, taking them as `h` does. If one of them had the focus, it goes to
 * the nearest box that can hold it, so that the keyboard keeps its place.
 */
export function fill(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  if (hadFocus) element.closest("[tabindex]")?.focus({ preventScroll: true });
  return element;
}

/** Fills it only if that changes it, since a click on one of its links may be under way. */
export function update(element, children) {
  const isSame = (child, index) => child.isEqualNode(element.children[index]);
  if (children.length !== element.children.length || !children.every(isSame)) {
    fill(element, children);
  }
}

/** @returns {any} since only the templates know which kind of element it is. */
export const byId = (id) => document.getElementById(id);

/** @returns {any[]} */
export const all = (selector) => [...document.querySelectorAll(selector)];

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, ...children);
}

/** One of the symbols in templates/parts/icons.html. */
export function icon(name) {
  const symbol = svg("use", { href: `#icon-${name}` });
  return svg("svg", { class: "icon", "aria-hidden": "true" }, symbol);
}

export function button(label, onclick, look = "") {
  return h(`button.button.${look}`, { type: "button", onclick }, label);
}

export function iconButton(symbol, label, onclick, look = "") {
  const attributes = { type: "button", "aria-label": label, title: label, onclick };
  return h(`button.button.${look}`, attributes, icon(symbol));
}

const overflowWatcher = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const overflows =
      target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
    if (overflows) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

/** Lets the keyboard reach a box for as long as it has to scroll. */
export function scrollable(element) {
  overflowWatcher.observe(element);
  return element;
}
