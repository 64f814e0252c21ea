// Some games are played on one table of inputs, as on paper, and not a seat at a time.
import type { Deck, Game } from "./game.js";
import { HAND } from "./sheet.js";

/** Whether a requirement takes a card or this number, but not both. */
function standsInForCards({ game, explainTable }: Game, deck: Deck, requirement: string, name: string): boolean {
  const input = game.inputs.find((each) => each.name === name);
  const card = [...deck.cards.values()].find(({ zones }) => zones.includes(HAND));
  if (input?.type !== "integer" || !card) return false;
  const breaks = (cards: string[], given: object): boolean => {
    const seats = Array.from({ length: game.players.min }, (_, seat) => (seat ? [] : { cards, ...given }));
    return !!explainTable({ boxes: deck.boxes, seats }).seats[0]?.broken.includes(requirement);
  };
  const given = { [name]: input.max };
  try {
    return breaks([card.id], given) && !breaks([card.id], {}) && !breaks([], given);
  } catch {
    // A table that needs more than this is not one to fill in with a number.
    return false;
  }
}

/** It has no cards, or a sum may be typed in their place. */
export function isPaperGame(game: Game, deck: Deck): boolean {
  const { maxCards, zones, grid, slots, readers } = game.game;
  if (deck.cards.size === 0 || (maxCards === 0 && zones.length === 0)) return true;
  if (grid || slots.length > 0) return false;
  return !!readers?.requires.some(
    ({ name, cards, inputs }) => cards && inputs.some((input) => standsInForCards(game, deck, name, input)),
  );
}
