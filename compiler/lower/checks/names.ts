// Zones, inputs, choices and defs share the names of expressions, and all but defs are keys of a hand too.
import { quote, type Path } from "../../diagnostics/index.js";
import { CARD_MEMBERS, isIdentifier } from "../../tree/print.js";
import type { Context } from "../context.js";
import { BUILTIN_NAMES } from "../declare/fields.js";
import { resultOf } from "../expression/blocks.js";
import { FUNCTIONS } from "../expression/functions.js";
import { GLOBALS } from "../expression/names.js";
import { parse } from "../expression/parse.js";
import { declaredAt, keyAt } from "../problems.js";
import { featureBehind } from "../vocabulary.js";

const ENTRY_KEYS = ["id", "counts", "copy", "convert", "clear", "protect"];
const HAND_KEYS = ["cards", "boxes", "seats", "name", "team", ...ENTRY_KEYS];

interface Declaration {
  readonly name: string;
  readonly what: "a zone" | "an input" | "a card's input" | "a choice" | "a def";
  readonly path: Path;
}

export function checkNames(context: Context): void {
  const { file, printings, problems } = context;
  const declared = (what: Declaration["what"], record: object | undefined, path: Path): Declaration[] =>
    Object.keys(record ?? {}).map((name) => ({ name, what, path: [...path, name] }));
  const ofGame = new Map<string, Declaration>();
  const check = (declaration: Declaration, siblings: Map<string, Declaration>): void => {
    const { name, what, path } = declaration;
    const reason = whyReserved(declaration);
    const other = siblings.get(name) ?? ofGame.get(name);
    if (reason !== undefined) {
      const message = `${quote(name)} cannot be the name of ${what}: ${reason}.`;
      problems.report(keyAt(path), "reserved-name", message, { group: name });
    } else if (other) {
      const related = declaredAt(other.path);
      const message = `${quote(name)} is already the name of ${other.what}.`;
      problems.report(keyAt(path), "name-clash", message, { related, group: name });
    } else siblings.set(name, declaration);
  };

  const inputs = declared("an input", file.inputs, ["inputs"]).map((input): Declaration =>
    file.inputs?.[input.name]?.per === "card" ? { ...input, what: "a card's input" } : input,
  );
  for (const declaration of [
    ...declared("a zone", file.zones, ["zones"]),
    ...inputs,
    ...declared("a def", file.defs, ["defs"]),
  ]) {
    check(declaration, ofGame);
  }
  for (const { file: card, path, index } of printings) {
    const ofCard = new Map<string, Declaration>();
    for (const input of declared("a card's input", card.inputs, [...path, "inputs"])) check(input, ofCard);
    for (const choice of declared("a choice", card.choices, [...path, "choices"])) check(choice, ofCard);
    for (const input of context.inputs.ofCards[index] ?? []) {
      const { name } = input;
      if (!card.metadata || !Object.hasOwn(card.metadata, name) || card.metadata[name] === null) continue;
      const related = declaredAt(input.path);
      const message = `${quote(name)} is already an input of this card.`;
      const suggestion = "For a value that the player may leave out, give the input a `default`.";
      problems.report(keyAt([...path, "metadata", name]), "name-clash", message, { suggestion, related, group: name });
    }
  }
}

/** A game may use the names that `slots`, `grid` and `rounds` bring, unless it declares that key. */
export function checkFeatureNames(context: Context): void {
  const { file, fields, zones, inputs, problems } = context;
  const clash = (name: string, path: Path, feature: string, what: string): void =>
    problems.report(keyAt(path), "name-clash", `In a game with \`${feature}\`, ${quote(name)} is already ${what}.`, {
      suggestion: "Rename it.",
      related: declaredAt([feature]),
    });
  for (const [name, { path }] of fields.byName) {
    const feature = featureBehind(name);
    if (feature && file[feature]) clash(name, path, feature, "a member of every card");
  }
  const entryKeys = entryKeysOf(context);
  const at = entryKeys.get("at");
  if (file.grid && at) clash("at", at, "grid", "the key that gives a card's cell");
  for (const [name, what] of file.rounds
    ? Object.entries({ rounds: "the key that lists the rounds", before: "a member of every seat" })
    : []) {
    if (zones.has(name) || inputs.ofSeats.has(name))
      clash(name, [zones.has(name) ? "zones" : "inputs", name], "rounds", what);
  }
  for (const name of context.slots) checkSlotName(name, entryKeys.get(name), context);
}

/** The inputs and choices of cards, each with the first place that declares it. */
function entryKeysOf({ printings, inputs }: Context): Map<string, Path> {
  const keys = printings.flatMap(({ file, path, index }) => [
    ...(inputs.ofCards[index] ?? []).map((input) => [input.name, input.path] as const),
    ...Object.keys(file.choices ?? {}).map((name) => [name, [...path, "choices", name]] as const),
  ]);
  return new Map(keys.toReversed());
}

/** A slot's name is only a text and a key of an entry, so it is freer than other names. */
function checkSlotName(name: string, other: Path | undefined, { file, problems }: Context): void {
  const at = keyAt(["slots", name]);
  const isTaken = ENTRY_KEYS.includes(name) || name in Object.prototype || (name === "at" && file.grid);
  if (isTaken || name === "" || name.startsWith("$")) {
    const reason = isTaken
      ? "a card in a hand already has that key"
      : "a name is not empty, and does not start with `$`";
    problems.report(at, "reserved-name", `${quote(name)} cannot be the name of a slot: ${reason}.`);
  } else if (other) {
    const related = declaredAt(other);
    const message = `${quote(name)} is already the name of a card's input or choice, and both are keys of a card in a hand.`;
    problems.report(at, "name-clash", message, { related });
  }
}

function whyReserved({ name, what }: Declaration): string | undefined {
  if (name.startsWith("$")) return "names that start with `$` are kept for the future";
  if (!isIdentifier(name)) return "a name has only letters, digits and `_`, and does not start with a digit";
  if (GLOBALS.has(name) || ["true", "false", "null"].includes(name)) return "expressions already use it";
  if (what === "a def") {
    const parsed = parse(name);
    if (!("syntax" in parsed) || resultOf(parsed.syntax)?.type !== "Identifier") return "it is a JavaScript keyword";
    return FUNCTIONS.has(name) ? "it is a built-in function" : undefined;
  }
  if (HAND_KEYS.includes(name)) return "a hand already has that key";
  if (name in Object.prototype) return "every JavaScript object already has that key";
  const isField = what === "a card's input" || what === "a choice";
  return isField && [...BUILTIN_NAMES, ...CARD_MEMBERS].includes(name) ? "every card already has it" : undefined;
}
