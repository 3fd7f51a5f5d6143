// Keeps the scores on a public page live. It fills in [data-points], [data-status] and [data-progress]
// inside each [data-game], and looks for them afresh each time, so the page may redraw itself as it likes.

import { clockText } from "./time.js";

const WHILE_LIVE_MS = 3000;
const WHILE_QUIET_MS = 5000;
const PATIENCE_MS = 8000;
const OUT_OF_TOUCH_MS = 20000;

const url = document.querySelector("[data-live-scores]").dataset.liveScores;
let games = [];
let heardAt = Date.now();

function setText(element, text) {
  if (element && element.textContent !== String(text)) element.textContent = text;
}

function progress(game) {
  const age = Date.now() - heardAt;
  if (age > OUT_OF_TOUCH_MS) return "No connection";
  if (game.seconds_left === null) return game.progress;
  const passed = game.running ? Math.max(0, Math.floor(age / 1000)) : 0;
  return `${game.progress}, ${clockText(Math.max(0, game.seconds_left - passed))}`;
}

function progressIn(card, badge) {
  if (badge && !card.querySelector("[data-progress]")) {
    const line = document.createElement("span");
    line.dataset.progress = "";
    badge.after(" ", line);
  }
  return card.querySelector("[data-progress]");
}

function fill(card, game) {
  const badge = card.querySelector("[data-status]");
  card.toggleAttribute("data-live", game.live);
  badge?.classList.toggle("live", game.live);
  setText(badge, game.status);
  setText(progressIn(card, badge), game.live ? progress(game) : "");
  for (const side of ["home", "away"]) setText(card.querySelector(`[data-points="${side}"]`), game[side] ?? "");
}

// Cards that we have marked live are ours to follow to the end. The others are as the page drew them.
const followed = new WeakSet();
const NOT_BEING_PLAYED = { live: false, status: "Not played yet" };

function draw() {
  for (const card of document.querySelectorAll("[data-game]")) {
    const game = games.find((each) => String(each.game) === card.dataset.game);
    if (game?.live || card.hasAttribute("data-live")) followed.add(card);
    if (followed.has(card) && (game || card.hasAttribute("data-live"))) fill(card, game ?? NOT_BEING_PLAYED);
  }
}

let ticking = null;

async function poll() {
  if (!document.hidden) {
    try {
      const response = await fetch(url, { credentials: "omit", signal: AbortSignal.timeout?.(PATIENCE_MS) });
      if (!response.ok) throw new Error(response.statusText);
      [games, heardAt] = [(await response.json()).games, Date.now()];
      ticking ??= setInterval(draw, 500);
      draw();
    } catch {
      // The next poll tries again, and `progress` says so if that goes on.
    }
  }
  // A little chance keeps a hall full of phones from asking in step.
  const pause = games.some((game) => game.live) ? WHILE_LIVE_MS : WHILE_QUIET_MS;
  setTimeout(poll, pause * (0.8 + Math.random() * 0.4));
}

poll();
