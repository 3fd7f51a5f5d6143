// The weigh-in station. A reading is tied to its figure in the keystroke that ends it, and nothing waits for the
// network: that is why a scale can type as fast as it likes.

import { buzz, replaceParts, showConnection, showCurrent, showLatest, showRefused } from "./display.js";
import { Figures } from "./figures.js";
import { Outbox, safely } from "./outbox.js";
import { grams, isLikely, preview, written } from "./scale.js";

const POLL_MS = 3000;
const panel = document.getElementById("scale");
const box = document.getElementById("reading");
const keepButton = panel.querySelector("[data-command=keep]");
const url = panel.dataset.sync;
const outbox = new Outbox(box.form.csrfmiddlewaretoken.value);
const figures = new Figures(() => outbox.waiting(url));
const undoable = [];
let { stamp } = panel.dataset;
let latest, doubted, trouble, timer;
let syncing = false;

function draw() {
  figures.draw();
  showCurrent(figures.current, figures.nextToWeigh());
  showConnection(outbox.waiting(url).length, trouble);
  showRefused(outbox.refused(url), (item) => {
    outbox.drop(item);
    draw();
    box.focus();
  });
  keepButton.hidden = !doubted;
}

function choose(figure) {
  figures.current = figure;
  doubted = undefined;
  safely(() => sessionStorage.setItem(url, figure?.id));
  draw();
}

function complain(text) {
  latest = undefined;
  showLatest({ tone: "warn", text });
  buzz();
}

async function sync() {
  if (syncing) return;
  syncing = true;
  clearTimeout(timer);
  const answer = await outbox.exchange(url, stamp);
  trouble = answer.trouble;
  if (answer.html) {
    stamp = replaceParts(answer.html) ? answer.stamp : "";
    figures.read();
  }
  for (const receipt of answer.receipts ?? []) showReceipt(receipt);
  draw();
  if (!trouble && !outbox.waiting(url).length) await outbox.sendTheRest(url);
  syncing = false;
  timer = setTimeout(sync, !trouble && outbox.waiting(url).length ? 0 : POLL_MS);
}

function showReceipt({ key, saved, failed, text }) {
  if (!saved) buzz();
  if (key !== latest?.entry.key) return;
  if (!saved) return showLatest({ tone: "warn", headline: "Not saved", text });
  if (failed && latest.tone !== "bad") buzz();
  showLatest({ tone: failed ? "bad" : latest.entry.action === "measure" ? "good" : "info", text });
}

function record(entry, about, shown) {
  const players = about.map((figure) => `${figure.id}:${figure.version}`).join(" ");
  const ids = about.map((figure) => figure.id);
  latest = outbox.add(url, { ...entry, players }, { tone: "info", check: entry.action, ids, team: panel.dataset.team, ...shown });
  if (entry.action !== "undo") undoable.push(latest);
  doubted = undefined;
  showLatest(latest);
  if (latest.tone === "bad") buzz();
  draw();
  sync();
}

// A doubtful reading leaves the figure where it is, so that the next one typed is for the same figure.
function weigh(reading, value, confirmed = false) {
  const figure = figures.current;
  if (!figure) return complain(`${written(value)} was not recorded. Choose a figure first, such as #34.`);
  if (value === 0) return complain(`The scale reads 0. Put ${figure.label} on it and try again.`);
  if (!confirmed && !isLikely(value)) {
    doubted = { reading, value };
    draw();
    return complain(`${written(value)} for ${figure.label} looks like a slip. Type it again, or K to keep it.`);
  }
  record({ action: "measure", reading, confirmed }, [figure], { ...preview(figure, value), check: "weight" });
  choose(figures.nextToWeigh());
}

function recordForFigure(entry, what) {
  const figure = figures.current;
  if (!figure) return complain("Choose a figure first, such as #34.");
  record(entry, [figure], { text: `${figure.label}: ${what}.` });
  if (entry.action === "bench") choose(figures.nextToWeigh());
}

// The figures are named here, so that one added while this waits is not ticked unseen.
function recordForTheRest(entry, what) {
  const rest = figures.list.filter((figure) => figures.awaits(figure, entry.action));
  if (!rest.length) return complain("No figure is waiting for that check.");
  record(entry, rest, { text: `${rest.length} left: ${what}.` });
}

