// Draws the game: the score, the game clock, and which buttons are there to press.

import { all, part, toggle, write } from "./dom.js";
import { isSettled, lastPlay, lineToUndo } from "./projection.js";
import { canStayAwake, signal, soundIsOn } from "./signals.js";
import { survivesReload } from "./storage.js";
import { clockText, msLeft, wholeSeconds } from "./time.js";

const SIDES = ["home", "away"];
const STILL_NEWS_MS = 2000;
const plural = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;
const timeoutLeft = (clock, now) => Math.max(0, (clock.timeout_until ?? 0) - now);

export const lineText = (line, names) => (line.side ? `${names[line.side]}: ${line.text}` : line.text);

// What the one clock button does now.
export function clockAction(game, now) {
  if (!msLeft(game.clock, now)) {
    return game.half === 1 ? ["second-half", "Start 2nd half"] : ["full-time", "End the game"];
  }
  if (timeoutLeft(game.clock, now)) return ["start-clock", "End timeout"];
  return game.clock.runs_from === null ? ["start-clock", "Start clock"] : ["stop-clock", "Stop clock"];
}

export class Scoreboard {
  constructor(setup, outbox) {
    Object.assign(this, { setup, outbox, signalled: null });
    for (const side of all("[data-colours]")) {
      const colours = side.dataset.colours.split(" ");
      ["--team", "--trim", "--on-team"].forEach((name, index) => side.style.setProperty(name, colours[index]));
    }
  }

  draw(game, stored, now) {
    const flags = this.flags(game, stored, now);
    toggle(flags);
    write({ ...this.clockTexts(game, now), ...this.bookTexts(game, stored), ...sideTexts(game) });
    part("scoreboard").dataset.clock = flags.timeout ? "timeout" : flags.expired ? "expired" : "running";
    part("scoreboard").classList.toggle("wide-scores", Math.max(game.home, game.away) > 99);
    part("status").dataset.trouble = this.outbox.trouble;
    if (flags.regulation && !flags.settled) this.signalEnds(game.clock, now);
  }

  flags(game, { refused, waiting }, now) {
    const regulation = game.phase === "regulation";
    const flags = {
      [game.phase]: true,
      [this.outbox.trouble]: true,
      playing: regulation || game.phase === "overtime",
      closed: game.phase === "sent" || game.phase === "sending",
      settled: isSettled(game),
      keeps: this.outbox.mayTap(game),
      holds: this.outbox.holds(game),
      expired: regulation && !msLeft(game.clock, now),
      timeout: regulation && timeoutLeft(game.clock, now) > 0,
      "first-half": game.half === 1,
      trying: !!game.try_by,
      begun: game.lines.length > 0,
      waiting: waiting.length > 0,
      "not-counted": refused.length > 0,
      sleeps: !canStayAwake(),
      forgets: !survivesReload(),
      reported: !!game.standing?.text,
      confirms: !!game.standing?.awaits && game.standing.awaits === this.setup.place,
      "may-send": game.phase === "over" || (game.phase === "undecided" && endsPlainly(game)),
      "clock-free": !game.try_by || msLeft(game.clock, now) > 0,
      "onside-known": !!game.may_kick_onside,
    };
    for (const side of SIDES) {
      flags[`${side}-tries`] = game.try_by === side;
      flags[`${side}-has-timeout`] = game.timeouts_left[side] > 0;
      flags[`${side}-has-played`] = game.has_played === side;
      flags[`${side}-onside`] = game.may_kick_onside?.[side];
    }
    return flags;
  }

