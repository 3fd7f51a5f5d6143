// The page marks its parts with data attributes, and these fill them in. Text is only ever set as text.

export const part = (name) => document.querySelector(`[data-part="${name}"]`);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

export function write(texts, root = document) {
  for (const element of all("[data-text]", root)) {
    const text = texts[element.dataset.text];
    if (text !== undefined && element.textContent !== String(text)) element.textContent = text;
  }
}

// data-when="keeps !over" shows an element while `keeps` holds and `over` does not. data-enabled is alike.
export function toggle(flags) {
  const holds = (words) => words.split(" ").every((word) => word.startsWith("!") !== !!flags[word.replace("!", "")]);
  for (const element of all("[data-when]")) element.toggleAttribute("hidden", !holds(element.dataset.when));
  for (const element of all("[data-enabled]")) element.toggleAttribute("disabled", !holds(element.dataset.enabled));
}

export function fromTemplate(name, texts) {
  const element = part(name).content.firstElementChild.cloneNode(true);
  write(texts, element);
  return element;
}

// A thumb that bounces must not score twice, or press whatever has just appeared in the same place.
export function onPress(selector, action, bounceMs = 400) {
  let last = null;
  document.addEventListener("click", (event) => {
    const button = event.target.closest(selector);
    if (!button) return;
    const press = { at: performance.now(), x: event.clientX, y: event.clientY, button };
    const bounced = last && press.at - last.at < bounceMs && samePlace(press, last);
    if (bounced) return;
    last = press;
    action(button);
  });
}

function samePlace(one, other) {
  const byKeyboard = !one.x && !one.y;
  return one.button === other.button || (!byKeyboard && Math.hypot(one.x - other.x, one.y - other.y) < 24);
}
