// Damage of the kinds that a hand suffers in someone else's code.

const KEYS = [
  "id",
  "cards",
  "boxes",
  "seats",
  "copy",
  "convert",
  "clear",
  "protect",
  "counts",
  "card",
  "types",
  "name",
  "team",
  "at",
  "rounds",
];
const ODD_KEYS = ["__proto__", "constructor", "length", "", "$extra"];
const ODD_VALUES = [
  null,
  true,
  false,
  0,
  1,
  -1,
  0.5,
  255,
  256,
  65536,
  2 ** 31,
  2 ** 32,
  1e300,
  "",
  "0",
  "__proto__",
  "toString",
];
const ODD_SHAPES = [[], {}, [[]], [null], { length: 1 }, { toString: null, valueOf: null }];

const isNested = (value) => typeof value === "object" && value !== null;
const partsOf = (value) => [value, ...(isNested(value) ? Object.values(value).flatMap(partsOf) : [])];
const keysIn = (value) =>
  partsOf(value).flatMap((part) => (isNested(part) && !Array.isArray(part) ? Object.keys(part) : []));

/** A copy of the JSON with one part dropped, repeated, wrapped, replaced or added. */
export function mutated(dice, whole) {
  const { int, chance, pick, oneOf } = dice;
  const anyValue = () => pick(pick([ODD_VALUES, ODD_SHAPES, partsOf(whole)]));
  const anyKey = () => pick(pick([KEYS, ODD_KEYS, [...keysIn(whole), "id"]]));

  function damage(value) {
    const entries = isNested(value) ? Object.entries(value) : [];
    const rebuilt = (list) => (Array.isArray(value) ? list.map(([, item]) => item) : Object.fromEntries(list));
    const at = int(0, Math.max(0, entries.length - 1));
    if (entries.length > 0 && chance(0.8)) return rebuilt(entries.with(at, [entries[at][0], damage(entries[at][1])]));
    return oneOf(
      anyValue,
      anyValue,
      () => [value],
      typeof value === "string" && (() => ({ id: value, [anyKey()]: anyValue() })),
      isNested(value) && (() => rebuilt([...entries, [anyKey(), anyValue()]])),
      entries.length > 0 && (() => rebuilt(entries.toSpliced(at, 1))),
      entries.length > 0 && (() => rebuilt([...entries, [anyKey(), entries[at][1]]])),
    );
  }
  return damage(whole);
}
