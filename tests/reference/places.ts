// Slots and grids: where cards may lie, and which lie beside one another.
import { run } from "./evaluate.js";
import type { Grid, PrintedCard, Slot } from "./file.js";
import { emptySeat, newCard, refuse, type Card, type Table } from "./state.js";
import { sideBetween } from "./sides.js";

export function slotTest(table: Table, test: string | undefined, printed: PrintedCard): boolean {
  return run(test ?? "true", { table, seat: emptySeat(), card: newCard(table.game, printed) }) === true;
}

/** `cards` is the flat list. */
export function checkSlots(table: Table, cards: Card[]): void {
  const wrong = (message: string) => refuse("wrong-place", message);
  for (const { printed, place, said } of cards) {
    const takes = (slot: Slot) => slotTest(table, slot.takes, printed);
    for (const [name, slot] of table.game.slots) {
      if (place.slot === name && !takes(slot)) wrong(`${printed.id} cannot lie in ${name}.`);
      if (!place.host && !slot.loose && takes(slot)) wrong(`${printed.id} must be attached.`);
      const has = !place.host && slotTest(table, slot.on, printed);
      if (!has && said.has(name)) wrong(`${printed.id} has no ${name}.`);
      const { length } = place.attached.filter((card) => card.place.slot === name);
      const min = table.forgiving ? 0 : (slot.min ?? 0);
      if (has && (length < min || length > (slot.max ?? Infinity))) wrong(`${name} cannot hold ${length} cards.`);
    }
  }
}

/** `entries` has the unattached cards as listed, with `undefined` for a gap. */
export function layOut({ shape, columns, rows }: Grid, entries: (Card | undefined)[]): void {
  const wrong = (message: string) => refuse("wrong-place", message);
  const cards = entries.flatMap((card) => (card ? [card, ...card.place.attached] : []));
  if (cards.some((card) => card.place.host && card.said.has("at"))) wrong("An attached card has no cell of its own.");
  const inReadingOrder = columns !== undefined && !cards.some((card) => card.said.has("at"));
  const isInside = (n: unknown, size: number | undefined) =>
    typeof n === "number" && Number.isInteger(n) && (size === undefined ? Math.abs(n) <= 1000 : n >= 0 && n < size);

  const taken = new Set<string>();
  for (const [i, card] of entries.entries()) {
    const at = inReadingOrder ? [i % columns, Math.floor(i / columns)] : card?.said.get("at");
    if (!Array.isArray(at) || at.length !== 2 || !isInside(at[0], columns) || !isInside(at[1], rows))
      wrong("A card has no cell on the grid.");
    const [x, y] = at as [number, number];
    if (taken.has(`${x} ${y}`)) wrong("Two cards lie on one cell.");
    taken.add(`${x} ${y}`);
    for (const { place } of card ? [card, ...card.place.attached] : []) place.cell = [x + 0, y + 0];
  }
  for (const { place } of cards)
    place.adjacent = cards.filter(
      (other) => other.place.slot === place.slot && sideBetween(shape, place, other.place) >= 0,
    );
}