const commands = {
  keep: () => (doubted ? weigh(doubted.reading, doubted.value, true) : complain("There is no reading to keep.")),
  undo() {
    const item = undoable.pop();
    if (!item) return complain("Nothing is left to undo here. The whole record can undo any entry.");
    record({ action: "undo", check: item.entry.key }, [], { text: `Undone: ${item.text}` });
    if (item.ids.length === 1) choose(figures.byId(item.ids[0]));
  },
};

function optionNamed(action, word) {
  const options = [...panel.querySelector(`#more [value=${action}]`).form.elements.check.options];
  return options.find((option) => option.text.toLowerCase().split(" ").includes(word.toLowerCase()));
}

function obey(text) {
  const [word, ...others] = text.split(" ");
  const rest = others.join(" ");
  const button = [...panel.querySelectorAll("[data-words]")].find((each) => each.dataset.words.split(",").includes(text.toLowerCase()));
  const number = /^[#n] ?(\d+)$/i.exec(text)?.[1];
  const dimension = rest && optionNamed("measure", word);
  const fault = /^fault$/i.test(word) && rest && optionNamed("fault", others[0]);
  if (/^k(eep)?$/i.test(text)) return commands.keep();
  if (button) return button.click();
  if (number) return figures.numbered(`#${number}`) ? choose(figures.numbered(`#${number}`)) : complain(`There is no #${number}.`);
  if (dimension) return recordForFigure({ action: "measure", check: dimension.value, reading: rest }, text);
  if (fault) return recordForFigure({ action: "fault", check: fault.value }, text);
  if (/^waive$/i.test(word)) return recordForFigure({ action: "waive", note: rest }, "waived");
  return complain(`“${text}” is not a weight in grams. Type it again, such as 3.98.`);
}

function enter() {
  const text = box.value.trim().replace(/\s+/g, " ");
  box.value = "";
  // Some scales end a reading with two line breaks, so a bare Enter never leaves a figure.
  if (!text) return figures.current ?? choose(figures.nextToWeigh());
  const value = grams(text);
  if (value === undefined) obey(text);
  else weigh(text, value);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form !== box.form && !form.dataset.entry) return;
  event.preventDefault();
  if (form === box.form) enter();
  else {
    const { action, check, reading, note } = Object.fromEntries(new FormData(form, event.submitter));
    const entry = { action: action ?? event.submitter.value, check, reading, note };
    const what = [event.submitter.lastChild.textContent.trim().toLowerCase(), reading].filter(Boolean).join(" ");
    if (form.dataset.entry === "figure") recordForFigure(entry, what);
    else if (form.dataset.entry === "rest") recordForTheRest(entry, what);
    else record(entry, figures.list, { text: `The team: ${what}.` });
    form.reset();
  }
  box.focus();
}, { capture: true });

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-choose], [data-command]");
  if (!control || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (control.dataset.choose) choose(figures.byId(control.dataset.choose));
  else commands[control.dataset.command]();
  box.focus();
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target !== box) {
    // A scale types wherever the focus happens to be.
    if (/^\S$/.test(event.key) && !event.target.matches("input:not([type=checkbox]), select")) box.focus();
  } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    event.preventDefault();
    choose(figures.step(event.key === "ArrowUp" ? -1 : 1));
  } else if (event.key === "Tab" && !event.shiftKey && grams(box.value.trim()) !== undefined) {
    // Some scales end a reading with Tab.
    event.preventDefault();
    enter();
  }
});

addEventListener("online", sync);
for (const part of panel.querySelectorAll("#latest, #more, #help, .keys [hidden]")) part.hidden = false;
outbox.setClock(Number(panel.dataset.now));
figures.current = figures.byId(safely(() => sessionStorage.getItem(url)));
choose(figures.current && figures.awaits(figures.current, "weight") ? figures.current : figures.nextToWeigh());
showLatest({ tone: "", headline: "Weigh-in", text: "Each verdict shows here, and the next figure comes up." });
sync();