  clockTexts(game, now) {
    const [, action] = clockAction(game, now);
    if (isSettled(game) && game.phase !== "sent") return { clock: "–", period: "Book closed" };
    if (game.phase === "overtime") return { clock: "OT", period: game.period };
    if (game.phase === "undecided") return { clock: "–", period: "Waiting" };
    if (game.phase === "sent") return { clock: "Final", period: "Sent" };
    if (game.phase !== "regulation") return { clock: "Final", period: this.setup.friendly ? "" : "Not sent yet" };
    const left = msLeft(game.clock, now);
    const timeout = timeoutLeft(game.clock, now);
    let period = game.period;
    if (timeout) period = `Timeout ${clockText(wholeSeconds(timeout))}`;
    else if (!left) period = game.half === 1 ? "Halftime" : "Time is up";
    else if (game.clock.runs_from === null && left < this.setup.kit.half_ms) period = `${period}, stopped`;
    return { clock: clockText(wholeSeconds(left)), period, "clock-action": action };
  }

  bookTexts(game, { waiting }) {
    const { kit, names } = this.setup;
    const undo = lineToUndo(game, kit);
    return {
      status: this.status(game, waiting.length),
      trouble: this.outbox.reason ?? "",
      keeper: this.keeper(game),
      news: this.news(game),
      undo: undo ? undo.text : "",
      headline: headline(game),
      standing: game.standing?.text ?? "",
      timeouts: `Timeouts left: ${SIDES.map((side) => `${names[side]} ${game.timeouts_left[side]}`).join(", ")}.`,
      kickoffs: game.kicks_off.map((side, half) => `${kit.half_names[half]}: kickoff by ${names[side]}.`).join(" "),
      sound: soundIsOn() ? "Turn sound off" : "Turn sound on",
    };
  }

  status(game, waiting) {
    const offline = this.outbox.trouble === "offline";
    if (waiting) return `${offline ? "Offline: " : ""}${plural(waiting, "tap")} waiting`;
    if (offline) return "Offline";
    if (this.setup.friendly) return "Friendly game";
    if (!game.keeper || game.phase === "sent" || isSettled(game)) return "Connected";
    return this.outbox.mayTap(game) ? "You keep the book" : "Following";
  }

  keeper({ keeper }) {
    if (!keeper) return "";
    return keeper.handed_over ? "You handed the book over." : `Another phone has the book (${keeper.name}).`;
  }

  // One line under the score: what has just happened, and what comes next.
  news(game) {
    const { kit, names, friendly } = this.setup;
    const play = lastPlay(game);
    if (game.keeper?.handed_over && game.keeper.phone !== this.outbox.phone) return "The book has been handed to you.";
    if (game.phase === "overtime" && !game.has_played) return kit.overtime_begins;
    if (play?.kind in kit.scores) return kit.scores[play.kind].next.split("{team}").join(names[play.side]);
    const kickoff = game.kickoffs[game.half - 1];
    if (kickoff && ["receives-first", "second-half"].includes(play?.kind)) return kickoff;
    if (play) return lineText(play, names);
    return game.keeper || friendly ? "The visitor calls the toss." : "The first phone to tap keeps the book.";
  }

  signalEnds(clock, now) {
    const ends = [["end", clock.timeout_until]];
    if (clock.runs_from !== null && clock.left_ms) ends.push(["horn", clock.runs_from + clock.left_ms]);
    for (const [name, at] of ends) {
      const fresh = at !== null && now >= at && now - at < STILL_NEWS_MS;
      if (fresh && !(this.signalled >= at)) {
        this.signalled = at;
        signal(name);
      }
    }
  }
}

// An ending that the coach can see for themselves may be sent before the server has spoken.
function endsPlainly(game) {
  const { kind } = game.lines.at(-1);
  return kind === "quit" || (kind === "full-time" && game.home !== game.away);
}

function headline(game) {
  if (game.phase !== "undecided") return game.headline;
  return endsPlainly(game) ? "The game is over." : "What comes next needs the server. It shows once there is a connection.";
}

function sideTexts(game) {
  const texts = {};
  for (const side of SIDES) {
    texts[`${side}.score`] = game[side];
    texts[`${side}.timeouts`] = `${Math.max(0, game.timeouts_left[side])} left`;
  }
  return texts;
}
