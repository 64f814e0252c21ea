/** Everyday draws from fast-check's seeded source of numbers. */
export function diceFrom(random) {
  const int = (min, max) => random.nextInt(min, max);
  const chance = (odds) => int(0, 999) < odds * 1000;
  const pick = (items) => items[int(0, items.length - 1)];
  const times = (min, max, make) => Array.from({ length: int(min, max) }, (_, i) => make(i));
  const shuffled = (items) =>
    items
      .map((item) => [int(0, 2 ** 30), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return {
    int,
    chance,
    pick,
    times,
    shuffled,
    some: (items, min, max) => shuffled(items).slice(0, int(min, max)),
    /** Runs one of the makers. False entries stand for makers that do not apply. */
    oneOf: (...makers) => pick(makers.filter(Boolean))(),
    /** A key to spread into an object, some of the time. */
    maybe: (odds, key, make) => (chance(Number(odds)) ? { [key]: make() } : {}),
  };
}

/** Dice of their own, for draws that are made while a case runs. */
export function seededDice(seed) {
  let state = seed;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return diceFrom({ nextInt: (min, max) => min + Math.floor(next() * (max - min + 1)) });
}
