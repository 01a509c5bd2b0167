import { all, byId } from "../dom.js";

/**
 * Runs a tab list from the `tabs` macro in templates/parts/macros.html.
 * It fires an event named after a tab each time that tab is shown.
 */
export class Tabs extends EventTarget {
  #tabs;

  constructor(id) {
    super();
    this.#tabs = all(`#${id} [role=tab]`);
    for (const [index, tab] of this.#tabs.entries()) {
      tab.addEventListener("click", () => this.show(tab.dataset.name));
      tab.addEventListener("keydown", (event) => this.#move(event, index));
    }
  }

  show(name, { focus = false } = {}) {
    for (const tab of this.#tabs) {
      const isChosen = tab.dataset.name === name;
      tab.setAttribute("aria-selected", isChosen);
      tab.tabIndex = isChosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls")).hidden = !isChosen;
      if (isChosen) showSideOf(tab);
      if (isChosen && focus) tab.focus();
    }
    this.dispatchEvent(new Event(name));
  }

  isShowing(name) {
    return byId(`panel-${name}`)?.hidden === false;
  }

  #move(event, index) {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.show(this.#tabs.at(target % this.#tabs.length).dataset.name, { focus: true });
  }
}

/** A phone shows one side of the workspace at a time. */
export function showSideOf(element) {
  byId(`show-${element.closest("[data-side]").dataset.side}`).checked = true;
}
