// Redraws the [data-pulse] part of a page whenever the server's stamp for it changes.

const EVERY_MS = 3000;
const PATIENCE_MS = 8000;
const FAILURES_TOLERATED = 2;
let failures = 0;

async function read(url, options) {
  const response = await fetch(url, { ...options, cache: "no-store", signal: AbortSignal.timeout?.(PATIENCE_MS) });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

async function refresh() {
  const part = document.querySelector("[data-pulse]");
  if ((await read(part.dataset.pulse, { credentials: "omit" })) === part.dataset.stamp) return;
  const page = new DOMParser().parseFromString(await read(`${location.pathname}?part`), "text/html");
  const fresh = page.querySelector("[data-pulse]");
  // A hotspot's sign-in page answers too.
  if (!fresh) throw new Error("not our page");
  const focused = part.contains(document.activeElement) && document.activeElement.getAttribute("href");
  part.replaceWith(fresh);
  if (focused) fresh.querySelector(`[href="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

async function poll() {
  if (!document.hidden) {
    failures = await refresh().then(() => 0, () => failures + 1);
    document.querySelector("[data-out-of-touch]")?.toggleAttribute("hidden", failures <= FAILURES_TOLERATED);
  }
  // A little chance keeps a hall full of phones from asking in step.
  setTimeout(poll, EVERY_MS * (0.8 + Math.random() * 0.4));
}

setTimeout(poll, EVERY_MS);
