// Turns presses into taps for the book, and opens and closes the sheets.

import { all, onPress, part, write } from "./dom.js";
import { lineToUndo } from "./projection.js";
import { clockAction } from "./scoreboard.js";
import { switchSound } from "./signals.js";

const SLOW_DOUBLE_TAP_MS = 700;
const closeSheets = () => all("dialog[open]").forEach((sheet) => sheet.close());

export function prepareControls({ setup, outbox, time, currentGame, redraw }) {
  function tap(details) {
    closeSheets();
    outbox.tap(details);
  }

  const actions = {
    clock: () => tap({ kind: clockAction(currentGame(), time.now())[0] }),
    undo: ({ target }) => tap({ kind: "undo", target: target ?? lineToUndo(currentGame(), setup.kit).key }),
    take: () => outbox.passBook("take"),
    "hand-over": () => {
      closeSheets();
      outbox.passBook("hand-over");
    },
    confirm: () => outbox.runErrand(currentGame().standing.confirm_url, {}),
    dismiss: () => outbox.dismissRefused(),
    sound: switchSound,
    "new-game": () => {
      closeSheets();
      outbox.restart();
    },
  };
  function press({ dataset }) {
    if (dataset.tap) tap({ kind: dataset.tap, side: dataset.side });
    else if (dataset.action) actions[dataset.action](dataset);
    else openSheet(dataset, setup.names);
    redraw();
  }

  onPress("[data-tap], [data-action], [data-sheet]", press, SLOW_DOUBLE_TAP_MS);
  prepareSheets();
  prepareClockForm(tap);
  prepareOvertimeForm(tap);
}

function openSheet({ sheet, side }, names) {
  closeSheets();
  if (side) {
    part("overtime-form").reset();
    part("overtime-form").dataset.side = side;
    write({ "overtime.team": names[side] });
  }
  document.getElementById(sheet).showModal();
}

function prepareSheets() {
  for (const sheet of all("dialog")) {
    sheet.addEventListener("click", ({ target }) => (target === sheet || target.closest("[data-close]")) && sheet.close());
  }
}

function onSubmit(name, action) {
  part(name).addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.closest("dialog").open) action(event.target, event.submitter);
  });
}

function prepareClockForm(tap) {
  onSubmit("clock-form", (form) => {
    const { minutes, seconds } = form.elements;
    // The longest half has no seconds to add.
    const total = Math.min(Number(minutes.value) * 60 + Number(seconds.value), Number(minutes.max) * 60);
    tap({ kind: "set-clock", seconds: total });
    form.reset();
  });
}

function prepareOvertimeForm(tap) {
  onSubmit("overtime-form", (form, button) => {
    const play = { kind: "overtime-play", side: form.dataset.side, result: button.value };
    // A phone's number pad has no minus sign, so gain and loss are two buttons.
    tap(button.dataset.sign ? { ...play, yards: form.elements.yards.value * button.dataset.sign } : play);
  });
}
