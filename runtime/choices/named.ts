// The choices that a game names for itself: of options, of a type or of cards in the hand.
import { fail, show } from "../error.js";
import { BLANKED, GONE, STALE } from "../model/bits.js";
import type { Card, Key, Predicate } from "../model/card.js";
import { touch } from "../model/journal.js";
import type { Choice, SeatState } from "../model/seat.js";
import { choiceKey, findCard, findEach, findType, refuseChoice } from "./steps.js";

/** Where a choice's options come from. */
export interface OptionSource<Value = unknown> {
  readonly from: "options" | "types" | "hand";
  /** Each text that may be an option, and the number that stands for it. */
  readonly texts?: ReadonlyMap<unknown, number> | undefined;
  find(seat: SeatState, self: Card, key: string, given: unknown): Value;
  /** In order, and without repeats. */
  options(seat: SeatState, self: Card): readonly Value[];
  has?(seat: SeatState, self: Card, value: Value): boolean;
}

type OptionList = { list(seat: SeatState, self: Card): readonly number[] }["list"];

/** Without `texts`, the options are integers. */
export function fromOptions(options: OptionList, texts?: readonly (readonly [string, number])[]): OptionSource<number> {
  const numbers = texts && new Map<unknown, number>(texts);
  return {
    from: "options",
    texts: numbers,
    options,
    find: (_seat, self, key, given) =>
      (numbers ? numbers.get(given) : Number.isInteger(given) ? (given as number) + 0 : undefined) ??
      refuseChoice(self, key, `${show(given)} is not an option`),
  };
}

export const fromTypes: OptionSource<number> = {
  from: "types",
  options: (seat) => seat.deck.types,
  find: (seat, self, key, given) => findType(seat, given, self, key),
};

export function fromHand(test: Predicate): OptionSource<Card> {
  const has = (seat: SeatState, self: Card, card: Card): boolean =>
    card !== self && !(card.state & (GONE | BLANKED)) && test(card, self, seat);
  return {
    from: "hand",
    has,
    options: (seat, self) => seat.hand.filter((card) => has(seat, self, card)),
    find: (seat, self, key, given) => findCard(seat, given, self, key),
  };
}

export interface NamedChoiceRule {
  readonly key: string;
  readonly order: number;
  readonly source: OptionSource;
  readonly required?: boolean;
  /** With it, the value is a list. */
  readonly count?: { readonly min: number; readonly max: number };
  write(self: Card, value: unknown): void;
}

export interface NamedChoice extends Choice, NamedChoiceRule {
  readonly kind: "named";
}

export function namedChoice(rule: NamedChoiceRule): Key {
  const { key, source, count, write } = rule;
  const parse: Choice["parse"] = (seat, self, given) =>
    count
      ? findEach(given, self, key, (name) => source.find(seat, self, key, name))
      : source.find(seat, self, key, given);

  const allows: Choice["allows"] = (seat, self, value) => {
    if (value != null && !count && source.has) return source.has(seat, self, value);
    const options = source.options(seat, self);
    if (value == null) return options.length === 0 || refuseUnmade(self, key, value as null | undefined);
    if (!count) return options.includes(value);
    const values = value as unknown[];
    if (values.length > count.max || values.length < Math.min(count.min, options.length)) return false;
    // Expressions see them in the order of the options.
    values.sort((a, b) => options.indexOf(a) - options.indexOf(b));
    return values.length === 0 || options.includes(values[0]);
  };

  const apply: Choice["apply"] = (_seat, self, value) => {
    if (value == null) return;
    touch(self, STALE);
    write(self, source.from === "hand" && !count ? [value] : value);
  };
  return choiceKey<NamedChoice>({ ...rule, kind: "named", parse, allows, apply }, rule.required);
}

function refuseUnmade(self: Card, key: string, value: null | undefined): never {
  if (value === null) refuseChoice(self, key, "it is required, so it cannot be declined");
  fail("missing-value", `${show(self.printed.name)} must choose ${show(key)}. See options().`, key);
}
