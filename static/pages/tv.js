// Nobody stands at the TV to scroll it or wake it.

const PAGE_MS = 9000;
const OVERLAP = 0.85;
const pages = new Map();

setInterval(() => {
  for (const column of document.querySelectorAll("[data-pages]")) {
    const last = column.scrollHeight - column.clientHeight;
    const at = pages.get(column.dataset.pages) ?? 0;
    const top = at >= last ? 0 : at + column.clientHeight * OVERLAP;
    pages.set(column.dataset.pages, top);
    column.scrollTo({ top });
  }
}, PAGE_MS);

function stayAwake() {
  // Browsers offer this on HTTPS only, and may still say no.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
stayAwake();
document.addEventListener("visibilitychange", stayAwake);

const button = document.querySelector("[data-full-screen]");
const offer = () => (button.hidden = !document.fullscreenEnabled || document.fullscreenElement !== null);
offer();
document.addEventListener("fullscreenchange", offer);
button.addEventListener("click", () => document.documentElement.requestFullscreen());
