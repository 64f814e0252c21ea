// Where a card lies, and how it stands.
import { hasBlanking } from "../../analyse/expressions.js";
import type { Expression, NodeOf } from "../../tree/expression.js";
import { call, type Code, code, Name, property } from "../code.js";
import { NO_CARD } from "../output.js";
import { rt } from "../runtime.js";
import type { Scope, Sink } from "../scope.js";
import { loopOver } from "./statements.js";

/** A card as printed is still that card, in that place. */
export const itself = (card: Expression): Expression => (card.kind === "printed" ? itself(card.card) : card);

/** The card on the board, where the value may be its blanked look. */
export function realCard(scope: Scope, given: Expression): Code {
  const card = itself(given);
  const mayBeLook = card.kind !== "self" && hasBlanking(scope.output.plan.game) && scope.setting.phase !== "listed";
  return mayBeLook ? code`${scope.value(card)}.real` : scope.value(card);
}

export const isNotGone = (card: Code): Code => code`((${card}.state & ${rt.GONE}) === 0)`;

/** The members that are one value. */
export function placeValue(scope: Scope, { card, member }: NodeOf<"place">): Code {
  const value = code`${realCard(scope, card)}.${property(member)}`;
  if (member !== "host") return value;
  return code`(${scope.mayBeGone ? call(rt.unlessGone, value) : value} ?? ${NO_CARD})`;
}

export function sideTo(scope: Scope, { card, other }: NodeOf<"sideTo">): Code {
  const side = scope.output.plan.game.grid?.shape === "hex" ? rt.hexSide : rt.squareSide;
  return call(side, realCard(scope, card), realCard(scope, other));
}

/** The length of `attached` or `neighbours`, where no card can have left it. */
export const placeCount = (scope: Scope, { card, member }: NodeOf<"place">): Code =>
  code`${realCard(scope, card)}.${member === "attached" ? code`attachedCount` : code`neighbourCount`}`;

/** Gives the sink only the cards that are still in the hand. */
export function unblanked(scope: Scope, sink: Sink): Sink {
  if (!scope.mayBeGone) return sink;
  const take = (item: Code): Code[] => {
    const card = sink.variable ? scope.localFor(sink.variable) : scope.local("card");
    return [code`const ${card} = ${item};`, ...sink.take(card, [isNotGone(card)])];
  };
  return { take };
}

export function eachPlaced(scope: Scope, { card, member }: NodeOf<"place">, sink: Sink): Code[] {
  const [real, end] = [realCard(scope, card), scope.local("end")];
  const centre = real instanceof Name ? real : scope.local("card");
  const declaration = centre === real ? [] : [code`const ${centre} = ${real};`];
  if (member === "neighbours") {
    const each = unblanked(scope, sink);
    const take = (position: Code): Code[] => each.take(code`${centre}.hand[${position}]!`, []);
    const last = code`const ${end} = ${centre}.linksAt + ${centre}.neighbourCount;`;
    return [...declaration, last, ...loopOver(scope, code`${centre}.links`, { take }, end, code`${centre}.linksAt`)];
  }
  const first = code`${centre}.position + 1`;
  return [
    ...declaration,
    code`const ${end} = ${first} + ${centre}.attachedCount;`,
    ...loopOver(scope, code`${centre}.hand`, unblanked(scope, sink), end, first),
  ];
}
