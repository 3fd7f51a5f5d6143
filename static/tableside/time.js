// The server's time, as well as this phone can tell it. Every clock is read from it; none counts ticks.

import { recall, remember } from "./storage.js";

export class SharedTime {
  constructor(name) {
    this.name = name;
    this.offset = recall(name, 0);
    this.last = { wall: Date.now(), steady: performance.now() };
  }

  now() {
    const reading = { wall: Date.now(), steady: performance.now() };
    const jump = reading.wall - this.last.wall - (reading.steady - this.last.steady);
    this.last = reading;
    // A jump back means that the phone's time was changed. A jump forward may be a locked phone, so it stands.
    if (jump < -1000) this.shift(-jump);
    return Math.round(reading.wall + this.offset);
  }

  // The server read its clock somewhere between our asking and its answer. Move no further than that proves.
  agreeWith(serverTime, askedAt) {
    const answeredAt = this.now();
    if (serverTime > answeredAt) this.shift(serverTime - answeredAt);
    else if (serverTime < askedAt) this.shift(serverTime - Math.min(askedAt, answeredAt));
  }

  shift(ms) {
    this.offset += ms;
    remember(this.name, this.offset);
  }
}

export const wholeSeconds = (ms) => Math.ceil(ms / 1000);

export const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function msLeft(clock, now) {
  if (clock.runs_from === null) return clock.left_ms;
  return Math.max(0, clock.left_ms - Math.max(0, now - clock.runs_from));
}
