// All that the pad knows of a game: part of a generated module.
import type { Scorer } from "../../runtime/api.js";
import type { CardInfo, Display } from "../../runtime/display.js";

export type Game = Display & Pick<Scorer, "explain" | "options" | "best" | "explainTable" | "bestSeat">;

/** The games of a site, by the name under which their sheets are saved. */
export type Shelf = ReadonlyMap<string, () => Promise<Game>>;

/** The cards that some boxes bring into play. */
export interface Deck {
  readonly boxes: readonly string[];
  readonly cards: ReadonlyMap<string, CardInfo>;
}

/** Boxes that the game no longer has are passed over. */
export function deckOf(game: Game, wanted: readonly string[]): Deck {
  const known = game.game.boxes.filter((box) => wanted.includes(box));
  const boxes = known.length > 0 ? known : game.game.boxes.slice(0, 1);
  return { boxes, cards: new Map(game.cardsInPlay(boxes).map((card) => [card.id, card])) };
}
