// Tells an editor what each name in an expression is, and what else could stand there. An offer is tried on the
// checker, so only what it accepts is offered.
import type { Identifier } from "acorn";
import { CARD, ME, read, SELF, textsIn } from "../../tree/build.js";
import { HAND, type Expression } from "../../tree/expression.js";
import { isIdentifier } from "../../tree/print.js";
import { Usage } from "../context.js";
import { MISSING, type Name } from "../notes.js";
import { Problems, type Place } from "../problems.js";
import { helpOnField } from "../vocabulary.js";
import { FUNCTIONS } from "./functions.js";
import { LIST_METHODS } from "./lists.js";
import { CARD_METHODS, CARD_PROPERTIES, LIST_PROPERTIES, methodOf, readMember } from "./members.js";
import { GLOBALS, meansRules, readGlobal } from "./names.js";
import { placeOf, type Declared, type Documented, type Local, type Scope } from "./scope.js";
import { readRule, SEAT_MEMBERS } from "./seats.js";

const NOWHERE: Place = { path: [] };

/** The name with its type, if reading it here is no mistake. */
function tried(name: Name, scope: Scope, lower: (trial: Scope) => Expression | undefined): Name[] {
  const context = {
    ...scope.context,
    problems: new Problems({ suggestions: 0 }),
    usage: new Usage(),
    notes: undefined,
  };
  const value = lower({ ...scope, context });
  return value ? [{ ...name, type: value.type }] : [];
}

