// Puts newly drawn HTML from the server in place of the old, without losing the reader's place.

/**
 * The focus moves to the element with the same id or link, or else to `fallbackFocus`.
 * The element that `anchor` selects stays where it is on the screen.
 * @param {Element} old @param {Element} fresh @param {{ fallbackFocus?: string, anchor?: string }} [options]
 */
export function swap(old, fresh, { fallbackFocus, anchor } = {}) {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const anchorTop = () => (anchor ? document.querySelector(anchor)?.getBoundingClientRect().top : undefined);
  const before = anchorTop();
  old.replaceWith(fresh);
  const after = anchorTop();
  if (before !== undefined && after !== undefined) scrollBy(0, after - before);
  if (!focused) return;
  const href = focused.getAttribute("href");
  const next =
    document.getElementById(focused.id) ||
    (href && fresh.querySelector(`[href="${CSS.escape(href)}"]`)) ||
    (fallbackFocus && document.querySelector(fallbackFocus));
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** Keeps the element itself, as a live region needs in order to be read aloud. @param {Element} old @param {Element} fresh */
export const swapContents = (old, fresh) => old.replaceChildren(...fresh.childNodes);
