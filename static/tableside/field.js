// The small field: tap the line of scrimmage to see where a kick or punt would go, as the server worked it out.

import { find, findAll } from "../js/dom.js";
import { part, write } from "./parts.js";

/** @param {import("./types.js").Rules["spots"]} spots */
export function prepareField(spots) {
  /** @type {SVGSVGElement} */
  const field = part("field");
  /** @type {HTMLInputElement} */
  const slider = part("line-of-scrimmage");

  /** @param {number | string} line */
  function show(line) {
    slider.value = String(line);
    const spot = spots[slider.value];
    slider.ariaValueText = spot.name;
    write({ "spot.name": spot.name, "spot.kick": spot.kick, "spot.miss": spot.miss, "spot.punt": spot.punt, "spot.deep": spot.deep });
    part("kick").dataset.inRange = String(spot.in_range);
    for (const [name, yard] of Object.entries({ line: slider.value, miss: spot.miss_mark, punt: spot.punt_mark })) {
      const mark = find(`[data-mark=${name}]`, field);
      mark.setAttribute("transform", `translate(${yard ?? 0})`);
      mark.setAttribute("visibility", yard === null ? "hidden" : "visible");
    }
  }

  /** The drawing is measured in yards, so a point on it is a yard line. @param {PointerEvent} event */
  function point(event) {
    if (event.buttons) show(Math.round(new DOMPoint(event.x, event.y).matrixTransform(field.getScreenCTM()?.inverse()).x));
  }

  field.addEventListener("pointerdown", point);
  field.addEventListener("pointermove", point);
  slider.addEventListener("input", () => show(slider.value));
  for (const button of findAll("[data-nudge]")) {
    button.addEventListener("click", () => show(Number(slider.value) + Number(button.dataset.nudge)));
  }
  show(slider.value);
}
