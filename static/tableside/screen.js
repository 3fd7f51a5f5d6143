// The tableside screen: puts its parts together and keeps them drawn.

import { prepareCoinAndDice } from "./coin-and-dice.js";
import { prepareControls } from "./controls.js";
import { prepareField } from "./field.js";
import { drawLists } from "./lists.js";
import { FriendlyOutbox, Outbox } from "./outbox.js";
import { project } from "./projection.js";
import { Scoreboard } from "./scoreboard.js";
import { ShortClock } from "./short-clock.js";
import { prepareSignals } from "./signals.js";
import { SharedTime } from "./time.js";

const REDRAW_MS = 100;

const setup = JSON.parse(document.getElementById("tableside-setup").textContent);
const time = new SharedTime(setup.friendly ? "time:friendly" : "time");
const outbox = new (setup.friendly ? FriendlyOutbox : Outbox)(setup, time, refresh);
const scoreboard = new Scoreboard(setup, outbox);
const shortClock = new ShortClock(`${setup.name}:short`, setup.kit.sequences, time);
let stored, game;

function refresh() {
  stored = outbox.stored;
  game = project(stored.book, stored.waiting, setup.kit);
  drawLists(game, stored.refused, setup, outbox.mayTap(game));
  draw();
}

function draw() {
  scoreboard.draw(game, stored, time.now());
  shortClock.draw();
}

prepareSignals();
prepareField(setup.kit.spots);
prepareCoinAndDice(setup);
prepareControls({ setup, outbox, time, currentGame: () => game, redraw: refresh });
refresh();
// Even behind the rules page: a clock that runs out has to sound.
setInterval(draw, REDRAW_MS);
outbox.start();

// The taps would be safe, but the page could not come back until the network does.
addEventListener("beforeunload", (event) => outbox.trouble === "offline" && event.preventDefault());
