// Sound, vibration and a flash when time is up, and a screen that stays on. A browser may lack any of them.

import { recall, remember } from "./storage.js";

// Each signal is a pitch, and milliseconds on, off, on.
const SIGNALS = {
  step: { hertz: 880, pattern: [140, 70, 140] },
  end: { hertz: 587, pattern: [650] },
  horn: { hertz: 294, pattern: [700, 150, 700, 150, 1100] },
};
const FLASH_MS = 700;
let audio = null;
let awake = null;

export const soundIsOn = () => recall("sound", true);

export function switchSound() {
  remember("sound", !soundIsOn());
  if (soundIsOn()) signal("step");
}

export function signal(name) {
  const { hertz, pattern } = SIGNALS[name];
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(pattern);
  if (audio?.state === "running" && soundIsOn()) sound(hertz, pattern);
  document.body.classList.add("time-up");
  setTimeout(() => document.body.classList.remove("time-up"), FLASH_MS);
}

function sound(hertz, pattern) {
  const tone = new OscillatorNode(audio, { type: "square", frequency: hertz });
  const volume = new GainNode(audio, { gain: 0 });
  let at = audio.currentTime;
  pattern.forEach((ms, index) => {
    volume.gain.setValueAtTime(index % 2 ? 0 : 0.4, at);
    at += ms / 1000;
  });
  tone.connect(volume).connect(audio.destination);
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
