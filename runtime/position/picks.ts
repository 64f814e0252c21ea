// Choices that name a card by its index, which must follow that card when others come and go.
import { type AnyChoice, choicesAmong } from "../best/candidates.js";
import { keysOf } from "../reading/deal.js";
import { isRecord } from "../reading/keys.js";
import type { Piece } from "./pieces.js";

/** The new index of a card, or undefined if it is gone. */
export type Renumbering = (index: number) => number | undefined;

function namesHeldCards(choice: AnyChoice): boolean {
  if (choice.kind === "named") return choice.source.from === "hand";
  return choice.kind !== "copy" || choice.from === "hand";
}

/** The same value if no index in it changes, and undefined if nothing is left of it. */
function renumberedValue(value: unknown, renumber: Renumbering): unknown {
  if (typeof value === "number") return renumber(value);
  if (isRecord(value)) {
    const card = renumberedValue(value.card, renumber);
    return card === value.card ? value : card === undefined ? undefined : { ...value, card };
  }
  if (!Array.isArray(value)) return value;
  const names = value.map((name) => renumberedValue(name, renumber));
  if (names.every((name, i) => name === value[i])) return value;
  const left = names.filter((name) => name !== undefined);
  return left.length > 0 ? left : undefined;
}

/** The same piece if none of its picks changes. */
export function renumbered(piece: Piece, zone: number, renumber: Renumbering): Piece {
  let { item } = piece;
  if (!isRecord(item)) return piece;
  for (const choice of choicesAmong(keysOf(piece.first, zone))) {
    const given: unknown = item[choice.key];
    const value = namesHeldCards(choice) ? renumberedValue(given, renumber) : given;
    if (Object.is(value, given)) continue;
    const copy: Record<string, unknown> = { ...item, [choice.key]: value };
    if (value === undefined) delete copy[choice.key];
    item = copy;
  }
  return item === piece.item ? piece : { ...piece, item };
}

const allGone: Renumbering = () => undefined;

export const picksByIndex = (piece: Piece, zone: number): boolean => renumbered(piece, zone, allGone) !== piece;
