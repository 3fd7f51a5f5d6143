// Plays without reloading the page. The server draws every board; this only asks for the next one and swaps it in.

import { errorNotice, find, findAll, onSubmit, targetOf } from "../js/dom.js";
import { Poller } from "../js/poll.js";
import { fieldsOf, requestPage } from "../js/request.js";
import { swap } from "../js/swap.js";
import { animate } from "./motion.js";

const STEP_MS = 1700;
const POLL_MS = 1500;
const SLOW_POLL_MS = 5000;
const POLLS_BEFORE_SLOWING = 80;
const DOUBLE_PRESS_MS = 450;

const page = document.documentElement;
const poller = new Poller({ task: loadNextMove, pauseMs });
/** Whether the player last opened or closed each <details>, by id. @type {Map<string, boolean>} */
const opened = new Map();
let table = find(".dice-table");
let latestRequest = 0;
let quietPolls = 0;

/** @param {string} text Empty removes the warning. */
function warn(text) {
  table.querySelector("[data-warning]")?.remove();
  if (!text) return;
  const notice = errorNotice(text);
  notice.dataset.warning = "";
  find(".controls", table).append(notice);
}

/** @param {HTMLElement} next */
function show(next) {
  const before = table;
  table = next;
  for (const details of table.querySelectorAll("details")) details.open = opened.get(details.id) ?? details.open;
  swap(before, table, { fallbackFocus: ".dice-table [data-first]" });
  quietPolls = 0;
  history.replaceState(null, "", table.dataset.address);
  if (!("seatOpen" in table.dataset)) document.getElementById("open-seat")?.remove();
  if (table.dataset.shown !== before.dataset.shown) animate(table, before);
  find("#said").textContent = table.dataset.said ?? "";
}

/**
 * Returns false if no answer came. An answer is ignored if a later request has been made since.
 * @param {string} address @param {URLSearchParams | FormData} [fields]
 */
async function load(address, fields) {
  poller.cancel();
  const request = ++latestRequest;
  const { trouble, data } = await requestPage(address, { fields, headers: { "X-Board": "1" }, mustHave: ".dice-table" });
  if (request !== latestRequest) return true;
  const next = data?.querySelector(".dice-table");
  if (next instanceof HTMLElement) show(next);
  else if (!trouble) warn("");
  // The seat or the game is gone, and the whole page will say which.
  else if (trouble !== "offline") location.reload();
  poller.schedule();
  return trouble !== "offline";
}

async function loadNextMove() {
  quietPolls += 1;
  const answered = await load(`?after=${table.dataset.shown}${"seatOpen" in table.dataset ? "&seat-open" : ""}`);
  if (!answered && !table.querySelector("[data-warning]")) warn("There is no connection. Still trying.");
}

function pauseMs() {
  if (table.dataset.next === "step") return STEP_MS;
  if (table.dataset.next === "poll") return quietPolls < POLLS_BEFORE_SLOWING ? POLL_MS : SLOW_POLL_MS;
  return null;
}

onSubmit("[data-move]", async (event, form, button) => {
  event.preventDefault();
  if (page.classList.contains("settling")) return;
  page.classList.add("settling");
  form.ariaBusy = "true";
  const answered = await load(form.action, fieldsOf(form, button));
  form.ariaBusy = null;
  setTimeout(() => page.classList.remove("settling"), DOUBLE_PRESS_MS);
  if (!answered) warn("No answer came. Try again: the same move is never rolled twice.");
});

document.addEventListener("click", async (event) => {
  const details = targetOf(event, ".dice-table summary")?.parentElement;
  if (details) opened.set(details.id, !details.hasAttribute("open"));
  const address = targetOf(event, "a[data-board]")?.getAttribute("href");
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await load(address)) find("#board").scrollIntoView({ block: "nearest" });
  else warn("There is no connection. Try again.");
});

// Holding Enter down makes only one move.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && targetOf(event, "[data-move]")) event.preventDefault();
});

// With real dice, typing 3 and 5 picks those faces.
document.addEventListener("keydown", (event) => {
  const dice = findAll(".pick", table);
  if (!dice.length || event.ctrlKey || event.metaKey || event.altKey || !targetOf(event, ".controls")) return;
  const die = dice.find((each) => !each.querySelector(":checked")) ?? dice[0];
  const face = [...die.querySelectorAll("input")].find((input) => input.value === event.key);
  if (!face) return;
  if (die === dice[0]) face.form?.querySelectorAll("input").forEach((input) => (input.checked = false));
  face.checked = true;
  face.focus();
});

page.classList.add("scripted");
poller.schedule();
