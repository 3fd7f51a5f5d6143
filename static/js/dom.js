// Finding and filling in the parts of a page.

/**
 * An element that the page must have. A missing one is a mistake in a template, so this throws.
 * @type {<T extends Element = HTMLElement>(selector: string, root?: ParentNode) => T}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {never} */ (element);
}

/** @type {<T extends Element = HTMLElement>(selector: string, root?: ParentNode) => T[]} */
export const findAll = (selector, root = document) => /** @type {never} */ ([...root.querySelectorAll(selector)]);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const targetOf = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, properties?: Partial<HTMLElementTagNameMap[K]>) => HTMLElementTagNameMap[K]} */
export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {string} html */
export const parseHtml = (html) => new DOMParser().parseFromString(html, "text/html");

/** Skips unchanged text, which a screen reader would say again. @param {Element | null} element @param {string | number} text */
export function setText(element, text) {
  if (element && element.textContent !== String(text)) element.textContent = String(text);
}

/** @param {string} text */
export function errorNotice(text) {
  const notice = create("p", { className: "notice error", textContent: text });
  notice.setAttribute("role", "alert");
  return notice;
}

/**
 * Listens on the document, so that it also hears forms that are swapped in later.
 * @param {string} selector
 * @param {(event: SubmitEvent, form: HTMLFormElement, button: HTMLButtonElement | null) => unknown} listener
 * @param {AddEventListenerOptions} [options]
 */
export function onSubmit(selector, listener, options) {
  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (form instanceof HTMLFormElement && form.matches(selector)) listener(event, form, /** @type {HTMLButtonElement | null} */ (submitter));
  }, options);
}