const called = (kind: "function" | "method", name: string, { help, example }: Documented): Name => ({
  kind,
  name,
  help,
  // A message may give a second way to write it.
  example: example.replace(/`.*/, ""),
});

const withValue = (name: string, value: Local["value"]): Pick<Name, "type" | "example"> =>
  value?.kind === "function" ? { example: `${name}(${value.parameters.join(", ")})` } : { type: value?.type };

function ofGame({ context: { zones, inputs } }: Scope): Name[] {
  return [
    ...[...zones.keys()].map((name): Name => ({ kind: "zone", name })),
    ...[...inputs.ofSeats.keys()].map((name): Name => ({ kind: "input", name })),
  ];
}

const fieldsOf = ({ context }: Scope): Name[] =>
  [...context.fields.byName].map(([name, entry]) => ({ kind: "field", name, help: helpOnField(name, entry) }));

const builtins = (kind: "global" | "member", helps: ReadonlyMap<string, string>): Name[] =>
  [...helps].map(([name, help]) => ({ kind, name, help }));

function namesIn(scope: Scope): Name[] {
  const locals = (scope.declared ?? []).toReversed().map(({ kind, id: { name } }): Name => {
    const meaning = scope.locals.get(name);
    return { kind, name, ...(meaning && "value" in meaning && withValue(name, meaning.value)) };
  });
  const hasRules = meansRules("rules", scope) && rulesOf(ME, scope).length > 0;
  return [
    ...locals,
    ...[...scope.context.defs.keys()]
      .filter((name) => !scope.defs.includes(name))
      .map((name): Name => ({ kind: "def", name })),
    ...[...builtins("global", GLOBALS), ...ofGame(scope), ...fieldsOf(scope)].flatMap((each) =>
      tried(each, scope, (trial) => readGlobal(each.name, NOWHERE, trial)),
    ),
    ...(hasRules ? [rulesAs("global")] : []),
    ...[...FUNCTIONS].map(([name, builtin]) => called("function", name, builtin)),
  ];
}

const rulesAs = (kind: "global" | "member"): Name => ({ kind, name: "rules", help: SEAT_MEMBERS.get("rules") });

const rulesOf = (seat: Expression, scope: Scope): Name[] =>
  Object.keys(scope.context.file.rules ?? {}).flatMap((name) =>
    tried({ kind: "rule", name }, scope, (trial) => readRule(seat, name, NOWHERE, trial)),
  );

const OF_SEATS = new Map([["hand", GLOBALS.get("hand")!], ...SEAT_MEMBERS]);

function propertiesOf({ type }: Expression): ReadonlyMap<string, string> {
  if (type.kind === "seat") return OF_SEATS;
  return type.kind === "card" ? CARD_PROPERTIES : type.kind === "list" ? LIST_PROPERTIES : new Map();
}

function membersOf(owner: Expression, scope: Scope): Name[] {
  const { kind } = owner.type;
  const own = kind === "card" ? fieldsOf(scope) : kind === "seat" ? ofGame(scope) : [];
  return [
    ...[...own, ...builtins("member", propertiesOf(owner))].flatMap((each) =>
      tried(each, scope, (trial) => readMember(owner, each.name, NOWHERE, trial)),
    ),
    ...(kind === "seat" && rulesOf(owner, scope).length > 0 ? [rulesAs("member")] : []),
    ...[...CARD_METHODS, ...LIST_METHODS].flatMap(([name, method]) =>
      methodOf(owner, name, scope) === method ? [called("method", name, method)] : [],
    ),
  ];
}

/** The parameter of a def that nothing calls yet may be anything. */
const ANY_OWNER = [SELF, read({ name: HAND, type: { kind: "list", of: CARD } }), ME];

const afterDot = (names: readonly Name[]): Name[] => names.filter(({ name }) => isIdentifier(name));

/** A name on its own. What the game declares is noted where it is looked up. */
export function noteName(node: Identifier, value: Local["value"], scope: Scope): void {
  const { notes } = scope.context;
  if (!notes || node.name === MISSING) return;
  const { name } = node;
  const local = scope.declared?.findLast(({ id }) => id.name === name);
  const help = local || scope.context.defs.has(name) ? undefined : GLOBALS.get(name);
  const { type, example } = withValue(name, value);
  notes.add(placeOf(node, scope), {
    kind: local?.kind ?? (help ? "global" : "unknown"),
    name,
    help,
    type,
    example,
    declaredAt: local?.id,
    offers: () => afterDot(namesIn(scope)),
  });
}

/** The name before the brackets of a call, with the call's result. */
export function noteCall(
  name: string,
  builtin: Documented | undefined,
  result: Expression | undefined,
  at: Place,
  scope: Scope,
): void {
  const callee: Name = builtin ? called("function", name, builtin) : { kind: "unknown", name };
  scope.context.notes?.add(at, { ...callee, type: result?.type });
}

export function noteMember(
  owner: Expression | undefined,
  name: string,
  value: Expression | undefined,
  at: Place,
  scope: Scope,
): void {
  const { notes } = scope.context;
  if (!notes || name === MISSING) return;
  const method = owner && methodOf(owner, name, scope);
  const help = method?.help ?? (owner && propertiesOf(owner).get(name));
  const offers = (): Name[] => afterDot((owner ? [owner] : ANY_OWNER).flatMap((each) => membersOf(each, scope)));
  const kind = method ? "method" : help ? "member" : "unknown";
  notes.add(at, { kind, name, help, example: method?.example, type: value?.type, offers });
}

/** `rules` before a dot. */
export function noteRules(at: Place, scope: Scope): void {
  scope.context.notes?.add(at, rulesAs("member"));
}

export function noteLiteral(text: Expression, raw: string, at: Place, { context: { notes } }: Scope): void {
  if (!notes || text.kind !== "literal") return;
  const quoted = { quote: raw.charAt(0), isClosed: raw.length > 1 && raw.endsWith(raw.charAt(0)) };
  notes.add(at, { kind: "text", name: String(text.value), source: textsIn(text.type), quoted });
}

/** The name after `rules.`. */
export function noteRule(seat: Expression, name: string, value: Expression | undefined, at: Place, scope: Scope): void {
  scope.context.notes?.add(at, {
    kind: "unknown",
    name,
    type: value?.type,
    offers: () => afterDot(rulesOf(seat, scope)),
  });
}

/** The scope within which these names are declared. */
export function declaring(kind: Declared["kind"], ids: readonly Identifier[], scope: Scope): Scope {
  if (!scope.context.notes || ids.length === 0) return scope;
  return { ...scope, declared: [...(scope.declared ?? []), ...ids.map((id) => ({ kind, id }))] };
}

export function noteDeclaration(kind: Declared["kind"], id: Identifier, value: Local["value"], scope: Scope): void {
  const { name } = id;
  if (scope.context.notes && name !== MISSING)
    scope.context.notes.add(placeOf(id, scope), {
      kind,
      name,
      ...withValue(name, value),
      declares: true,
      declaredAt: id,
    });
}
