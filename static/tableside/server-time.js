// The server's time, as well as this phone can tell it. Every clock is read from it; none counts ticks.

import { store } from "./storage.js";

export class ServerTime {
  /** @param {string} name Where the offset from the phone's own clock is saved. */
  constructor(name) {
    this.name = name;
    this.offset = store.get(name, 0);
    this.last = { wall: Date.now(), steady: performance.now() };
  }

  now() {
    const reading = { wall: Date.now(), steady: performance.now() };
    const jump = reading.wall - this.last.wall - (reading.steady - this.last.steady);
    this.last = reading;
    // A jump back means that the phone's time was changed. A jump forward is accepted: the phone may have been locked.
    if (jump < -1000) this.shift(-jump);
    return Math.round(reading.wall + this.offset);
  }

  /**
   * The server read its clock between the request and the answer, so this moves only as far as needed to fit that.
   * @param {number} serverTime @param {number} askedAt
   */
  agreeWith(serverTime, askedAt) {
    const answeredAt = this.now();
    if (serverTime > answeredAt) this.shift(serverTime - answeredAt);
    else if (serverTime < askedAt) this.shift(serverTime - Math.min(askedAt, answeredAt));
  }

  /** @param {number} ms */
  shift(ms) {
    this.offset += ms;
    store.set(this.name, this.offset);
  }
}
