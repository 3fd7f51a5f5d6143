// The team's figures: as the server last drew them, with what still waits on this device laid over.

export class Figures {
  list = [];
  current = undefined;

  constructor(waiting) {
    this.waiting = waiting;
    this.read();
  }

  read() {
    this.list = [...document.querySelectorAll("[data-figure]")].map((tile) => ({
      ...JSON.parse(tile.dataset.figure),
      tile,
      drawn: { className: tile.className, weight: part(tile, "weight").textContent, word: part(tile, "word").textContent },
    }));
    // News from another inspector never moves this one to another figure: a reading may be half typed.
    this.current = this.byId(this.current?.id);
  }

  byId(id) {
    return this.list.find((figure) => figure.id === Number(id));
  }

  // The next with this number, since a number can be on both sides.
  numbered(label) {
    return this.#fromHere().find((figure) => figure.label === label);
  }

  step(by) {
    const at = this.current ? this.list.indexOf(this.current) : Math.min(-by, 0);
    return this.list.at((at + by) % this.list.length);
  }

  nextToWeigh() {
    return this.#fromHere().find((figure) => this.awaits(figure, "weight"));
  }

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
      part(tile, "weight").textContent = weighed?.weight ?? drawn.weight;
      part(tile, "word").textContent = waiting.length ? (weighed?.tone === "bad" ? "Over, waiting" : "Waiting") : drawn.word;
      tile.ariaCurrent = figure === this.current ? "true" : null;
    }
  }

  #fromHere() {
    const after = this.list.indexOf(this.current) + 1;
    return [...this.list.slice(after), ...this.list.slice(0, after)];
  }

  #waitingFor(figure) {
    const waiting = this.waiting();
    const undone = waiting.filter(({ entry }) => entry.action === "undo").map(({ entry }) => entry.check);
    return waiting.filter((item) => item.ids.includes(figure.id) && !undone.includes(item.entry.key));
  }
}

function part(tile, name) {
  return tile.querySelector(`[data-${name}]`);
}
