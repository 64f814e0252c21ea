// All that the pad knows of a game: part of a generated module.
import type { InputOptions, Scorer } from "../../runtime/api.js";
import type { CardInfo, Display } from "../../runtime/display.js";
import type { Listing } from "./listing.js";
import { same } from "./same.js";
import { HAND } from "./sheet.js";

export type Scoring = Pick<Scorer, "explain" | "explainTable" | "options">;
export type Optimiser = Pick<Scorer, "best" | "bestSeat">;
export type Game = Display & Scoring;
export type GameInput = Game["game"]["inputs"][number];

/** A module in the pieces that a page loads apart. */
export interface GameParts extends Listing {
  /**
   * With the texts of one of its `languages`. Its scorer knows none of the game's bounds: see excess.ts. On a page that
   * nobody has touched, the scorer and most texts are added later: see site/later.ts.
   */
  load(language: string): Promise<Game>;
  /** The address of the script that finds best choices, in a worker. */
  readonly optimiser: string;
}

/** The games of a site, by the names of their folders. */
export type Shelf = ReadonlyMap<string, GameParts>;

/** The cards that some boxes bring into play. */
export interface Deck {
  readonly boxes: readonly string[];
  readonly cards: ReadonlyMap<string, CardInfo>;
  /** The zones that some card of any box reads. */
  readonly readZones: ReadonlySet<string>;
  /** The inputs that every card of the hand has, such as the round in which it was played. */
  readonly commonInputs: readonly InputOptions[];
}

/** Boxes that the game no longer has are passed over. */
export function deckOf(game: Game, wanted: readonly string[]): Deck {
  const known = game.game.boxes.filter((box) => wanted.includes(box));
  const boxes = known.length > 0 ? known : game.game.boxes.slice(0, 1);
  const cards = game.cardsInPlay(boxes);
  const playable = cards.filter(({ zones }) => zones.includes(HAND));
  return {
    boxes,
    cards: new Map(cards.map((card) => [card.id, card])),
    readZones: new Set(game.game.boxes.flatMap((box) => game.cardsInPlay([box])).flatMap(({ needs }) => needs.zones)),
    commonInputs: (playable[0]?.inputs ?? []).filter(
      (input) => !input.when && playable.every(({ inputs }) => inputs.some((other) => same(other, input))),
    ),
  };
}

export function zonesOf({ game }: Game, shared: boolean): Game["game"]["zones"] {
  const hand = { name: HAND, scoring: true, shared: false, maxCards: game.maxCards };
  return [hand, ...game.zones].filter((zone) => zone.shared === shared);
}

export function inputsOf({ game }: Game, shared: boolean): GameInput[] {
  return game.inputs.filter(({ per }) => (per !== "seat") === shared);
}

export function isSingle({ unique, copies }: CardInfo): boolean {
  return unique || copies === 1;
}

/** Whether a card may lie in the hand without a host. */
export function standsAlone({ game }: Game, { fits }: CardInfo): boolean {
  return (
    game.slots.every(({ name }) => !fits.includes(name)) ||
    game.slots.some(({ name, loose }) => loose && fits.includes(name))
  );
}
