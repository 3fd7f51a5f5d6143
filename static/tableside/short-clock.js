// The short clocks. They run on this phone alone, from the sequences that came with the page.

import { onPress, part, write } from "./parts.js";
import { LATEST_SIGNAL_MS, signal } from "./signals.js";
import { store } from "./storage.js";
import { wholeSeconds } from "./time.js";

/** @import { ClockStep, Rules } from "./types.js" */
/** @typedef {{ key: string, index: number, since: number, timeoutUntil?: number, heldAt?: number }} Run */

const SHOW_TIME_UP_MS = 3000;
const HURRY_SECONDS = 5;

/**
 * The step that a run is on now. A step that ran out starts the next, so a locked phone catches up.
 * @param {Run} run @param {ClockStep[]} steps @param {number} now
 */
function read(run, steps, now) {
  let { index, since } = run;
  let late = null;
  for (;;) {
    const step = steps[index];
    const until = since + step.seconds * 1000;
    if (now < until) return { index, since, step, late, msLeft: Math.min(until - now, step.seconds * 1000) };
    if (!step.runs_on || index === steps.length - 1) return { index, since: until, step, late: step, over: true };
    [index, since, late] = [index + 1, until, step];
  }
}

export class ShortClock {
  #signaledAt = 0;
  /** When the game's latest timeout ends. @type {number | null} */
  timeoutUntil = null;

  /** @param {string} name @param {Rules} rules @param {import("./server-time.js").ServerTime} time */
  constructor(name, { sequences, timeout_ms }, time) {
    this.name = name;
    this.sequences = sequences;
    this.timeoutMs = timeout_ms;
    this.time = time;
    const saved = store.get(name, /** @type {Run | null} */ (null));
    this.run = saved && sequences[saved.key]?.steps[saved.index] ? saved : null;
    onPress("[data-sequence], [data-short]", (button) => this.press(button.dataset));
  }

  /** @param {DOMStringMap} data */
  press({ sequence, short }) {
    const before = this.run?.key;
    if (sequence) this.begin(sequence);
    else if (short === "next" && this.run) this.nextStep(this.run);
    else this.begin(null);
    this.draw();
    const focus = this.run ? part("short-next") : document.querySelector(`[data-sequence="${before}"]`);
    if (focus instanceof HTMLElement) focus.focus({ preventScroll: true });
  }

  /** @param {string | null} key Null stops the clock. */
  begin(key, index = 0) {
    this.run = key ? { key, index, since: this.time.now() } : null;
    store.set(this.name, this.run);
  }

  /** @param {Run} run */
  nextStep(run) {
    const { steps } = this.sequences[run.key];
    const { index, over } = read(run, steps, run.heldAt ?? this.time.now());
    this.begin(over || index === steps.length - 1 ? null : run.key, index + 1);
  }

  /** A timeout holds a run, which goes on from there when the timeout is over. @param {Run} run @param {number} now */
  holdForTimeout(run, now) {
    const until = this.timeoutUntil;
    const before = JSON.stringify(run);
    if (run.heldAt === undefined && until && until > run.since && until !== run.timeoutUntil) {
      Object.assign(run, { timeoutUntil: until, heldAt: Math.max(run.since, until - this.timeoutMs) });
    }
    if (run.heldAt !== undefined && run.timeoutUntil && (until !== run.timeoutUntil || now >= run.timeoutUntil)) {
      Object.assign(run, { since: run.since + Math.min(now, run.timeoutUntil) - run.heldAt, heldAt: undefined });
    }
    if (JSON.stringify(run) !== before) store.set(this.name, run);
  }

  draw() {
    const now = this.time.now();
    if (this.run) this.holdForTimeout(this.run, now);
    const reading = this.run && read(this.run, this.sequences[this.run.key].steps, this.run.heldAt ?? now);
    if (reading?.over && now - reading.since > SHOW_TIME_UP_MS) this.begin(null);
    part("short-clock").hidden = !this.run;
    part("sequences").hidden = !!this.run;
    if (!this.run || !reading) return;
    this.show(reading, this.sequences[this.run.key].steps[reading.index + 1]);
    if (reading.late && this.#signaledAt !== reading.since && now - reading.since < LATEST_SIGNAL_MS) {
      this.#signaledAt = reading.since;
      signal(reading.over ? "end" : "step");
    }
  }

  /** @param {ReturnType<typeof read>} reading @param {ClockStep | undefined} next */
  show({ step, late, over, msLeft = 0 }, next) {
    const coming = next && !over ? `Next: ${next.label}` : "";
    const seconds = wholeSeconds(msLeft);
    write({
      "short.step": step.label,
      "short.seconds": over ? "Time" : seconds,
      "short.note": this.run?.heldAt && !over ? "Held for the timeout" : late?.if_late || coming,
      "short.button": over ? "OK" : step.button,
    });
    part("short-bar").setAttribute("value", String(msLeft / (step.seconds * 1000)));
    part("short-clock").dataset.state = over ? "over" : seconds <= HURRY_SECONDS ? "hurry" : "running";
  }
}
