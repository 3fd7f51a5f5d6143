// Scrolls the TV view and keeps its screen on, because no one stands at the TV.

import { find, findAll } from "../js/dom.js";

const PAGE_MS = 9000;
const OVERLAP = 0.85;
const positions = new Map();

setInterval(() => {
  for (const column of findAll("[data-pages]")) {
    const last = column.scrollHeight - column.clientHeight;
    const at = positions.get(column.dataset.pages) ?? 0;
    const top = at >= last ? 0 : at + column.clientHeight * OVERLAP;
    positions.set(column.dataset.pages, top);
    column.scrollTo({ top });
  }
}, PAGE_MS);

function stayAwake() {
  // Browsers offer this on HTTPS only, and may still say no.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
stayAwake();
document.addEventListener("visibilitychange", stayAwake);

const button = find("[data-full-screen]");
const offerFullScreen = () => (button.hidden = !document.fullscreenEnabled || document.fullscreenElement !== null);
offerFullScreen();
document.addEventListener("fullscreenchange", offerFullScreen);
button.addEventListener("click", () => document.documentElement.requestFullscreen());
