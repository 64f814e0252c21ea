// A card replaces the types of another.
import { CONVERTED, STALE } from "../model/bits.js";
import type { Card, Key, Predicate } from "../model/card.js";
import { touch } from "../model/journal.js";
import type { Choice } from "../model/seat.js";
import { isRecord, refuseKey } from "../reading/keys.js";
import { choiceKey, CONVERT, findCard, findEach, findType, refuseChoice, refuseConflict } from "./steps.js";

export interface Conversion {
  card: Card;
  types: readonly number[];
}

export interface ConvertChoice extends Choice {
  readonly kind: "convert";
  readonly test: Predicate;
  /** How many types it gives. */
  readonly most: number;
}

/** Gives the card these types, and says whether it had just those already. */
type Retype = { retype(card: Card, types: readonly number[]): boolean }["retype"];

export function convertChoice(test: Predicate, most: number, retype: Retype): Key {
  const key = "convert";
  return choiceKey<ConvertChoice>({
    kind: key,
    key,
    order: CONVERT,
    test,
    most,
    parse(seat, self, given): Conversion {
      if (!isRecord(given)) refuseChoice(self, key, "give {card, types}");
      for (const name in given) if (name !== "card" && name !== "types") refuseKey(name, ["card", "types"], [name]);
      const types = findEach(given.types, self, key, (name) => findType(seat, name, self, key));
      if (types.length !== most) refuseChoice(self, key, `give ${most} different types`);
      return { card: findCard(seat, given.card, self, key), types };
    },
    allows: (seat, self, { card }: Conversion) => card !== self && test(card, self, seat),
    apply(_seat, _self, { card, types }: Conversion) {
      const wasConverted = card.state & CONVERTED;
      touch(card, CONVERTED | STALE);
      if (!retype(card, types) && wasConverted) refuseConflict(card);
    },
  });
}
