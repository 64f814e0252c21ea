// What a hand must give for its rules to be scored.
import { type Expression, type Field, HAND } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { expressionsOf, someNode } from "../tree/walk.js";
import { isMe, nodesOf, partOf, ruleExpressions } from "./expressions.js";
import { copiesRules, copyTargets } from "./sets.js";

export interface Needs {
  /** Zones that do not score, and inputs without a default. */
  readonly zones: ReadonlySet<string>;
  readonly inputs: ReadonlySet<string>;
  /** Whether it reads other seats. */
  readonly table: boolean;
}

export const readsOtherSeats = (root: Expression): boolean =>
  someNode(root, (node) => node.kind === "seats" || (node.kind === "seat" && !isMe(node)));

function needsOfAll(game: Game, roots: readonly Expression[]): Needs {
  const zonesRead = new Set(nodesOf(roots, "cards").map((node) => node.zone));
  const inputsRead = new Set(nodesOf(roots, "input").map((node) => node.name));
  const zones = game.zones.filter(({ name, scoring }) => name !== HAND && !scoring && zonesRead.has(name));
  const inputs = game.inputs.filter((input) => input.default === undefined && inputsRead.has(input.name));
  return {
    zones: new Set(zones.map((zone) => zone.name)),
    inputs: new Set(inputs.map((input) => input.name)),
    table: roots.some(readsOtherSeats),
  };
}

/** The rules of `source` that `card` takes if it copies it. */
function copiedRules({ copy }: Card, source: Card): Expression[] {
  return (["bonus", "penalty"] as const).flatMap((part) => (copy?.takes[part] ? partOf(source, part) : []));
}

/** A card that is copied from the hand is held, and so brings its own needs. In a zone, a card copies nothing. */
export function needsOf(game: Game, card: Card, inHand = card.zones.includes(HAND)): Needs {
  const sources = inHand && card.copy?.from === "all" && copiesRules(card) ? copyTargets(game, card) : [];
  return needsOfAll(game, [...expressionsOf(card), ...sources.flatMap((source) => copiedRules(card, source))]);
}

export const gameNeeds = (game: Game): Needs => needsOfAll(game, ruleExpressions(game));

/** For each card that `card` may copy, the counts and inputs of its own that the copied rules read. */
export function borrowedFields(game: Game, card: Card): Map<Card, Set<Field>> {
  const borrowed = new Map<Card, Set<Field>>();
  for (const source of copiesRules(card) ? copyTargets(game, card) : []) {
    const said = new Set([...source.counts, ...source.inputs].map(({ field }) => field));
    if (said.size === 0) continue;
    const rules = copiedRules(card, source);
    const fields = [...nodesOf(rules, "field"), ...nodesOf(rules, "has")]
      .map((node) => node.field)
      .filter((field) => said.has(field));
    if (fields.length > 0) borrowed.set(source, new Set(fields));
  }
  return borrowed;
}
