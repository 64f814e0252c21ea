// What a sheet holds beyond its game's bounds: it was entered before they tightened, or on two devices at once. The
// pad's scorer is compiled without the bounds (see build/unbounded.ts), so all of it counts, and is only flagged.
import type { InputOptions } from "../../runtime/api.js";
import { isBeyond } from "./bounds.js";
import { inputsOf, zonesOf } from "./game.js";
import type { Deal, SeatHand } from "./hand.js";
import { givenValue } from "./inputs.js";
import { memo } from "./memo.js";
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

/** How many counted cards there are: by id, of the seat's own and of the shared; by zone; and by host and slot. */
type Tally = Record<"held" | "shared" | "zones" | "slots", Map<string, number>>;

const beyond = (input: InputOptions, value: Value | undefined, row?: Row): Excess["values"] =>
  input.type === "integer" && isBeyond(input, value) ? [{ ...input, value: Number(value), row }] : [];

const tallied = memo<Tally>();
const onCards = memo<Excess["values"]>();

function tallyOf(rows: readonly Row[]): Tally {
  return tallied(rows, [], () => {
    const tally: Tally = { held: new Map(), shared: new Map(), zones: new Map(), slots: new Map() };
    const add = (counts: Map<string, number>, key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);
    for (const { card, shared, zone } of rows.filter(({ info }) => info)) {
      add(shared ? tally.shared : tally.held, card.id);
      add(tally.zones, zone);
      if (card.on) add(tally.slots, `${card.on.host} ${card.on.slot}`);
    }
    return tally;
  });
}

export function excessOf({ game, sheet, round }: Deal, hands: readonly SeatHand[], seat: number): Excess {
  const rows = hands[seat]?.rows ?? [];
  const mine = tallyOf(rows);
  const tallies = hands.map((hand) => tallyOf(hand.rows));
  // Every seat's rows have the shared cards.
  const dealt = (id: string): number =>
    tallies.reduce((sum, { held }) => sum + (held.get(id) ?? 0), mine.shared.get(id) ?? 0);

  const repeated = rows.filter(
    ({ info, card: { id }, shared }) =>
      info && (dealt(id) > (info.copies ?? Infinity) || (info.unique && !shared && (mine.held.get(id) ?? 0) > 1)),
  );
  const crowded =
    [false, true]
      .flatMap((shared) => zonesOf(game, shared))
      .some(({ name, maxCards }) => (mine.zones.get(name) ?? 0) > (maxCards ?? Infinity)) ||
    game.game.slots.some(
      ({ name, max }) => max !== null && rows.some(({ index }) => (mine.slots.get(`${index} ${name}`) ?? 0) > max),
    );

  const values = [
    ...([seat, "shared"] as const).flatMap((owner) =>
      inputsOf(game, owner === "shared").flatMap((input) => beyond(input, givenValue(sheet, { owner, round }, input))),
    ),
    ...onCards(rows, [], () =>
      rows.flatMap((row) =>
        row.questions.flatMap((asked) => ("input" in asked ? beyond(asked.input, asked.answer, row) : [])),
      ),
    ),
  ];
  const before = hands.slice(0, seat).filter(({ out }) => !out).length;
  const surplus = !hands[seat]?.out && before >= game.game.players.max;
  return { surplus, repeated: [...new Set(repeated.map(({ card }) => card.id))], crowded, values };
}
