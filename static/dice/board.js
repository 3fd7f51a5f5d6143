// Plays without reloading the page. The server draws every board; this only asks for the next one and swaps it in.

import { animate } from "./motion.js";

const STEP_MS = 1700;
const POLL_MS = 1500;
const SLOW_POLL_MS = 5000;
const POLLS_BEFORE_SLOWING = 80;
const DOUBLE_PRESS_MS = 450;

const page = document.documentElement;
let table = document.querySelector(".dice-table");
let timer;
let latest = 0;
let quietPolls = 0;
const toggled = new Map();

function warn(text) {
  table.querySelector("[data-warning]")?.remove();
  if (!text) return;
  const notice = Object.assign(document.createElement("p"), { className: "notice error", textContent: text });
  notice.dataset.warning = "";
  notice.setAttribute("role", "alert");
  table.querySelector(".controls").append(notice);
}

function tableIn(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content.querySelector(".dice-table");
}

function swap(next) {
  const before = table;
  const focused = before.contains(document.activeElement) ? document.activeElement : null;
  table = next;
  for (const details of table.querySelectorAll("details")) details.open = toggled.get(details.id) ?? details.open;
  before.replaceWith(table);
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
    const next = tableIn(await response.text());
    if (mine !== latest) return true;
    if (response.status >= 500) return false;
    if (response.status === 204) warn("");
    else if (next) swap(next);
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
  if (page.classList.contains("settling")) return;
  const body = new URLSearchParams(new FormData(form));
  body.set("call", event.submitter.value);
  page.classList.add("settling");
  form.ariaBusy = "true";
  const reached = await load(form.action, { method: "POST", body });
  form.ariaBusy = null;
  setTimeout(() => page.classList.remove("settling"), DOUBLE_PRESS_MS);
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

// A key that is held down presses once.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.closest("[data-move]")) event.preventDefault();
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
page.classList.add("scripted");
schedule();
