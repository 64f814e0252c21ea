// Step 2: `clears` and `protects`.
import { cardNamed, choose } from "./choose.js";
import { listOf, type Lift, type PrintedCard, type Scalar } from "./file.js";
import { matching } from "./filters.js";
import { canAllDiffer, subsets } from "./matching.js";
import { listed, type Card, type Scope, type Seat, type Table } from "./state.js";

type Action = "clear" | "protect";

const pickingRules = (card: PrintedCard, action: Action): Lift[] =>
  listOf(card[`${action}s`]).filter((rule) => rule.type === "some");

/** One entry for each card that may be picked. */
const slotsOf = (rules: Lift[]): Lift[] => rules.flatMap((rule) => Array<Lift>(rule.numberOfCards ?? 1).fill(rule));

export function clear(table: Table, seat: Seat): void {
  for (const self of listed(seat))
    for (const action of ["clear", "protect"] as const) {
      const scope = { table, seat, self };
      const picked = picks(self, action, scope);
      for (const rule of self.bonusOf[`${action}s`] ?? [])
        for (const card of rule.type === "some" && picked.length === 0 ? [] : matching(rule, scope, "all")) {
          if (rule.type === "some" && !picked.includes(card)) continue;
          if (action === "protect") card.protectedFrom.add(rule.from ?? "all");
          else if (rule.type === "valueOfCondition") card.struck.add(String(rule.valueToIgnore));
          else card.cleared = true;
          if (rule.type === "rules") card.silenced = true;
        }
    }
}

function picks(self: Card, action: Action, scope: Scope): Card[] {
  // A copied bonus takes the place of the card's own rules, and copied rules pick nothing.
  const slots = self.bonusOf === self.printed ? slotsOf(pickingRules(self.printed, action)) : [];
  const fits = (card: Card) => slots.flatMap((rule, slot) => (matching(rule, scope, "all").includes(card) ? slot : []));
  const accept = (answer: unknown) => {
    if (!Array.isArray(answer)) return undefined;
    const cards = [...new Set(answer.flatMap((name) => cardNamed(scope.seat, name) ?? []))];
    return cards.length === answer.length && cards.length <= slots.length && canAllDiffer(cards.map(fits))
      ? cards
      : undefined;
  };
  const legal = () => listed(scope.seat).filter((card) => fits(card).length > 0);
  const answers = (names: Scalar[]) => subsets(names, 1, slots.length);
  if (pickingRules(self.printed, action).length === 0) return [];
  return choose(scope, self, { key: action, legal, accept, answers }) ?? [];
}
