// Plays without reloading the page. The server draws every board; this only asks for the next one and swaps it in.

import { animate } from "./motion.js";

const STEP_MS = 1700;
const POLL_MS = 1500;
const SLOW_POLL_MS = 10_000;
const POLLS_BEFORE_SLOWING = 80;
const DOUBLE_PRESS_MS = 450;

let table = document.querySelector(".dice-table");
let timer;
let latest = 0;
let quietPolls = 0;
let swappedAt = -Infinity;
const toggled = new Map();

function warn(text) {
  table.querySelector("[data-warning]")?.remove();
  if (!text) return;
  const notice = Object.assign(document.createElement("p"), { className: "notice error", textContent: text });
  notice.dataset.warning = "";
  notice.setAttribute("role", "alert");
  table.querySelector(".controls").append(notice);
}

function swap(html) {
  const before = table;
  const focused = before.contains(document.activeElement) ? document.activeElement : null;
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  table = holder.content.querySelector(".dice-table");
  for (const details of table.querySelectorAll("details")) details.open = toggled.get(details.id) ?? details.open;
  before.replaceWith(table);
  swappedAt = performance.now();
  quietPolls = 0;
  history.replaceState(null, "", table.dataset.address);
  if (!("seatOpen" in table.dataset)) document.getElementById("open-seat")?.remove();
  if (focused) (document.getElementById(focused.id) ?? table.querySelector("[data-first]")).focus({ preventScroll: true });
  if (table.dataset.shown !== before.dataset.shown) animate(table, before);
  document.getElementById("said").textContent = table.dataset.said;
}

// Answers whether the server was reached. An answer that a later request has overtaken is dropped.
async function load(address, options = {}) {
  clearTimeout(timer);
  const mine = ++latest;
  try {
    const response = await fetch(address, { ...options, headers: { "X-Board": "1" }, signal: AbortSignal.timeout?.(10_000) });
    const html = await response.text();
    if (mine !== latest) return true;
    if (response.status >= 500) return false;
    if (response.status === 204) warn("");
    else if (html.includes("data-shown=")) swap(html);
    // The seat or the game is gone, or the page is too old to send from: the whole page will say which.
    else location.reload();
    return true;
  } catch {
    return mine !== latest;
  } finally {
    if (mine === latest) schedule();
  }
}

async function follow() {
  if (document.hidden) return;
  quietPolls += 1;
  const reached = await load(`?after=${table.dataset.shown}${"seatOpen" in table.dataset ? "&seat-open" : ""}`);
  if (!reached && !table.querySelector("[data-warning]")) warn("There is no connection. Still trying.");
}

function schedule() {
  clearTimeout(timer);
  if (table.dataset.next === "step") timer = setTimeout(follow, STEP_MS);
  if (table.dataset.next === "poll") timer = setTimeout(follow, quietPolls < POLLS_BEFORE_SLOWING ? POLL_MS : SLOW_POLL_MS);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-move]")) return;
  event.preventDefault();
  if (form.ariaBusy === "true" || performance.now() - swappedAt < DOUBLE_PRESS_MS) return;
  const body = new URLSearchParams(new FormData(form));
  body.set("call", event.submitter.value);
  form.ariaBusy = "true";
  const reached = await load(form.action, { method: "POST", body });
  form.ariaBusy = null;
  if (!reached) warn("No answer came. Try again: the same move is never rolled twice.");
});

document.addEventListener("click", async (event) => {
  const details = event.target.closest(".dice-table summary")?.parentElement;
  if (details) toggled.set(details.id, !details.open);
  const link = event.target.closest("a[data-board]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await load(link.href)) document.getElementById("board").scrollIntoView({ block: "nearest" });
  else warn("There is no connection. Try again.");
});

// With real dice, typing 3 and 5 picks those faces.
document.addEventListener("keydown", (event) => {
  const picks = [...table.querySelectorAll(".pick")];
  if (!picks.length || event.ctrlKey || event.metaKey || event.altKey || !event.target.closest(".controls")) return;
  const pick = picks.find((each) => !each.querySelector(":checked")) ?? picks[0];
  const face = [...pick.elements].find((input) => input.value === event.key);
  if (!face) return;
  if (pick === picks[0]) face.form.querySelectorAll(":checked").forEach((input) => (input.checked = false));
  face.checked = true;
  face.focus();
});

document.addEventListener("visibilitychange", () => table.dataset.next && follow());
document.documentElement.classList.add("scripted");
schedule();
