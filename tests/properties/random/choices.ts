// Random choices, declared before the rules that read them.

/** Choices that are made after blanking. */
export const LATE_CHOICES = ["prey", "mood"];

export function randomChoices(dice, uses, card, words) {
  const { int, chance, pick, some, maybe } = dice;
  const inHand = card.zone === undefined;
  const count = () => pick([1, 2, 2, { min: 1, max: 2 }, { min: 0, max: 2 }, { min: 2, max: 3 }]);
  const choices = {
    ...maybe(uses.choices && 0.12, "mode", () => ({ options: some(words, 1, 3) })),
    ...maybe(uses.choices && 0.08, "level", () => ({ options: some([-1, 0, 2, 5], 1, 3) })),
    ...maybe(uses.choices && 0.05, "color", () => ({ options: some(words, 2, 3) })),
    ...maybe(uses.choices && 0.1, "suit", () => ({ from: "types" })),
    ...maybe((uses.choices || uses.dependent) && inHand && 0.15, "target", () => ({ from: "hand" })),
    ...maybe(uses.counted && inHand && 0.1, "crew", () => ({ from: "hand", count: count() })),
    ...maybe(uses.counted && 0.08, "goods", () => ({ options: some(words, 1, 3), count: count() })),
    ...maybe(uses.counted && 0.05, "bids", () => ({ options: some([4, -1, 0, 2], 2, 4), count: count() })),
  };
  const source = () =>
    choices.target && chance(0.8) ? "target" : pick(["hand", `hand.filter(c => c.points > ${int(0, 8)})`]);
  const mayDepend = uses.dependent && card.zone !== "goals" && (choices.target ? 0.5 : 0.07);
  const late = { after: "blanking" };
  Object.assign(choices, {
    ...maybe(mayDepend, "kin", () => ({ options: { expr: `${source()}.flatMap(c => c.types)` } })),
    ...maybe(mayDepend / 2, "rank", () => ({ options: { expr: `${source()}.map(c => c.points % 4)` } })),
    ...maybe(mayDepend && choices.target && inHand ? 0.5 : 0, "second", () => ({
      from: "hand",
      where: pick(["!target.includes(card)", "target.some(c => c.points < card.points)"]),
    })),
    ...maybe(uses.late && inHand && 0.15, "prey", () => ({
      from: "hand",
      ...late,
      ...maybe(uses.counted && 0.3, "count", count),
    })),
    ...maybe(uses.late && card.zone !== "goals" && 0.08, "mood", () => ({
      options: { expr: "hand.flatMap(c => c.types)" },
      ...late,
    })),
  });
  for (const choice of Object.values(choices)) if (uses.required && chance(0.4)) choice.required = true;
  return choices;
}
