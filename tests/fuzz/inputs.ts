// Nearly valid inputs for each reader, as `{ game, mods }` with values or text in the place of each file.
import { randomGame } from "../properties/random/game.js";
import { expressionSlots, mutateExpression, mutateText, mutateValue } from "./mutate.js";

/** The parts of the format that random games leave out. */
const displayFor = (game) => ({
  players: { min: 1, max: 4 },
  translations: {
    cards: { [game.boxes[0].cards[0].id]: { en: "First" } },
    others: { game: { en: "Luck", es: "Azar" } },
  },
  layouts: {
    selectedCards: {
      title: [
        { type: "text", value: "%name%", style: "title" },
        { type: "space", value: 8 },
      ],
    },
    colors: [{ type: "border", options: [{ where: "card.points > 0", color: "ff5f39a5", borderSide: "left" }] }],
  },
});

const copy = (value) => JSON.parse(JSON.stringify(value));

function gameFrom(dice) {
  const game = randomGame(dice);
  return copy({ ...game, ...(dice.chance(0.3) && displayFor(game)) });
}

export function mutatedText(dice, value) {
  let text = JSON.stringify(value, null, dice.pick([0, 1, "\t"]));
  dice.times(1, 3, () => (text = mutateText(dice, text)));
  return text;
}

export function mutatedValue(dice, value, donor = copy(value)) {
  dice.times(1, dice.pick([1, 1, 4]), () => mutateValue(dice, value, donor));
  return value;
}

/** A mod that repeats parts of the game, so that it is valid until it is mutated. */
function modFor(dice, game) {
  const { chance, int, pick, some } = dice;
  const part = (object, kept) =>
    Object.fromEntries(Object.entries(object).filter(([key]) => key === kept || chance(0.4)));
  const cardFor = (card) => (chance(0.05) ? { id: card.id, remove: true } : part(card, "id"));
  const boxes = some(game.boxes, 1, 2).map(({ name, cards }) => ({ name, cards: some(cards, 0, 3).map(cardFor) }));
  const mod = copy({
    info: { title: "Mod", order: int(0, 1) },
    game: { ...part(game), boxes },
    texts: { es: { cards: { [game.boxes[0].cards[0].id]: pick(["Uno", "Primera"]) }, others: { game: "Azar" } } },
  });
  const [holder, key] = pick([
    [mod, "game"],
    [mod, "game"],
    [mod, "game"],
    [mod, "info"],
    [mod.texts, "es"],
  ]);
  if (chance(0.7)) holder[key] = chance(0.2) ? mutatedText(dice, holder[key]) : mutatedValue(dice, holder[key], game);
  return mod;
}

export const INPUTS = {
  "game text": (dice) => ({ game: mutatedText(dice, gameFrom(dice)) }),
  "game structure": (dice) => ({
    game: mutatedValue(dice, gameFrom(dice), dice.chance(0.5) ? gameFrom(dice) : undefined),
  }),
  expressions(dice) {
    const game = gameFrom(dice);
    game.rules = { ...game.rules, size: "hand.count(c => c.points > 1)" };
    const slots = expressionSlots(game);
    const expressions = slots.map(([holder, key]) => holder[key]);
    const [holder, key] = dice.pick(slots);
    dice.times(1, dice.pick([1, 1, 3]), () => (holder[key] = mutateExpression(dice, holder[key], expressions)));
    return { game };
  },
  mods(dice) {
    const game = gameFrom(dice);
    return { game, mods: dice.times(1, 3, () => modFor(dice, game)) };
  },
};
