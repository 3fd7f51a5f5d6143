// The two lists: every line of the book, and the taps that the server did not count.

import { find } from "../js/dom.js";
import { fromTemplate, part } from "./parts.js";
import { describe } from "./projection.js";
import { lineText } from "./scoreboard.js";

/** @import { Book, RefusedTap, Setup } from "./types.js" */

const drawn = new Map();

/**
 * Skips an unchanged list, because redrawing it would take a button from under a thumb.
 * @template Row @param {string} name @param {Row[]} rows @param {(row: Row) => Element} make
 */
function fill(name, rows, make) {
  const json = JSON.stringify(rows);
  if (drawn.get(name) === json) return;
  drawn.set(name, json);
  part(name).replaceChildren(...rows.map(make));
}

/** @param {Book} game @param {RefusedTap[]} refused @param {Setup} setup @param {boolean} mayTap */
export function drawLists(game, refused, { rules, names }, mayTap) {
  const lines = game.lines.map((line) => ({
    key: line.key,
    text: lineText(line, names),
    when: line.waiting ? "Waiting" : line.when,
    mayUndo: mayTap && line.kind in rules.scores && game.phase === "regulation",
  }));
  fill("lines", lines.reverse(), (line) => {
    const row = fromTemplate("line", { text: line.text, when: line.when });
    const button = find("button", row);
    button.dataset.target = line.key;
    button.ariaLabel = `Undo ${line.text}`;
    if (!line.mayUndo) button.remove();
    return row;
  });
  const reasons = [...new Set(refused.map((tap) => tap.reason))].map((reason) => ({
    reason,
    taps: refused
      .filter((tap) => tap.reason === reason)
      .map((tap) => lineText({ ...tap, text: describe(tap, rules) }, names))
      .join(" · "),
  }));
  fill("refused", reasons, (reason) => fromTemplate("refusal", reason));
}
