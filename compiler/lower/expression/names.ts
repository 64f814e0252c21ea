// The names that every expression can use, other than its own variables and the game's defs.
import { didYouMistype, quote } from "../../diagnostics/index.js";
import { ME, read, seat, SEATS, SELF, typesInPlay } from "../../tree/build.js";
import { HAND, type Expression } from "../../tree/expression.js";
import type { Place } from "../problems.js";
import { holderOf } from "../words.js";
import { adviceOnMath, adviceOnName } from "./advice.js";
import { FUNCTIONS } from "./functions.js";
import { isSeatMember, readField, seatMember } from "./members.js";
import { fail, failAtUse, isSettled, type Scope } from "./scope.js";
import { adviceOnRule, refuseBareRules } from "./seats.js";

/** Each with its line of help. */
export const GLOBALS: ReadonlyMap<string, string> = new Map([
  ["self", "The card with the rule."],
  ["card", "The card being tested."],
  ["hand", "The seat's cards that are not blanked, in order."],
  ["types", "The types in play."],
  ["me", "This seat."],
  ["seats", "Every seat, this one included."],
  ["left", "The next seat, going round the table."],
  ["right", "The previous seat, going round the table."],
]);

export function readGlobal(name: string, at: Place, scope: Scope): Expression | undefined {
  const { site, context } = scope;
  if (site.phase === "until" && isOfOneSeat(name, scope)) {
    const message = `\`${name}\` cannot be read here: \`until\` belongs to no seat, and reads only \`seats\` and table inputs.`;
    return failAtUse(scope, at, "not-settled", message, "Ask it of the seats, as in `seats.some(s => s.total > 50)`.");
  }
  switch (name) {
    case "self":
      return readSelf(at, scope);
    case "card":
      if (site.candidate) return read(site.candidate);
      return failAtUse(
        scope,
        at,
        "unknown-name",
        "`card` exists only in a `where` or a `modify` value.",
        site.card && "The card with the rule is `self`.",
      );
    case "types":
      return isSettled("state", name, at, scope) ? typesInPlay(context.fields.printedTypes) : undefined;
    case "me":
      return isSettled("state", name, at, scope) ? ME : undefined;
    case "seats":
      return isSettled("seats", name, at, scope) ? SEATS : undefined;
    case "left":
    case "right":
      return isSettled("seats", name, at, scope) ? seat(name) : undefined;
  }
  if (isSeatMember(name, scope)) return seatMember(ME, name, at, scope);
  if (meansRules(name, scope)) return refuseBareRules(at, scope);
  if (!isOwn(name, scope)) return unknownName(name, at, scope);
  const self = readSelf(at, scope);
  return self && readField(self, name, at, scope);
}

/** Whether this name, which is no variable or def, stands for `me.rules`. */
export function meansRules(name: string, scope: Scope): boolean {
  if (name !== "rules" || isSeatMember(name, scope) || isOwn(name, scope)) return false;
  const sources = scope.context.fields.byName.get(name)?.sources;
  return !(scope.site.anywhere && (sources?.has("input") || sources?.has("choice")));
}

/** The seat of `rules.<name>`. */
export function seatOfRules(at: Place, scope: Scope): Expression | undefined {
  if (scope.site.phase !== "until") return ME;
  const message = "`rules` alone cannot be read here: `until` belongs to no seat.";
  return failAtUse(
    scope,
    at,
    "not-settled",
    message,
    "Ask it of the seats, as in `seats.some(s => s.rules.name > 5)`.",
  );
}

function isOfOneSeat(name: string, scope: Scope): boolean {
  const isOfTable = (scope.context.inputs.ofSeats.get(name)?.per ?? "seat") !== "seat";
  return ["me", "left", "right"].includes(name) || (isSeatMember(name, scope) && !isOfTable);
}

function readSelf(at: Place, scope: Scope): Expression | undefined {
  if (!isSettled("state", "self", at, scope)) return undefined;
  return scope.site.card || scope.site.anywhere
    ? SELF
    : failAtUse(scope, at, "unknown-name", "This rule belongs to no card, so it has no `self`.");
}

/** Whether it is an input or a choice of the card with the rule. */
function isOwn(name: string, { site: { card }, context }: Scope): boolean {
  if (card === undefined) return false;
  const isOfEveryCard = card.zones.includes(HAND) && context.file.inputs?.[name]?.per === "card";
  return isOfEveryCard || [card.file.inputs, card.file.choices].some((own) => own && Object.hasOwn(own, name));
}

function knownNames(scope: Scope): string[] {
  const { defs, fields, zones, inputs } = scope.context;
  const own = [...fields.byName.keys()].filter((name) => isOwn(name, scope));
  const ofGame = [...defs.keys(), ...zones.keys(), ...inputs.ofSeats.keys()];
  return [...scope.locals.keys(), ...GLOBALS.keys(), ...own, ...ofGame, ...FUNCTIONS.keys()];
}

const memberAfter = ({ span }: Place, { text }: Scope): string =>
  /^\s*\.\s*(\w+)/.exec(text.slice(span?.end))?.[1] ?? "";

function unknownName(name: string, at: Place, scope: Scope): Expression | undefined {
  const { context, site } = scope;
  const builtin = FUNCTIONS.get(name);
  if (builtin)
    return fail(scope, at, "wrong-arguments", `\`${name}\` must be called.`, `Write it as in \`${builtin.example}\`.`);
  const message = `Nothing is called ${quote(name)} here.`;
  const sources = context.fields.byName.get(name)?.sources;
  if (site.anywhere && (sources?.has("input") || sources?.has("choice"))) return readField(SELF, name, at, scope);
  const ofRule = adviceOnRule(name, scope);
  if (sources && (site.card || !ofRule)) {
    const suggestion = `It is a field of a card: write \`${site.candidate ? "card" : site.card ? "self" : "c"}.${name}\`.`;
    // A def may be written for the cards that have this input or choice, and be used on another.
    return (sources.has("printed") ? fail : failAtUse)(scope, at, "unknown-name", message, suggestion);
  }
  const suggestion =
    ofRule ??
    (name === HAND ? 'Did you mean "hand"?' : undefined) ??
    (holderOf(name, context) !== undefined ? `A text needs quotes: '${name}'.` : undefined) ??
    (name === "Math" ? adviceOnMath(memberAfter(at, scope)) : adviceOnName(name)) ??
    context.problems.search(() => didYouMistype(name, knownNames(scope)));
  return context.problems.report(at, "unknown-name", message, { suggestion, group: name });
}
