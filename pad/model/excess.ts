// What a sheet holds beyond its game's bounds: it was entered before they tightened, or on two devices at once. The
// pad's scorer is compiled without the bounds (see build/unbounded.ts), so all of it counts, and is only flagged.
import type { InputOptions } from "../../runtime/api.js";
import { isBeyond } from "./bounds.js";
import { inputsOf, zonesOf } from "./game.js";
import type { Deal, SeatHand } from "./hand.js";
import { givenValue } from "./inputs.js";
import type { Row } from "./rows.js";
import type { Value } from "./sheet.js";

export interface Excess {
  /** Whether the round has its most players without this seat. One who takes over from a leaver is not too many. */
  readonly surplus: boolean;
  /** The ids of the seat's cards of which the table, or the seat, has too many. */
  readonly repeated: readonly string[];
  /** Whether a list or a slot holds too many cards. */
  readonly crowded: boolean;
  readonly values: readonly { name: string; value: number; min: number; max: number; row: Row | undefined }[];
}

export function excessOf({ game, sheet, round }: Deal, hands: readonly SeatHand[], seat: number): Excess {
  const rows = (hands[seat]?.rows ?? []).filter(({ info }) => info);
  // Every seat's rows have the shared cards.
  const table = hands.flatMap((hand, i) => hand.rows.filter(({ info, shared }) => info && (i === seat || !shared)));
  const exceeds = (among: readonly Row[], test: (row: Row) => unknown, most: number | null): boolean =>
    most !== null && among.filter(test).length > most;

  const repeated = rows.filter(
    ({ info, card: { id }, shared }) =>
      exceeds(table, ({ card }) => card.id === id, info?.copies ?? null) ||
      (info?.unique && !shared && exceeds(rows, (row) => row.card.id === id && !row.shared, 1)),
  );
  const crowded =
    [false, true]
      .flatMap((shared) => zonesOf(game, shared))
      .some(({ name, maxCards }) => exceeds(rows, ({ zone }) => zone === name, maxCards)) ||
    game.game.slots.some(({ name, max }) =>
      rows.some(({ index }) => exceeds(rows, ({ card: { on } }) => on?.host === index && on.slot === name, max)),
    );

  const beyond = (input: InputOptions, value: Value | undefined, row?: Row): Excess["values"] =>
    input.type === "integer" && isBeyond(input, value) ? [{ ...input, value: Number(value), row }] : [];
  const values = [
    ...([seat, "shared"] as const).flatMap((owner) =>
      inputsOf(game, owner === "shared").flatMap((input) => beyond(input, givenValue(sheet, { owner, round }, input))),
    ),
    ...rows.flatMap((row) =>
      row.questions.flatMap((asked) => ("input" in asked ? beyond(asked.input, asked.answer, row) : [])),
    ),
  ];
  const before = hands.slice(0, seat).filter(({ out }) => !out).length;
  const surplus = !hands[seat]?.out && before >= game.game.players.max;
  return { surplus, repeated: [...new Set(repeated.map(({ card }) => card.id))], crowded, values };
}
