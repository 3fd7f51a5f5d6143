// The coin and the onside dice. They settle things on the board, so the book does not record them.

import { onPress, part, write } from "./parts.js";

/** @param {number} count */
const randomBelow = (count) => Math.floor((crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32) * count);

/** @param {import("./types.js").Setup} setup */
export function prepareCoinAndDice({ rules, names }) {
  let throws = 0;

  /** The count shows that a second "Heads" is a new throw. @param {string} result @param {string} meaning */
  function show(result, meaning) {
    throws += 1;
    write({ "chance.result": result, "chance.meaning": meaning, "chance.count": `Throw ${throws}` });
    part("chance").animate?.({ opacity: [0, 1] }, 250);
  }

  onPress("[data-coin]", () => {
    const [face, winner] = rules.coin[randomBelow(rules.coin.length)];
    show(face, `A loose ball goes to the ${winner}.`);
  });
  onPress("[data-onside]", (button) => {
    const dice = [randomBelow(6) + 1, randomBelow(6) + 1];
    const lane = dice[0] + dice[1];
    const kick = `the kick by ${button.dataset.onside === "home" ? names.home : names.away} goes ${rules.onside_yards[lane]} yards`;
    show(`Lane ${lane}`, `${dice.join(" and ")}: ${kick}, down lane ${lane} from the left.`);
  });
}
