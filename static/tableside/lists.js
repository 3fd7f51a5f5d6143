// The two lists: every line of the book, and the taps that the server did not count.

import { fromTemplate, part } from "./dom.js";
import { describe } from "./projection.js";
import { lineText } from "./scoreboard.js";

const drawn = new Map();

// Redrawing a list that has not changed would take a button from under a thumb.
function fill(name, rows, make) {
  const print = JSON.stringify(rows);
  if (drawn.get(name) === print) return;
  drawn.set(name, print);
  part(name).replaceChildren(...rows.map(make));
}

export function drawLists(game, refused, { kit, names }, mayTap) {
  const lines = game.lines.map((line) => ({
    key: line.key,
    text: lineText(line, names),
    when: line.waiting ? "Waiting" : line.when,
    strike: mayTap && line.kind in kit.scores && game.phase === "regulation",
  }));
  fill("lines", lines.reverse(), (line) => {
    const row = fromTemplate("line", line);
    const button = row.querySelector("button");
    button.dataset.target = line.key;
    button.ariaLabel = `Undo ${line.text}`;
    if (!line.strike) button.remove();
    return row;
  });
  const reasons = [...new Set(refused.map((tap) => tap.reason))].map((reason) => ({
    reason,
    taps: refused
      .filter((tap) => tap.reason === reason)
      .map((tap) => lineText({ ...tap, text: describe(tap, kit) }, names))
      .join(" · "),
  }));
  fill("refused", reasons, (reason) => fromTemplate("refusal", reason));
}
