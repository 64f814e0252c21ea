// What follows a dot: the members of cards, seats and lists.
import { quote } from "../../diagnostics/index.js";
import * as build from "../../tree/build.js";
import { HAND, type Expression, type Field } from "../../tree/expression.js";
import { CARD_MEMBERS } from "../../tree/print.js";
import { followsBlanking, handOf, whyUnsettled, type Unsettled } from "../phases.js";
import { keyAt, type Place } from "../problems.js";
import { describe, fieldName, findField, PLACE_MEMBERS, whyFieldUnsettled } from "../vocabulary.js";
import { adviceOnMember } from "./advice.js";
import { contains } from "./equality.js";
import { writtenText } from "./functions.js";
import { LIST_METHODS, type Method } from "./lists.js";
import { accepts, all, expect, fail, failAtUse, isSettled, shallow, type Operand, type Scope } from "./scope.js";
import { adviceOnRule, builtinSeatMember, readTotal, SEAT_MEMBERS } from "./seats.js";

export const CARD_METHODS: ReadonlyMap<string, Method> = new Map<string, Method>([
  [
    "is",
    { least: 1, most: Infinity, example: "c.is('type')", help: "Whether it has any of these types.", lower: lowerIs },
  ],
  ["has", { least: 1, most: 1, example: "c.has('field')", help: "Whether it has the field.", lower: lowerHas }],
  [
    "sideTo",
    {
      least: 1,
      most: 1,
      example: "c.sideTo(other)",
      help: "The side of its cell that touches the other card's cell, or -1.",
      lower: lowerSideTo,
    },
  ],
]);

/** The members that are no methods, each with its line of help. `readMember` says where one can be read. */
export const CARD_PROPERTIES: ReadonlyMap<string, string> = new Map([
  ["position", "Its index in the list where it lies, from 0."],
  ["blanked", "Whether it is blanked."],
  ["cleared", "Whether a clear has reached it."],
  ["hasPenalty", "Whether it has a penalty, cleared or not. A blanked card has none."],
  ["printed", "The card as printed, even once it is blanked or changed."],
  ["total", "All that it scored."],
  ["host", "The card that it is attached to."],
  ["slot", "The name of the slot that it lies in."],
  ["attached", "The cards in its slots."],
  ["x", "The column of its cell, or of its host's."],
  ["y", "The row of its cell, or of its host's."],
  ["neighbours", "The cards on adjacent cells."],
]);

export const LIST_PROPERTIES: ReadonlyMap<string, string> = new Map([
  ["length", "How many items there are."],
  ["all", "These cards, and the blanked ones too."],
]);

export function methodOf({ type }: Expression, name: string, { context }: Scope): Method | undefined {
  if (type.kind === "list") return LIST_METHODS.get(name);
  return type.kind === "card" && (name !== "sideTo" || context.file.grid) ? CARD_METHODS.get(name) : undefined;
}

export function callMethod(
  owner: Expression,
  name: string,
  args: readonly Operand[],
  at: Place,
  scope: Scope,
): Expression | undefined {
  const method = methodOf(owner, name, scope);
  if (method && accepts(method, name, args.length, at, scope))
    return shallow(method.lower(owner, args, at, scope), at, scope);
  // An author types the function of a `reduce` before its start.
  if (method) return scope.context.notes?.later(() => method.lower(owner, args, at, scope));
  const value =
    name === "all" && args.length > 0 ? unknownMember(owner, name, at, scope) : readMember(owner, name, at, scope);
  return value && fail(scope, at, "wrong-arguments", `\`${name}\` is not a function.`, "Remove the brackets after it.");
}

export function readMember(owner: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  const method = methodOf(owner, name, scope);
  if (method)
    return fail(scope, at, "wrong-arguments", `\`${name}\` must be called.`, `Write it as in \`${method.example}\`.`);
  if (owner.type.kind === "card") return cardMember(owner, name, at, scope);
  if (owner.type.kind === "seat" && isSeatMember(name, scope)) return seatMember(owner, name, at, scope);
  if (owner.type.kind === "seat" && SEAT_MEMBERS.has(name)) return builtinSeatMember(owner, name, at, scope);
  if (owner.kind === "field" && owner.field.kind === "pick" && name === "all")
    return build.allPicked(owner.card, owner.field);
  if (owner.type.kind === "list" && name === "length") return build.reduce("length", owner);
  if (owner.kind === "cards" && owner.zone === HAND && name === "all") return build.cards(owner.seat, HAND);
  return unknownMember(owner, name, at, scope);
}

function unknownMember({ type }: Expression, name: string, at: Place, scope: Scope): undefined {
  const { problems, zones, inputs, fields } = scope.context;
  const advice = adviceOnMember(type, name);
  let suggestion: string | undefined;
  if (type.kind === "seat") {
    suggestion =
      adviceOnRule(name, scope, ".") ??
      advice ??
      problems.mistyped(name, ["hand", ...SEAT_MEMBERS.keys(), ...zones.keys(), ...inputs.ofSeats.keys()]);
  } else if (type.kind === "list" && type.of.kind === "card" && fields.byName.has(name)) {
    suggestion = `That is a field of each card. Read it in a function, as in \`.map(c => c.${name})\`.`;
  } else if (type.kind === "list" && name === "all") {
    suggestion = 'Only `hand` and a choice of cards have `.all`. Did you mean "every"?';
  } else if (type.kind === "list") {
    suggestion = advice ?? problems.mistyped(name, ["length", ...LIST_METHODS.keys()]);
  }
  return fail(scope, at, "unknown-name", `There is no ${quote(name)} on ${describe(type)}.`, suggestion ?? advice);
}

