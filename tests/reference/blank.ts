// Step 3: blanking, and the blanking that follows the late changes.
import { blankRulesOf } from "./cards.js";
import { isVoid, matches, matching, targets } from "./filters.js";
import { listed, outlivesBlanking, type Card, type Seat, type Table } from "./state.js";

/** What can blank a card: any `threat` that is active, or a list of `supports` that are all blanked. */
interface Dangers {
  threats: Card[];
  supports: Card[][];
}

type Fate = "active" | "blanked";

const isSafe = (card: Card, from: Card) =>
  card.protectedFrom.has("all") || (card.protectedFrom.has("others") && card !== from);

const rulesOf = (card: Card, late: boolean) =>
  card.cleared ? [] : blankRulesOf(card.penaltyOf).filter((rule) => Boolean(rule.after) === late);

export function blankLate(table: Table, seat: Seat): void {
  const active = listed(seat).filter((card) => !card.blanked);
  const hit = active.flatMap((self) =>
    rulesOf(self, true).flatMap((rule) => {
      const scope = { table, seat, self, struck: self.struck };
      const found = targets(rule, scope);
      const victims =
        rule.strategy === "myselfWith"
          ? found.slice(0, 1).map(() => self)
          : rule.strategy === "myselfAtLeast"
            ? [self].filter(() => found.length === 0 && !isVoid(rule, scope))
            : found;
      return victims.filter((card) => !isSafe(card, self));
    }),
  );
  for (const card of hit) card.blanked = true;
}

export function blank(table: Table, seat: Seat): void {
  const fates = new Map<Card, Fate>();
  const dangers = new Map(listed(seat).map((card): [Card, Dangers] => [card, { threats: [], supports: [] }]));

  for (const self of listed(seat))
    for (const rule of rulesOf(self, false)) {
      const scope = { table, seat, self, struck: self.struck };
      const found = matching(rule, scope);
      const matchesEitherWay = (card: Card) =>
        outlivesBlanking(card) && matches({ ...card, blanked: true }, rule, scope);
      const certain = (card: Card) => rule.first || matchesEitherWay(card);

      if (rule.strategy === "myselfWith") {
        if (isSafe(self, self)) continue;
        if (found.some(certain)) fates.set(self, "blanked");
        else dangers.get(self)?.threats.push(...found);
      } else if (rule.strategy === "myselfAtLeast") {
        if (!isSafe(self, self) && !isVoid(rule, scope) && !found.some(certain))
          dangers.get(self)?.supports.push(found);
      } else {
        for (const card of found.filter((other) => !isSafe(other, self)))
          if (rule.first) fates.set(card, "blanked");
          else dangers.get(card)?.threats.push(self);
      }
    }

  settle(dangers, fates);
  for (const card of listed(seat)) card.blanked = fates.get(card) === "blanked";
}

function settle(dangers: Map<Card, Dangers>, fates: Map<Card, Fate>): void {
  const isActive = (card: Card) => fates.get(card) === "active";
  const isBlanked = (card: Card) => fates.get(card) === "blanked";
  const undecided = (cards: Iterable<Card>) => [...cards].filter((card) => !fates.has(card));
  const threatsTo = (card: Card) => dangers.get(card)?.threats ?? [];
  const unmetNeeds = (card: Card) => dangers.get(card)?.supports.filter((cards) => !cards.some(isActive)) ?? [];
  const waitsOn = (card: Card) => undecided([...threatsTo(card), ...unmetNeeds(card).flat()]);
  const reachableFrom = (card: Card) => {
    const reached = new Set(waitsOn(card));
    for (const next of reached) for (const other of waitsOn(next)) reached.add(other);
    return [...reached];
  };

  while (fates.size < dangers.size) {
    const before = fates.size;
    for (const card of undecided(dangers.keys())) {
      if (threatsTo(card).some(isActive) || unmetNeeds(card).some((cards) => cards.every(isBlanked)))
        fates.set(card, "blanked");
      else if (waitsOn(card).length === 0) fates.set(card, "active");
    }
    if (fates.size > before) continue;

    // A cycle waits on nothing outside itself when every card that it reaches leads back to it.
    const reach = new Map(undecided(dangers.keys()).map((card) => [card, reachableFrom(card)]));
    const verdicts = [...reach]
      .filter(([card, cycle]) => cycle.every((other) => reach.get(other)?.includes(card)))
      .map(([card, cycle]) => ({ card, hostile: cycle.some((other) => undecided(threatsTo(other)).length > 0) }));
    for (const { card, hostile } of verdicts) fates.set(card, hostile ? "blanked" : "active");
  }
}
