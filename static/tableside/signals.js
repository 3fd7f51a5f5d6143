// Sound, vibration and a flash when time is up, and a screen that stays on. A browser may lack any of them.

import { store } from "./storage.js";

/** A pitch, and milliseconds on, off, on. @type {Record<string, { hertz: number, pattern: number[] }>} */
const SIGNALS = {
  step: { hertz: 880, pattern: [140, 70, 140] },
  end: { hertz: 587, pattern: [650] },
  horn: { hertz: 294, pattern: [700, 150, 700, 150, 1100] },
};
const FLASH_MS = 700;
/** A phone that wakes up later than this after a clock ran out stays silent. */
export const LATEST_SIGNAL_MS = 2000;
/** @type {AudioContext | undefined} */
let audio;
/** @type {WakeLockSentinel | null} */
let awake = null;

export const soundIsOn = () => store.get("sound", true);

export function toggleSound() {
  store.set("sound", !soundIsOn());
  if (soundIsOn()) signal("step");
}

/** @param {string} name */
export function signal(name) {
  const { hertz, pattern } = SIGNALS[name];
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(pattern);
  if (audio?.state === "running" && soundIsOn()) sound(audio, hertz, pattern);
  document.body.classList.add("time-up");
  setTimeout(() => document.body.classList.remove("time-up"), FLASH_MS);
}

/** @param {AudioContext} context @param {number} hertz @param {number[]} pattern */
function sound(context, hertz, pattern) {
  const tone = new OscillatorNode(context, { type: "square", frequency: hertz });
  const volume = new GainNode(context, { gain: 0 });
  let at = context.currentTime;
  pattern.forEach((ms, index) => {
    volume.gain.setValueAtTime(index % 2 ? 0 : 0.4, at);
    at += ms / 1000;
  });
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(at);
}

export const canStayAwake = () => "wakeLock" in navigator;

async function stayAwake() {
  if (!canStayAwake() || document.hidden || (awake && !awake.released)) return;
  awake = await navigator.wakeLock.request("screen").catch(() => null);
}

export function prepareSignals() {
  // Browsers allow sound only after a touch, and take it and the wake lock away when the phone is locked.
  document.addEventListener("click", () => {
    if (window.AudioContext) audio ??= new AudioContext();
    audio?.resume().catch(() => {});
    stayAwake();
  });
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}