function cardMember(card: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  if (name === "blanked" || name === "cleared")
    return isSettled(name, name, at, scope) ? build.status(card, name) : undefined;
  if (name === "position" || name === "hasPenalty")
    return isSettled("state", name, at, scope) ? build.status(card, name) : undefined;
  if (name === "type")
    return fail(scope, at, "unknown-field", "A card has a list of `types`.", "Write `c.is('name')` to test for one.");
  // A field of the game's own wins over these members.
  const { fields, slots } = scope.context;
  const member = fields.byName.has(name) ? undefined : furtherMembers(scope).find((each) => each === name);
  if (member === undefined || member === "sideTo") return readField(card, name, at, scope);
  if (member === "printed") return build.printed(card);
  if (member === "total") return readTotal(card, at, scope);
  return isSettled("state", name, at, scope)
    ? build.place(card, member, followsBlanking(scope.site.phase), slots)
    : undefined;
}

const furtherMembers = ({ context: { file } }: Scope) =>
  ["printed", "total", ...(file.slots ? PLACE_MEMBERS.slots : []), ...(file.grid ? PLACE_MEMBERS.grid : [])] as const;

function lowerSideTo(card: Expression, [operand]: readonly Operand[], at: Place, scope: Scope): Expression | undefined {
  const other = operand && expect("card", operand, scope);
  return other && isSettled("state", "sideTo", at, scope) ? build.sideTo(card, other) : undefined;
}

export function readField(card: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  const field = settledField(card, name, at, scope);
  const value = field && build.field(card, field);
  if (value && field.kind === "pick") scope.context.usage.picks.set(value, at);
  return value;
}

function settledField(card: Expression, name: string, at: Place, scope: Scope): Field | undefined {
  const { context, site } = scope;
  const field = findField(name, at, context, [...CARD_MEMBERS, ...furtherMembers(scope)]);
  if (field === undefined) return undefined;
  context.usage.fields.add(field);
  const isOwnChoice = card.kind === "self" && Object.hasOwn(site.card?.file.choices ?? {}, name);
  const reason = isOwnChoice ? whyChoiceUnsettled(field, scope) : whyFieldUnsettled(field, site.phase, context);
  return reason === undefined ? field : failAtUse(scope, at, "not-settled", reason.message, reason.suggestion);
}

/** For a choice of the card with the rule. Its choices are made as declared, and the late ones last. */
function whyChoiceUnsettled(field: Field, { site: { card, choice, phase }, context }: Scope): Unsettled | undefined {
  const choices = card?.file.choices ?? {};
  const isLate = choices[field.name]?.after !== undefined;
  if (isLate && !followsBlanking(phase)) return whyUnsettled(phase, "late", quote(field.name));
  if (choice === undefined) return whyFieldUnsettled(field, phase, context);
  const names = Object.keys(choices);
  if (names.indexOf(field.name) < names.indexOf(choice) || (phase === "late" && !isLate)) return undefined;
  // Until the choice is made, metadata of its name has the printed value.
  if (context.fields.byName.get(field.name)?.sources.has("printed")) return undefined;
  return {
    message: `${quote(field.name)} cannot be read here: a choice sees only the choices above it on its card.`,
    suggestion: field.name === choice ? undefined : `Move ${quote(field.name)} above ${quote(choice)}.`,
  };
}

function lowerIs(card: Expression, args: readonly Operand[], _at: Place, scope: Scope): Expression | undefined {
  const types = build.field(card, scope.context.fields.builtin.types);
  const tests = all(args.map((type) => contains(types, type, scope)));
  return tests && build.or(tests);
}

function lowerHas(card: Expression, [operand]: readonly Operand[], _at: Place, scope: Scope): Expression | undefined {
  const name = operand && writtenText(operand, scope);
  const field = operand && name !== undefined ? settledField(card, fieldName(name), operand.at, scope) : undefined;
  return field && build.has(card, field);
}

export function isSeatMember(name: string, { context }: Scope): boolean {
  return name === "hand" || context.zones.has(name) || context.inputs.ofSeats.has(name);
}

export function seatMember(seat: Expression, name: string, at: Place, scope: Scope): Expression | undefined {
  const { phase } = scope.site;
  const input = scope.context.inputs.ofSeats.get(name);
  if (name !== "hand") scope.context.notes?.add(at, { kind: input ? "input" : "zone", name });
  if (!isSettled("state", name, at, scope)) return undefined;
  if (name === "hand") return handOf(seat, phase);
  if (input === undefined) return build.cards(seat, name);
  // Only a table has ties to break, and there `fromSeats` is a default.
  const reader = phase === "judging" ? "requires" : phase;
  const ranks = phase === "tieBreak" || phase === "wins";
  if (input.default === undefined && !input.fromRound && (reader === "requires" || (ranks && !input.fromSeats))) {
    const message = `The input ${quote(name)} needs a \`default\`, because \`${reader}\` reads it.`;
    scope.context.problems.report(keyAt(["inputs", name]), "needs-default", message, {
      related: [{ ...(scope.use ?? at), message: "It is read here." }],
    });
  }
  if (input.options) return build.input(seat, name, build.textType(new Set(input.options)));
  return build.input(seat, name, input.type === "boolean" ? build.BOOLEAN : build.INTEGER);
}
