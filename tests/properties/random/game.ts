// A random, valid game that may use any part of the language.
import { randomDeck } from "./deck.js";
import { expressionsFor, randomDefs } from "./expressions.js";
import { rulesFor } from "./rules.js";

export function randomGame(dice) {
  const { int, chance, pick, times, maybe } = dice;
  const deck = randomDeck(dice);
  const { uses, boxes, zones, inputs } = deck;
  const defs = maybe(uses.defs && uses.expressions, "defs", () => randomDefs(dice, deck));
  for (const card of deck.ruled) Object.assign(card, rulesFor(dice, deck, card).forCard());

  const expression = (phase, kind) => expressionsFor(dice, deck, { phase, depth: 2 })[kind]();
  const named = (prefix, make) => Object.fromEntries(times(1, 2, (i) => [`${prefix}${i}`, make()]));
  const rule = () => (chance(0.6) ? expression("bonus", "integer") : rulesFor(dice, deck).bonus(0.3));
  const order = () => pick(["highest", "lowest"]);
  const tieBreak = () => {
    const expr = expression("tieBreak", "integer");
    return chance(0.4) ? expr : { expr, ...maybe(0.7, "order", order) };
  };
  return {
    game: "Random",
    ...maybe(0.3, "maxCards", () => pick([null, int(5, 9), 40])),
    ...defs,
    ...maybe(Object.keys(zones).length > 0, "zones", () => zones),
    ...maybe(Object.keys(inputs).length > 0, "inputs", () => inputs),
    ...maybe(uses.rules, "rules", () => named("rule", rule)),
    ...maybe(uses.requires, "requires", () => named("law", () => expression("requires", "boolean"))),
    ...maybe(0.2, "order", order),
    ...maybe(0.3, "tieBreak", () => times(1, 2, tieBreak)),
    boxes,
  };
}
