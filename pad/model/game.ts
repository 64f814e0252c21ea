// All that the pad knows of a game: part of a generated module.
import type { Scorer } from "../../runtime/api.js";
import type { CardInfo, Display } from "../../runtime/display.js";
import type { GameId } from "./sheet.js";

type Scoring = Pick<Scorer, "explain" | "explainTable" | "options">;
export type Optimiser = Pick<Scorer, "best" | "bestSeat">;
export type Game = Display & Scoring;

/** A module in the pieces that a page loads apart. A whole module serves as any of them. */
export interface GameParts {
  readonly id: Required<GameId>;
  scorer(): Promise<Scoring>;
  optimiser(): Promise<Optimiser>;
  /** By language tag. There is always one for `en`. */
  readonly displays: ReadonlyMap<string, () => Promise<Display>>;
}

/** The games of a site, by the names of their folders. */
export type Shelf = ReadonlyMap<string, GameParts>;

/** The cards that some boxes bring into play. */
export interface Deck {
  readonly boxes: readonly string[];
  readonly cards: ReadonlyMap<string, CardInfo>;
  /** The zones that some card of any box reads. */
  readonly readZones: ReadonlySet<string>;
}

/** Boxes that the game no longer has are passed over. */
export function deckOf(game: Game, wanted: readonly string[]): Deck {
  const known = game.game.boxes.filter((box) => wanted.includes(box));
  const boxes = known.length > 0 ? known : game.game.boxes.slice(0, 1);
  return {
    boxes,
    cards: new Map(game.cardsInPlay(boxes).map((card) => [card.id, card])),
    readZones: new Set(game.game.boxes.flatMap((box) => game.cardsInPlay([box])).flatMap(({ needs }) => needs.zones)),
  };
}
