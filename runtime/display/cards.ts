// Looking cards up in the table that a generated module holds.
import type { Names } from "../api.js";
import { fail, show, showAll } from "../error.js";
import type { CardInfo, GameInfo } from "./info.js";

/** A printing without the values that most cards share. `colors` are its indexes in the game's list of paints. */
export interface CardRow<N extends Names = Names> extends Partial<CardInfo<N>> {
  readonly id: N["card"];
  readonly box: N["box"];
  readonly colors?: readonly number[];
}

export interface CardTable<N extends Names = Names> {
  readonly boxes: readonly N["box"][];
  readonly defaults: Omit<CardInfo<N>, "id" | "box">;
  /** `[]` has the type checker read the rows as a tuple. As an array, a thousand are too many for it to compare. */
  readonly rows: readonly CardRow<N>[] | readonly [];
}

function rowsInPlay<N extends Names>(
  table: CardTable<N>,
  rows: readonly CardRow<N>[],
  boxes: readonly string[] = table.boxes.slice(0, 1),
): CardRow<N>[] {
  for (const box of boxes) {
    if (!table.boxes.includes(box))
      fail("unknown-box", `There is no box ${show(box)}. Use ${showAll(table.boxes)}.`, box, [], {
        allowed: table.boxes,
      });
  }
  const latest = new Map<string, CardRow<N> | undefined>();
  for (const row of rows) latest.set(row.id, boxes.includes(row.box) ? row : latest.get(row.id));
  return [...latest.values()].filter((row): row is CardRow<N> => row !== undefined);
}

const cardRowsById = /* @__PURE__ */ new WeakMap<object, Map<string, unknown[]>>();

export function cardRowOf<N extends Names>(table: CardTable<N>, id: string, boxes?: readonly string[]): CardRow<N> {
  let byId = cardRowsById.get(table) as Map<string, CardRow<N>[]> | undefined;
  if (!byId) {
    cardRowsById.set(table, (byId = new Map<string, CardRow<N>[]>()));
    for (const row of table.rows) byId.set(row.id, [...(byId.get(row.id) ?? []), row]);
  }
  const rows = byId.get(id) ?? [];
  return rowsInPlay(table, rows, boxes)[0] ?? rows[0] ?? fail("unknown-card", `There is no card ${show(id)}.`, id);
}

function infoOfRow<N extends Names>(table: CardTable<N>, { colors: _, ...own }: CardRow<N>): CardInfo<N> {
  return { ...table.defaults, ...own };
}

export function describeCards<N extends Names>(table: CardTable<N>, boxes?: readonly string[]): CardInfo<N>[] {
  return rowsInPlay(table, table.rows, boxes).map((row) => infoOfRow(table, row));
}

/** `place` is `"cards"`, a slot or a zone. */
export function idsInPlace(
  { slots, zones }: GameInfo,
  table: CardTable,
  place: string,
  boxes?: readonly string[],
): string[] {
  const allowed = ["cards", ...[...slots, ...zones].map(({ name }) => name)];
  if (!allowed.includes(place))
    fail("unknown-key", `There is no slot or zone ${show(place)}. Use ${showAll(allowed)}.`, place, [], { allowed });
  const isSlot = slots.some(({ name }) => name === place);
  const isBound = ({ fits }: CardInfo): boolean => slots.some(({ name, loose }) => !loose && fits.includes(name));
  const mayLie = (card: CardInfo): boolean =>
    isSlot
      ? card.zones.includes("cards") && card.fits.includes(place)
      : card.zones.includes(place) && !(place === "cards" && isBound(card));
  return describeCards(table, boxes).flatMap((card) => (mayLie(card) ? card.id : []));
}

export function describeCard<N extends Names>(table: CardTable<N>, id: string, boxes?: readonly string[]): CardInfo<N> {
  return infoOfRow(table, cardRowOf(table, id, boxes));
}
