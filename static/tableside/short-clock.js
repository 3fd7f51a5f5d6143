// The short clocks. They run on this phone alone, from the sequences that the server handed over.

import { onPress, part, write } from "./dom.js";
import { signal } from "./signals.js";
import { recall, remember } from "./storage.js";
import { wholeSeconds } from "./time.js";

const SHOW_TIME_UP_MS = 3000;
const STILL_NEWS_MS = 2000;
const HURRY_SECONDS = 5;

// Where a run has got to by now: steps that ran out lead on to the next, so a locked phone catches up.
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
  constructor(name, sequences, time) {
    Object.assign(this, { name, sequences, time, run: recall(name), signalled: null });
    if (!sequences[this.run?.key]?.steps[this.run.index]) this.run = null;
    onPress("[data-sequence], [data-short]", (button) => this.press(button.dataset));
  }

  press({ sequence, short }) {
    const before = this.run?.key;
    if (sequence) this.begin(sequence, 0);
    else if (short === "next" && this.run) this.handOver();
    else this.begin(null);
    this.draw();
    const focus = this.run ? part("short-next") : document.querySelector(`[data-sequence="${before}"]`);
    focus?.focus({ preventScroll: true });
  }

  begin(key, index) {
    this.run = key && { key, index, since: this.time.now() };
    remember(this.name, this.run);
  }

  handOver() {
    const { steps } = this.sequences[this.run.key];
    const { index, over } = read(this.run, steps, this.time.now());
    this.begin(over || index === steps.length - 1 ? null : this.run.key, index + 1);
  }

  draw() {
    const now = this.time.now();
    const sequence = this.run && this.sequences[this.run.key];
    const reading = sequence && read(this.run, sequence.steps, now);
    if (reading?.over && now - reading.since > SHOW_TIME_UP_MS) this.begin(null);
    part("short-clock").hidden = !this.run;
    part("sequences").hidden = !!this.run;
    if (!this.run) return;
    this.show(sequence, reading);
    if (reading.late && this.signalled !== reading.since && now - reading.since < STILL_NEWS_MS) {
      this.signalled = reading.since;
      signal(reading.over ? "end" : "step");
    }
  }

  show(sequence, { index, step, late, over, msLeft = 0 }) {
    const next = sequence.steps[index + 1];
    const coming = next && !over ? `Next: ${next.label}` : "";
    const seconds = wholeSeconds(msLeft);
    write({
      "short.step": step.label,
      "short.seconds": over ? "Time" : seconds,
      "short.note": late?.if_late || coming,
      "short.button": over ? "OK" : step.button,
    });
    part("short-bar").value = msLeft / (step.seconds * 1000);
    part("short-clock").dataset.state = over ? "over" : seconds <= HURRY_SECONDS ? "hurry" : "running";
  }
}
