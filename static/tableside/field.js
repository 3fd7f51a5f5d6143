// The small field: tap the line of scrimmage, and read off the card that the server worked out for it.

import { all, part, write } from "./dom.js";

export function prepareField(spots) {
  const field = part("field");
  const slider = part("line-of-scrimmage");

  function show(line) {
    slider.value = line;
    const card = spots[slider.value];
    slider.ariaValueText = card.name;
    write(Object.fromEntries(["name", "kick", "miss", "punt", "deep"].map((key) => [`spot.${key}`, card[key]])));
    part("kick").dataset.inRange = card.in_range;
    const marks = { line: slider.value, miss: card.miss_mark, punt: card.punt_mark };
    for (const mark of all("[data-mark]", field)) {
      mark.setAttribute("transform", `translate(${marks[mark.dataset.mark] ?? 0})`);
      mark.setAttribute("visibility", marks[mark.dataset.mark] === null ? "hidden" : "visible");
    }
  }

  // The drawing is measured in yards, so a point on it is a yard line.
  function point(event) {
    if (event.buttons) show(Math.round(new DOMPoint(event.x, event.y).matrixTransform(field.getScreenCTM().inverse()).x));
  }

  field.addEventListener("pointerdown", point);
  field.addEventListener("pointermove", point);
  slider.addEventListener("input", () => show(slider.value));
  for (const button of all("[data-nudge]")) {
    button.addEventListener("click", () => show(Number(slider.value) + Number(button.dataset.nudge)));
  }
  show(slider.value);
}
