// The members that every seat has. A zone or an input of the game's own wins over each.
import { quote } from "../../diagnostics/index.js";
import { isOfEarlierRound } from "../../facts/rounds.js";
import * as build from "../../tree/build.js";
import type { Expression } from "../../tree/expression.js";
import { ruleMember } from "../../tree/print.js";
import { lookedUp } from "../notes.js";
import type { Subject } from "../phases.js";
import type { Place } from "../problems.js";
import { fail, failAtUse, isSettled, type Scope } from "./scope.js";

/** Each with its line of help. */
export const SEAT_MEMBERS: ReadonlyMap<string, string> = new Map([
  ["total", "What the seat has scored this round."],
  ["before", "The sum of the seat's earlier rounds, or 0."],
  ["position", "The seat's index in `seats`, from 0."],
  ["earlier", "The same seat in each earlier round that it played."],
  ["rules", "What each game rule scored for the seat this round, as in `rules.name`."],
]);

const ruleNames = ({ context }: Scope): string[] => Object.keys(context.file.rules ?? {});

function isScored(subject: Subject, name: string, at: Place, scope: Scope): boolean {
  scope.context.usage.readsScores = true;
  return isSettled(subject, name, at, scope);
}

/** `name` is one of `SEAT_MEMBERS`. */
export function builtinSeatMember(seat: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  if (name === "position") return build.seatPosition(seat);
  if (name === "total") return readTotal(seat, at, scope);
  if (name === "rules") return refuseBareRules(at, scope);
  if (name === "earlier" && !scope.context.file.rounds) {
    const message = "The game declares no `rounds`, so a seat has no `earlier` ones.";
    return fail(scope, at, "unknown-name", message, 'Add `"rounds": {}` to the game.');
  }
  return isScored("before", name, at, scope) ? (name === "before" ? build.before : build.earlier)(seat) : undefined;
}

/** Of a seat or a card. */
export function readTotal(of: Expression, at: Place, scope: Scope): Expression | undefined {
  if (isOfEarlierRound(of)) return build.finalTotal(of);
  if (of.type.kind === "card" && scope.site.phase === "until")
    return failAtUse(scope, at, "not-settled", "`until` cannot read the total of a card.", "Read a seat's: `s.total`.");
  return isScored("totals", "total", at, scope) ? build.total(of) : undefined;
}

export function refuseBareRules(at: Place, scope: Scope): undefined {
  const [first] = ruleNames(scope);
  const suggestion = first === undefined ? "The game declares no `rules`." : `Write it as in \`${ruleMember(first)}\`.`;
  return fail(scope, at, "wrong-kind", "`rules` must be followed by the name of a rule.", suggestion);
}

export function readRule(seat: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  const { site, context } = scope;
  const names = ruleNames(scope);
  context.notes?.add(at, lookedUp({ kind: "rule", name }, new Set(names)));
  context.usage.readsScores = true;
  if (!names.includes(name))
    return fail(
      scope,
      at,
      "unknown-name",
      `The game has no rule ${quote(name)}.`,
      context.problems.suggest(name, names),
    );
  if (isOfEarlierRound(seat)) return build.rule(seat, name, true);
  if (!isSettled("totals", ruleMember(name), at, scope)) return undefined;
  if (site.rule === undefined || names.indexOf(name) < names.indexOf(site.rule)) return build.rule(seat, name, false);
  const message = `The rule ${quote(name)} has not run yet: a rule sees only the rules above it.`;
  const suggestion = name === site.rule ? undefined : `Move ${quote(name)} above ${quote(site.rule)}.`;
  return failAtUse(scope, at, "not-settled", message, suggestion);
}

/** For a name that stands where only `rules.<name>` would do. */
export function adviceOnRule(name: string, scope: Scope, before = ""): string | undefined {
  return ruleNames(scope).includes(name) ? `It is a game rule: write \`${before}${ruleMember(name)}\`.` : undefined;
}
