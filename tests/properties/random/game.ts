// A random, valid game that may use any part of the language.
import { randomDeck } from "./deck.js";
import { randomDefs } from "./defs.js";
import { expressionsFor } from "./expressions.js";
import { idiomDefs, idiomsFor } from "./idioms.js";
import { rulesFor } from "./rules.js";

export function randomGame(dice, deck = randomDeck(dice)) {
  const { int, chance, pick, times, maybe } = dice;
  const { uses, boxes, zones, inputs } = deck;
  const defs = maybe(uses.defs, "defs", () => ({ ...idiomDefs(dice, deck), ...randomDefs(dice, deck) }));
  for (const card of deck.ruled) Object.assign(card, rulesFor(dice, deck, card).forCard());
  for (const { name, operation, value } of deck.gifts) {
    const giver = pick(deck.cards.filter((card) => !card.zone));
    const rule = { ...rulesFor(dice, deck, giver).filter("changes"), [operation]: { [name]: value } };
    giver.modify = [...(giver.modify ?? []), rule];
  }

  const expression = (phase, kind) =>
    (chance(0.5) ? idiomsFor(dice, deck, phase) : expressionsFor(dice, deck, { phase, depth: 2 }))[kind]();
  const named = (prefix, make) => Object.fromEntries(times(1, 3, (i) => [`${prefix}${i}`, make()]));
  const rule = () => (chance(0.6) ? expression("rules", "integer") : rulesFor(dice, deck).bonus(0.3));
  const order = () => pick(["highest", "lowest"]);
  const tieBreak = () => {
    const expr = expression("tieBreak", "integer");
    return chance(0.4) ? expr : { expr, ...maybe(0.7, "order", order) };
  };
  const law = () => (chance(0.1) ? "div(6, hand.length % 3) > 3" : expression("requires", "boolean"));
  const until = () =>
    pick([`seats.some(s => s.before + s.total >= ${int(20, 120)})`, "seats.every(s => s.total > s.before)"]);
  const roomy = () => (uses.zones && chance(0.05) ? 0 : pick([null, int(5, 9), 40, 70]));
  const maxCards = uses.smallHands ? { maxCards: int(5, 9) } : maybe(uses.searches ? 1 : 0.3, "maxCards", roomy);
  return {
    game: "Random",
    ...maxCards,
    ...maybe(uses.slots, "slots", () => deck.slots),
    ...maybe(uses.grid, "grid", () => deck.grid),
    ...maybe(uses.rounds, "rounds", () => ({ ...maybe(0.5, "max", () => int(2, 4)), ...maybe(0.6, "until", until) })),
    ...defs,
    ...maybe(Object.keys(zones).length > 0, "zones", () => zones),
    ...maybe(Object.keys(inputs).length > 0, "inputs", () => inputs),
    ...maybe(uses.rules || uses.order || deck.gifts.length > 0, "rules", () => ({
      ...(uses.rules && named("rule", rule)),
      ...(uses.order && named("list", () => expressionsFor(dice, deck, { phase: "rules" }).fingerprint())),
      ...Object.fromEntries(deck.gifts.map(({ name, worth }) => [name, worth])),
    })),
    ...maybe(uses.requires, "requires", () => named("law", law)),
    ...maybe(0.2, "order", order),
    ...maybe(0.3, "tieBreak", () => times(1, 2, tieBreak)),
    boxes,
  };
}
