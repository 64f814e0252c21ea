// Open choices that cannot affect one another, so that the best of each part can be found on its own.
import { Groups } from "../expressions/groups.js";
import type { Card } from "../model/card.js";
import type { RulesInForce } from "./in-force.js";
import { type Move, OPEN, type Plan } from "./plan.js";

export interface Parts {
  /** The choices that reach other cards. Once they are made, the total is a sum with a term for each part. */
  readonly core: readonly Move[];
  readonly parts: readonly (readonly Move[])[];
}

/** Undefined unless there are several parts. */
export function partsOf(plan: Plan, inForce: RulesInForce): Parts | undefined {
  const { guides, size } = inForce;
  let actsOn = 0;
  for (let i = 0; i < size; i++) actsOn |= guides[i]!.actsOn;
  const writesOf = (card: Card): number => (inForce.guideOf(card).writes & actsOn ? 0 : inForce.guideOf(card).writes);
  let first: Card | undefined;
  let hasSeveral = false;
  for (let i = 0; i < plan.size; i++) {
    const { kind, card } = plan.moves[i]!;
    if (kind === OPEN && writesOf(card)) hasSeveral ||= card !== (first ??= card);
  }
  if (!hasSeveral) return undefined;

  const choices = plan.choices();
  const cards = [...new Set(choices.map(({ card }) => card))].filter(writesOf);
  const groups = new Groups<Card>();
  for (const card of cards) groups.add(card, 1);
  const join = (fields: number, owner = -1): void =>
    cards.forEach((card, i) => {
      if (writesOf(card) & fields) groups.join(owner < 0 ? (owner = i) : owner, i);
    });
  for (const { combines } of new Set(guides.slice(0, size))) for (const fields of combines) join(fields);
  cards.forEach((card, i) => inForce.guideOf(card).combines.forEach((fields) => join(fields, i)));
  const parts: Move[][] = [];
  while (groups.next()) parts.push(choices.filter(({ card }) => groups.items.includes(card)));
  return parts.length > 1 ? { core: choices.filter(({ card }) => !writesOf(card)), parts } : undefined;
}
