// A card replaces the types of another.
import { fail, show } from "../error.js";
import { type Card, CONVERTED, type Predicate, STALE, touch } from "../model/card.js";
import { CONVERT, refuseChoice } from "../phases/transform.js";
import { isRecord, refuseKey } from "../reading/read.js";
import { type CardChoice, findCard, findType, reader } from "./choices.js";

export interface Conversion {
  card: Card;
  types: readonly number[];
}

export interface ConvertChoice extends CardChoice<"convert"> {
  readonly numberOfTypes: number;
}

type Retype = { retype(card: Card, types: readonly number[]): void }["retype"];

export function convert(test: Predicate, numberOfTypes: number, retype: Retype): ConvertChoice {
  return {
    kind: "convert",
    key: "convert",
    stage: CONVERT,
    test,
    numberOfTypes,
    read: reader((seat, self, given): Conversion => {
      if (!isRecord(given) || !Array.isArray(given.types)) refuseChoice(self, "convert", "give {card, types}");
      for (const key in given) if (key !== "card" && key !== "types") refuseKey(key, '"convert"', ["card", "types"]);
      const types: number[] = [];
      for (const name of given.types) {
        const type = findType(seat, name, self, "convert");
        if (!types.includes(type)) types.push(type);
      }
      if (types.length !== numberOfTypes || given.types.length !== numberOfTypes) {
        refuseChoice(self, "convert", `give ${numberOfTypes} different types`);
      }
      return { card: findCard(seat, given.card, self, "convert"), types };
    }),
    allows: (seat, self, { card }: Conversion) => card !== self && test(card, self, seat),
    apply(seat, _self, { card, types }: Conversion) {
      if (card.state & CONVERTED) {
        const earlier = seat.game.typesOf(card);
        if (earlier.length !== types.length || earlier.some((type) => !types.includes(type))) refuseConflict(card);
      }
      touch(card, CONVERTED | STALE);
      retype(card, types);
    },
  };
}

export function refuseConflict({ printed: { name } }: Card): never {
  fail("conflicting-choices", `Two choices change ${show(name)} differently. Drop one.`, name);
}
