// The team's figures as the server last drew them, plus the entries that this device has not sent yet.

import { find, findAll } from "../js/dom.js";

/**
 * @typedef {{ id: number, version: number, number: string, label: string, role: string, about: string, remarks: string,
 *   awaits: string[], limit: number | null, tile: HTMLElement, drawn: { className: string, weight: string, word: string } }} Figure
 */

export class Figures {
  /** @type {Figure[]} */
  list = [];
  /** @type {Figure | undefined} */
  current;

  /** @param {() => import("./entries.js").SavedEntry[]} waiting */
  constructor(waiting) {
    this.waiting = waiting;
    this.read();
  }

  read() {
    this.list = findAll("[data-figure]").map((tile) => ({
      ...JSON.parse(tile.dataset.figure ?? ""),
      tile,
      drawn: { className: tile.className, weight: find("[data-weight]", tile).textContent, word: find("[data-word]", tile).textContent },
    }));
    // Another inspector's entries never change the current figure, because a reading may be half typed.
    this.current = this.byId(this.current?.id);
  }

  /** @param {number | string | undefined} id */
  byId(id) {
    return this.list.find((figure) => figure.id === Number(id));
  }

  /** The figures with this number, the next one first. @param {string} number @param {string} role Its first letters, if any. */
  numbered(number, role) {
    return this.#fromHere().filter((figure) => figure.number === number && figure.role.startsWith(role));
  }

  /** @param {number} by */
  step(by) {
    const at = this.current ? this.list.indexOf(this.current) : Math.min(-by, 0);
    return this.list.at((at + by) % this.list.length);
  }

  nextToWeigh() {
    return this.#fromHere().find((figure) => this.awaits(figure, "weight"));
  }

  /** @param {Figure} figure @param {string} check */
  awaits(figure, check) {
    let awaited = figure.awaits.includes(check);
    for (const { entry, check: done } of this.#waitingFor(figure)) {
      if (entry.action === "again") awaited = check !== "weight" || figure.limit !== null;
      else if (entry.action === "bench" || done === check) awaited = false;
    }
    return awaited;
  }

  draw() {
    for (const figure of this.list) {
      const waiting = this.#waitingFor(figure);
      const weighed = waiting.findLast((item) => item.check === "weight");
      const { tile, drawn } = figure;
      tile.className = waiting.length ? `figure waiting ${weighed?.tone === "bad" ? "bad" : ""}` : drawn.className;
      find("[data-weight]", tile).textContent = weighed?.weight ?? drawn.weight;
      find("[data-word]", tile).textContent = waiting.length ? (weighed?.tone === "bad" ? "Over, waiting" : "Waiting") : drawn.word;
      tile.ariaCurrent = figure === this.current ? "true" : null;
    }
  }

  #fromHere() {
    const after = this.current ? this.list.indexOf(this.current) + 1 : 0;
    return [...this.list.slice(after), ...this.list.slice(0, after)];
  }

  /** @param {Figure} figure */
  #waitingFor(figure) {
    const waiting = this.waiting();
    const undone = waiting.filter(({ entry }) => entry.action === "undo").map(({ entry }) => entry.check);
    return waiting.filter((item) => item.ids.includes(figure.id) && !undone.includes(item.entry.key));
  }
}
