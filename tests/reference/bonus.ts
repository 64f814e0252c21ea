// Step 4: points, bonuses and penalties.
import { readField } from "./cards.js";
import { run } from "./evaluate.js";
import { listOf, type Bonus, type Count, type Test } from "./file.js";
import { holds, matching } from "./filters.js";
import { bonusFunctions } from "./functions.js";
import { checked, sum, type Card, type Scope, type Seat, type Table } from "./state.js";

/** The scope in which an entry of this worth is judged, or undefined if the card no longer has the entry. */
type ScopeFor = (worth: number) => Scope | undefined;

export function cardTotal(table: Table, seat: Seat, self: Card): number {
  if (self.blanked) return 0;
  const parts = [...new Set([self.bonusOf, self.penaltyOf])].flatMap((printed) => {
    const asBonus = printed === self.bonusOf && !self.silenced ? { table, seat, self } : undefined;
    const asPenalty =
      printed === self.penaltyOf && !self.cleared ? { table, seat, self, struck: self.struck } : undefined;
    return [
      bonusTotal(printed.bonus ?? {}, (worth) => (worth < 0 ? asPenalty : asBonus)),
      bonusTotal(printed.penalty ?? {}, () => asPenalty),
    ];
  });
  return sum([Number(self.fields.get("points")), ...parts]);
}

export function bonusTotal(bonus: Bonus, scopeFor: ScopeFor): number {
  // Each of these gives its points in a list, which is empty unless the entry holds.
  const count = (entry: Count, affectCards = bonus.affectCards): number[] => {
    const { multiply = 1, required } = entry;
    const scope = scopeFor(multiply);
    if (!scope || (required && !holds(required, scope, entry.affectCards ?? affectCards))) return [];
    const { length } = matching(entry, scope, affectCards);
    return length > 0 ? [checked(length * multiply)] : [];
  };
  const test = (entry: Test, affectCards = bonus.affectCards): number[] => {
    const scope = scopeFor(entry.points ?? 0);
    return scope && holds(entry, scope, affectCards) ? [entry.points ?? 0] : [];
  };

  const lines = [
    ...listOf(bonus.countCards).flatMap((entry) => count(entry)),
    ...listOf(bonus.inCollection).flatMap((entry) => test(entry)),
  ];
  for (const { translation, multiply = 1, max } of bonus.countOtherItems ?? []) {
    const items = scopeFor(multiply)?.self?.counts.get(translation) ?? 0;
    lines.push(checked(multiply * Math.min(items, max ?? Infinity)));
  }
  if (bonus.fromOptions) {
    const { type, affectCards, countCardsOptions = [], inCollectionOptions = [] } = bonus.fromOptions;
    const options = [
      ...countCardsOptions.flatMap((entry) => count(entry, affectCards)),
      ...inCollectionOptions.flatMap((entry) => test(entry, affectCards)),
    ];
    if (type === "first") lines.push(options[0] ?? 0);
    else if (options.length > 0) lines.push(type === "worst" ? Math.min(...options) : Math.max(...options));
  }

  const scope = scopeFor(1);
  if (scope) {
    for (const filter of listOf(bonus.sumPointsOtherCards))
      for (const card of matching(filter, scope, bonus.affectCards))
        lines.push(Number(readField(scope.table.game, card, "points")));
    for (const text of [...listOf(bonus.expr), ...listOf(bonus.function && bonusFunctions.get(bonus.function.name))])
      lines.push(Number(run(text, scope)));
  }
  return sum(lines);
}
