// Reading and writing a clock.

/** @param {number} ms */
export const wholeSeconds = (ms) => Math.ceil(ms / 1000);

/** @param {number} seconds */
export const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {import("./types.js").GameClock} clock @param {number} now */
export function msLeft(clock, now) {
  if (clock.runs_from === null) return clock.left_ms;
  return Math.max(0, clock.left_ms - Math.max(0, now - clock.runs_from));
}
