// What follows a dot: the members of cards, seats and lists.
import { quote } from "../../diagnostics/index.js";
import * as build from "../../tree/build.js";
import { HAND, type Expression, type Field } from "../../tree/expression.js";
import { CARD_MEMBERS } from "../../tree/print.js";
import { handOf } from "../phases.js";
import type { Place } from "../problems.js";
import { describe, fieldName, findField, whyFieldUnsettled } from "../vocabulary.js";
import { contains } from "./equality.js";
import { writtenText } from "./functions.js";
import { LIST_METHODS, type Method } from "./lists.js";
import { accepts, all, fail, failAtUse, isSettled, type Operand, type Scope } from "./scope.js";

const CARD_METHODS: ReadonlyMap<string, Method> = new Map<string, Method>([
  ["is", { least: 1, most: Infinity, example: "c.is('type')", lower: lowerIs }],
  ["has", { least: 1, most: 1, example: "c.has('field')", lower: lowerHas }],
]);

/** What other languages call the members of a list. */
const LIST_SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    size: "length",
    any: "some",
    all: "every",
    contains: "includes",
    has: "includes",
    unique: "distinct",
    reduce: "sum",
    find: "filter",
  }),
);

function methodsOf(owner: Expression): ReadonlyMap<string, Method> | undefined {
  return owner.type.kind === "card" ? CARD_METHODS : owner.type.kind === "list" ? LIST_METHODS : undefined;
}

export function callMethod(
  owner: Expression,
  name: string,
  args: readonly Operand[],
  at: Place,
  scope: Scope,
): Expression | undefined {
  const method = methodsOf(owner)?.get(name);
  if (method) return accepts(method, name, args.length, at, scope) ? method.lower(owner, args, at, scope) : undefined;
  const value =
    name === "all" && args.length > 0 ? unknownMember(owner, name, at, scope) : readMember(owner, name, at, scope);
  return value && fail(scope, at, "wrong-arguments", `\`${name}\` is not a function.`, "Remove the brackets after it.");
}

export function readMember(owner: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  const method = methodsOf(owner)?.get(name);
  if (method)
    return fail(scope, at, "wrong-arguments", `\`${name}\` must be called.`, `Write it as in \`${method.example}\`.`);
  if (owner.type.kind === "card") return cardMember(owner, name, at, scope);
  if (owner.type.kind === "seat" && isSeatMember(name, scope)) return seatMember(owner, name, at, scope);
  if (owner.type.kind === "list" && name === "length") return build.reduce("length", owner);
  if (owner.kind === "cards" && owner.zone === HAND && name === "all") return build.cards(owner.seat, HAND);
  return unknownMember(owner, name, at, scope);
}

function unknownMember({ type }: Expression, name: string, at: Place, scope: Scope): undefined {
  const { problems, zones, inputs, fields } = scope.context;
  let suggestion: string | undefined;
  if (type.kind === "seat") {
    suggestion =
      name === HAND
        ? 'Did you mean "hand"?'
        : problems.suggest(name, ["hand", ...zones.keys(), ...inputs.ofSeats.keys()]);
  } else if (type.kind === "list" && type.of.kind === "card" && fields.byName.has(name)) {
    suggestion = `That is a field of each card. Read it in a function, as in \`.map(c => c.${name})\`.`;
  } else if (type.kind === "list") {
    const synonym = LIST_SYNONYMS.get(name);
    suggestion = synonym
      ? `Did you mean ${quote(synonym)}?`
      : problems.suggest(name, ["length", ...LIST_METHODS.keys()]);
  }
  return fail(scope, at, "unknown-name", `There is no ${quote(name)} on ${describe(type)}.`, suggestion);
}

function cardMember(card: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  if (name === "blanked" || name === "cleared")
    return isSettled(name, name, at, scope) ? build.status(card, name) : undefined;
  if (name === "position" || name === "hasPenalty")
    return isSettled("state", name, at, scope) ? build.status(card, name) : undefined;
  if (name === "type")
    return fail(scope, at, "unknown-field", "A card has a list of `types`.", "Write `c.is('name')` to test for one.");
  return readField(card, name, at, scope);
}

export function readField(card: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  const field = settledField(name, at, scope);
  return field && build.field(card, field);
}

function settledField(name: string, at: Place, scope: Scope): Field | undefined {
  const { context, site } = scope;
  const field = findField(name, at, context, CARD_MEMBERS);
  if (field === undefined) return undefined;
  context.usage.fields.add(field);
  const reason = whyFieldUnsettled(field, site.phase, context);
  return reason === undefined ? field : failAtUse(scope, at, "not-settled", reason);
}

function lowerIs(card: Expression, args: readonly Operand[], _at: Place, scope: Scope): Expression | undefined {
  const types = build.field(card, scope.context.fields.builtin.types);
  const tests = all(args.map((type) => contains(types, type, scope)));
  return tests && build.or(tests);
}

function lowerHas(card: Expression, [operand]: readonly Operand[], _at: Place, scope: Scope): Expression | undefined {
  const name = operand && writtenText(operand, scope);
  const field = operand && name !== undefined ? settledField(fieldName(name), operand.at, scope) : undefined;
  return field && build.has(card, field);
}

export function isSeatMember(name: string, { context }: Scope): boolean {
  return name === "hand" || context.zones.has(name) || context.inputs.ofSeats.has(name);
}

export function seatMember(seat: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  const { phase } = scope.site;
  if (!isSettled("state", name, at, scope)) return undefined;
  if (name === "hand") return handOf(seat, phase);
  const input = scope.context.inputs.ofSeats.get(name);
  if (input === undefined) return build.cards(seat, name);
  // Only a table has ties to break, and there `fromSeats` is a default.
  if (input.default === undefined && (phase === "requires" || (phase === "tieBreak" && !input.fromSeats))) {
    scope.context.problems.add({
      code: "needs-default",
      path: ["inputs", name],
      onKey: true,
      message: `The input ${quote(name)} needs a \`default\`, because \`${phase}\` reads it.`,
      related: [{ ...(scope.use ?? at), message: "It is read here." }],
    });
  }
  return build.input(seat, name, input.type === "boolean" ? build.BOOLEAN : build.INTEGER);
}
