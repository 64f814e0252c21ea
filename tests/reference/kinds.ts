// Enough of a type checker to tell what kind of value a valid expression gives.
import type { Input } from "./file.js";
import type { Tree } from "./syntax.js";

/** `number`, `boolean`, `text`, `card` or `seat`, with a `[]` for each level of list. The items of `[]` have none. */
export type Kind = string;

/** The game's own names, which win over the language's. */
export interface Names {
  kinds: Map<string, Kind>;
  zones: Map<string, unknown>;
  inputs: Map<string, Input>;
}

export const itemOf = (kind: Kind): Kind => kind.slice(0, -2);
export const isListKind = (kind: Kind): boolean => kind.endsWith("[]");
const isKnown = (kind: Kind) => /^\w/.test(kind);

export const kindOfInput = ({ type, options }: Input): Kind =>
  Array.isArray(options) && typeof options[0] === "string" ? "text" : type === "boolean" ? "boolean" : "number";

export const isOfSeat = ({ zones, inputs }: Names, name: string): boolean =>
  zones.has(name) || (inputs.has(name) && inputs.get(name)?.per !== "card");

export const meansRules = (names: Names, name: string): boolean =>
  name === "rules" && !isOfSeat(names, name) && !names.kinds.has(name);

const byKind = (names: Record<Kind, string>) =>
  new Map(Object.entries(names).flatMap(([kind, list]) => list.split(" ").map((name) => [name, kind] as const)));

const GLOBALS = byKind({
  card: "self card",
  "card[]": "hand",
  "text[]": "types",
  seat: "me left right",
  "seat[]": "seats",
});
const SEAT_MEMBERS = byKind({ "seat[]": "earlier", rules: "rules", number: "position" });
const OLD_CARD_MEMBERS = byKind({ number: "position", boolean: "blanked cleared hasPenalty", "text[]": "type" });
const NEW_CARD_MEMBERS = byKind({
  number: "x y total",
  text: "slot",
  card: "host printed",
  "card[]": "attached neighbours",
});
const CALLS = byKind({
  boolean: "is has some every includes hasEach inPlay ! && || === !== < <= > >=",
  "number[]": "range runs",
});

/** Whether `c.<name>` is a member of the language, and not a field. */
export const isCardMember = ({ kinds }: Names, name: string): boolean =>
  name !== "type" && (OLD_CARD_MEMBERS.has(name) || (NEW_CARD_MEMBERS.has(name) && !kinds.has(name)));

export function kindOf(tree: Tree | undefined, names: Names): Kind {
  const of = (part: Tree | undefined) => kindOf(part, names);
  const common = (parts: Tree[]) => {
    const kinds = parts.map(of);
    return kinds.find(isKnown) ?? kinds.toSorted((a, b) => b.length - a.length)[0] ?? "";
  };
  const ofSeat = (name: string) => {
    const input = names.inputs.get(name);
    if (!isOfSeat(names, name) && SEAT_MEMBERS.has(name)) return SEAT_MEMBERS.get(name)!;
    return name === "hand" || names.zones.has(name) ? "card[]" : input ? kindOfInput(input) : "number";
  };
  if (!tree) return "";
  if (tree.is === "literal") return typeof tree.value === "string" ? "text" : typeof tree.value;
  if (tree.is === "variable") return tree.whole ? of(tree.over) : itemOf(of(tree.over));
  if (tree.is === "arrow") return of(tree.parts[0]);
  if (tree.is === "list") return `${common(tree.parts)}[]`;
  const field = names.kinds.get(tree.name) ?? "";
  if (tree.is === "name" && meansRules(names, tree.name)) return "rules";
  if (tree.is === "name") return GLOBALS.get(tree.name) ?? (isOfSeat(names, tree.name) ? ofSeat(tree.name) : field);
  if (tree.is === "field") return of(tree.parts[0]) === "rules" ? "number" : field;

  const [first, second] = tree.parts;
  if (tree.is === "member") {
    const owner = of(first);
    if (isListKind(owner)) return tree.name === "all" ? owner : "number";
    if (owner === "rules") return "number";
    if (owner === "seat") return ofSeat(tree.name);
    return OLD_CARD_MEMBERS.get(tree.name) ?? (field || (NEW_CARD_MEMBERS.get(tree.name) ?? ""));
  }
  if (tree.name === "?") return common(tree.parts.slice(1));
  if (tree.name === "table") return itemOf(of(second));
  if (tree.name === "at" || tree.name === "find") return itemOf(of(first));
  if (tree.name === "map") return `${of(second)}[]`;
  if (tree.name === "flatMap") return of(second);
  if (tree.name === "concat") return common(tree.parts);
  if (["filter", "distinct", "sortBy", "slice", "reverse"].includes(tree.name)) return of(first);
  if (["groups", "paths", "subsets"].includes(tree.name)) return `${of(first)}[]`;
  return CALLS.get(tree.name) ?? "number";
}

/** What stands for a value that is not there. `undefined` is the absent text or card. */
export const absent = (kind: Kind): never[] | number | boolean | undefined =>
  isListKind(kind) ? [] : kind === "number" ? 0 : kind === "boolean" ? false : undefined;
