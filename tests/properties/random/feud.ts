// Seven cards that blank one another. Each is worth a different power of two, so a total tells which are active.

export function randomFeud(dice) {
  const { chance, pick, some, times, maybe, shuffled } = dice;
  const ids = ["a", "b", "c", "d", "e", "f", "g"];
  const types = ["x", "y", "z"];
  const sometimes = () => (chance(0.3) ? 0.2 : 0);
  const [first, whenBlanked, clears, protects, itself] = times(5, 5, sometimes);
  const unique = chance(0.7);
  // The first three blank only the rest, which blank nothing.
  const oneSided = chance(0.25);
  const strategies = some(["otherCards", "otherCards", "myselfWith", "myselfAtLeast"], 1, 4);

  const condition = () => {
    const [field, values] = pick([
      ["id", ids],
      ["id", ids],
      ["type", types],
    ]);
    return { condition: chance(0.9) ? "equal" : "notEqual", field, value: pick(values) };
  };
  const filter = () => ({ conditions: times(1, 2, condition), operator: "or" });
  const bystander = () => ({ condition: "equal", field: "id", value: pick(ids.slice(3)) });
  const blank = () => ({
    ...(oneSided ? { conditions: times(1, 2, bystander), operator: "or" } : filter()),
    strategy: oneSided ? "otherCards" : pick(strategies),
    ...maybe(first, "first", () => true),
    ...maybe(itself, "affectCards", () => "all"),
  });
  const cards = ids.map((id, i) => ({
    id,
    points: 2 ** i,
    type: types[i % types.length],
    unique,
    blanks: oneSided && i >= 3 ? [] : times(0, 2, blank),
    ...maybe(whenBlanked, "whenBlanked", () => ["types"]),
    ...maybe(clears, "clears", () => [pick([filter(), { type: "valueOfCondition", valueToIgnore: pick(types) }])]),
    ...maybe(protects, "protects", () => [{ ...filter(), from: pick(["all", "others"]) }]),
  }));

  const subsets = times(128, 128, (bits) => ids.filter((_, i) => (bits >> i) & 1));
  const hands = subsets.map((hand) => shuffled(unique || chance(0.5) ? hand : [...hand, ...some(hand, 1, 2)]));
  return { hands, file: { game: "Feud", boxes: [{ name: "base", cards }] } };
}
