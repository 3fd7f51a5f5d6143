// The screen marks its parts with data attributes, and these functions fill them in. Text is only ever set as text.

import { find, findAll, setText, targetOf } from "../js/dom.js";

/** @type {<T extends Element = HTMLElement>(name: string) => T} */
export const part = (name) => find(`[data-part="${name}"]`);

/** Fills in each data-text="name". @param {Record<string, string | number | undefined>} texts @param {ParentNode} root */
export function write(texts, root = document) {
  for (const element of findAll("[data-text]", root)) {
    const text = texts[element.dataset.text ?? ""];
    if (text !== undefined) setText(element, text);
  }
}

/**
 * data-when="keeps !over" shows an element while the flag `keeps` is on and `over` is off. data-enabled works the same way.
 * @param {Record<string, unknown>} flags
 */
export function applyFlags(flags) {
  const holds = (words = "") => words.split(" ").every((word) => word.startsWith("!") !== !!flags[word.replace("!", "")]);
  for (const element of findAll("[data-when]")) element.toggleAttribute("hidden", !holds(element.dataset.when));
  for (const element of findAll("[data-enabled]")) element.toggleAttribute("disabled", !holds(element.dataset.enabled));
}

/** @param {string} name @param {Record<string, string | undefined>} texts */
export function fromTemplate(name, texts) {
  const element = document.importNode(find("*", /** @type {HTMLTemplateElement} */ (part(name)).content), true);
  write(texts, element);
  return element;
}

/**
 * Ignores a double tap, which must not score twice or press whatever has just appeared in the same place.
 * @param {string} selector @param {(button: HTMLElement) => void} action
 */
export function onPress(selector, action, doubleTapMs = 400) {
  /** @type {{ at: number, x: number, y: number, button: HTMLElement } | undefined} */
  let last;
  document.addEventListener("click", (event) => {
    const button = targetOf(event, selector);
    if (!button) return;
    const press = { at: performance.now(), x: event.clientX, y: event.clientY, button };
    if (last && press.at - last.at < doubleTapMs) {
      const byKeyboard = !press.x && !press.y;
      if (button === last.button || (!byKeyboard && Math.hypot(press.x - last.x, press.y - last.y) < 24)) {
        // This keeps it from sending a form or following a link.
        event.preventDefault();
        return;
      }
    }
    last = press;
    action(button);
  });
}
