// How a generated module hands its game to the runtime.
import { fail } from "../error.js";
import { ABSENT, type Card, cloneCard, type Printing } from "./card.js";
import { byName, newDeck } from "./deck.js";
import type { Game, Rules } from "./seat.js";

/** The shape of generated code that this runtime understands. */
export const FORMAT = 3;

/** A card in a generated module: its printing, and the fields that rules read. */
export interface PrintedRow<Held extends Card> extends Partial<Printing> {
  readonly points?: number;
  readonly types?: number;
  readonly fields?: Partial<Held>;
}

/** Fills in a new card as printed, and gives the object that is dealt for its first copy. */
export function defineCard<Held extends Card>(face: Held, row: PrintedRow<Held>): Held {
  const { points = 0, types = 0, fields, ...printing } = row;
  const card = cloneCard(Object.assign(face, { points, types }, fields));
  Object.assign(face.printed, printing, { face });
  return card;
}

/** What `host` or `at` gives where there is no card. */
export const absentCard = <Held extends Card>(card: Held): Held => ((card.printed.face = card).measure(), card);

export interface Definition extends Rules, Pick<Game, "zones" | "findTypes" | "mixBoxes" | "refuseStray"> {
  readonly format: number;
  readonly boxes: readonly (readonly [name: string, cards: readonly Card[]])[];
  /** The compiler's bits for each card, in file order. */
  readonly bits: readonly Partial<Card>[];
  /** Ids are texts too, numbered from here in file order. */
  readonly firstId: number;
}

export function defineGame(definition: Definition): Game {
  if (definition.format !== FORMAT) fail("format-mismatch", "This module needs another runtime. Build it again.");
  const cards: Card[] = [];
  const ids = byName<number>();
  let nextId = definition.firstId;
  for (const [box, inBox] of definition.boxes) {
    for (const card of inBox) {
      const { initial, printed } = card;
      const id = (ids[printed.name] ??= nextId++);
      printed.box = box;
      printed.serial = cards.push(card) - 1;
      definition.board?.addKeys(printed);
      // An id that is also a type or another text has that number already.
      Object.assign(initial, initial.id === ABSENT && { id }, definition.bits[printed.serial]).measure();
      Object.assign(card, initial, { real: card, twins: [card] });
    }
  }
  const boxes = definition.boxes.map(([name]) => name);
  const game = { ...definition, boxes, cards } as Rules as Game;
  game.firstDeck = newDeck(game, [boxes[0]], definition.boxes[0]![1]);
  game.seat = game.newSeat(game);
  return game;
}
