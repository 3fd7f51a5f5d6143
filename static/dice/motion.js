// Animates the pegs and scores when one board replaces another.

import { findAll } from "../js/dom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const AFTER_THE_DICE = /** @type {const} */ ({ delay: 350, fill: "backwards" });

/** @param {HTMLElement} peg @param {Element} from */
function hop(peg, from) {
  const distance = Number(from.getAttribute("data-x")) - Number(peg.dataset.x);
  if (!distance) return;
  const lift = peg.dataset.peg === "ball" ? Math.min(10 + Math.abs(distance) / 5, 40) : 0;
  peg.animate(
    [
      { transform: `translate(${distance}px, 0)` },
      { transform: `translate(${distance / 2}px, ${-lift}px)` },
      { transform: "translate(0, 0)" },
    ],
    { ...AFTER_THE_DICE, duration: 300 + Math.abs(distance), easing: "ease-in-out" },
  );
}

/** @param {Element} table @param {Element} before */
export function animate(table, before) {
  if (reducedMotion.matches) return;
  table.classList.add("fresh");
  for (const peg of findAll("[data-peg]", table)) {
    const from = before.querySelector(`[data-peg="${peg.dataset.peg}"]`);
    if (from) hop(peg, from);
  }
  for (const score of findAll("[data-score]", table)) {
    if (score.textContent !== before.querySelector(`[data-score="${score.dataset.score}"]`)?.textContent) {
      score.animate({ scale: [1, 1.5, 1] }, { ...AFTER_THE_DICE, duration: 600 });
    }
  }
}
