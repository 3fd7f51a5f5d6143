// What a device remembers, as JSON. Where storage is blocked or full, a value lasts until the page is closed.

export class Store {
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();

  /** @param {string} prefix @param {"localStorage" | "sessionStorage"} area */
  constructor(prefix, area = "localStorage") {
    this.prefix = prefix;
    this.area = area;
  }

  /** @template T @param {string} name @param {T} fallback @returns {T} */
  get(name, fallback) {
    if (this.#unsaved.has(name)) return /** @type {T} */ (this.#unsaved.get(name) ?? fallback);
    try {
      return JSON.parse(window[this.area].getItem(this.prefix + name) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** @param {string} name @param {unknown} value Null removes it. */
  set(name, value) {
    try {
      if (value === null) window[this.area].removeItem(this.prefix + name);
      else window[this.area].setItem(this.prefix + name, JSON.stringify(value));
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, value);
    }
  }

  savedNames() {
    try {
      const keys = Object.keys(window[this.area]).filter((key) => key.startsWith(this.prefix));
      return keys.map((key) => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }

  get survivesReload() {
    return this.#unsaved.size === 0;
  }
}
