// What moves when one board takes the place of another.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const AFTER_THE_DICE = { delay: 350, fill: "backwards" };

function hop(peg, from) {
  const distance = from.dataset.x - peg.dataset.x;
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

export function animate(table, before) {
  if (calm.matches) return;
  table.classList.add("fresh");
  for (const peg of table.querySelectorAll("[data-peg]")) {
    const from = before.querySelector(`[data-peg="${peg.dataset.peg}"]`);
    if (from) hop(peg, from);
  }
  for (const score of table.querySelectorAll("[data-score]")) {
    if (score.textContent !== before.querySelector(`[data-score="${score.dataset.score}"]`).textContent) {
      score.animate({ scale: [1, 1.5, 1] }, { ...AFTER_THE_DICE, duration: 600 });
    }
  }
}
