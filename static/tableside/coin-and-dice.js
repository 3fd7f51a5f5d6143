// The coin and the onside dice. They settle things on the board, so the book does not record them.

import { pick, rollDie } from "./chance.js";
import { onPress, part, write } from "./dom.js";

export function prepareCoinAndDice({ kit, names }) {
  let throws = 0;

  // The count tells a second "Heads" from a button that did nothing.
  function show(result, meaning) {
    throws += 1;
    write({ "chance.result": result, "chance.meaning": meaning, "chance.count": `Throw ${throws}` });
    part("chance").animate?.({ opacity: [0, 1] }, 250);
  }

  onPress("[data-coin]", () => {
    const [face, winner] = pick(kit.coin);
    show(face, `A loose ball goes to the ${winner}.`);
  });
  onPress("[data-onside]", (button) => {
    const dice = [rollDie(), rollDie()];
    const lane = dice[0] + dice[1];
    const kick = `the kick by ${names[button.dataset.onside]} goes ${kit.onside_yards[lane]} yards`;
    show(`Lane ${lane}`, `${dice.join(" and ")}: ${kick}, down lane ${lane} from the left.`);
  });
}
