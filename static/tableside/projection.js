// The game as this phone sees it: the server's last word, and on top of it the taps that are still waiting.
// The phone only adds points and runs the clock, with the server's numbers. Who has won is never its business.

import { msLeft } from "./time.js";

const CLOCK_TAPS = ["start-clock", "stop-clock", "set-clock"];
const ENDINGS = ["full-time", "quit"];

export function project(book, waiting, kit) {
  if (!waiting.length) return book;
  let lines = book.lines;
  for (const tap of waiting) {
    if (tap.kind === "undo") lines = without(lines, tap.target, kit);
    else if (!lines.some((line) => line.key === tap.key)) lines = [...lines, waitingLine(tap, kit)];
  }
  const game = { ...book, ...opening(kit), lines };
  for (const line of lines) addLine(game, line, kit);
  const sameScore = game.home === book.home && game.away === book.away;
  const toss = (each) => each.lines.findLast((line) => line.kind === "receives-first")?.key;
  if (!sameScore) game.may_kick_onside = null;
  if (toss(game) !== toss(book)) Object.assign(game, { kicks_off: [], kickoffs: [] });
  return game;
}

function without(lines, key, kit) {
  const scores = lines.filter((line) => line.kind in kit.scores);
  const at = scores.findIndex((line) => line.key === key);
  const itsTry = scores[at]?.kind === "go-for-two" && scores[at + 1];
  return lines.filter((line) => line.key !== key && line !== itsTry);
}

function waitingLine(tap, kit) {
  const points = { home: 0, away: 0 };
  if (tap.kind in kit.scores) points[tap.side] = kit.scores[tap.kind].points;
  return { ...tap, text: describe(tap, kit), points, waiting: true };
}

export function describe(tap, kit) {
  if (tap.kind !== "overtime-play") return kit.labels[tap.kind];
  return tap.result === "yards" ? `${tap.yards} yards` : kit.overtime[tap.result];
}

function opening(kit) {
  return {
    phase: "regulation",
    half: 1,
    period: kit.half_names[0],
    home: 0,
    away: 0,
    clock: { left_ms: kit.half_ms, runs_from: null, timeout_until: null },
    timeouts_left: { home: kit.timeouts, away: kit.timeouts },
    try_by: null,
    has_played: null,
  };
}

function addLine(game, line, kit) {
  game.home += line.points.home;
  game.away += line.points.away;
  game.clock = clockAfter(game.clock, line, kit);
  if (line.kind === "timeout") game.timeouts_left[line.side] -= 1;
  if (line.kind in kit.scores) game.try_by = line.kind === "go-for-two" ? line.side : null;
  if (line.kind === "second-half") {
    Object.assign(game, { half: 2, period: kit.half_names[1], timeouts_left: opening(kit).timeouts_left });
  }
  const answered = line.kind === "overtime-play" && game.has_played !== null;
  if (line.kind === "overtime-play") game.has_played = answered ? null : line.side;
  if (!line.waiting) game.phase = line.phase;
  else if (line.kind === "send-score") game.phase = "sending";
  else if (answered || ENDINGS.includes(line.kind)) game.phase = "undecided";
  if (game.phase === "overtime") game.period = "Overtime";
}

function clockAfter(clock, { kind, at, seconds }, kit) {
  const stopped = { left_ms: msLeft(clock, at), runs_from: null, timeout_until: null };
  const from = (moment) => (clock.runs_from === null ? null : moment);
  switch (kind) {
    case "start-clock":
      return { ...stopped, runs_from: at };
    case "stop-clock":
    case "quit":
      return stopped;
    case "set-clock":
      return { ...clock, left_ms: seconds * 1000, runs_from: from(Math.max(at, clock.runs_from)) };
    case "timeout":
      return { ...stopped, runs_from: from(at + kit.timeout_ms), timeout_until: at + kit.timeout_ms };
    case "second-half":
      return { ...stopped, left_ms: kit.half_ms, runs_from: at };
    case "full-time":
      return { ...stopped, left_ms: 0 };
    default:
      return clock;
  }
}

export const isSettled = (game) => game.standing?.takes_taps === false;

export const lastPlay = (game) => game.lines.findLast((line) => !CLOCK_TAPS.includes(line.kind));

// Coaches stop the clock to talk over a score, so Undo looks past that for the score itself.
export function lineToUndo(game, kit) {
  const play = lastPlay(game);
  return play && play.kind in kit.scores ? play : game.lines.at(-1);
}
