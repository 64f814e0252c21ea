// A generated module while it is being written. Every name in it is its own, so its files can also be linked as one.
import { rootsOf } from "../passes/program.js";
import type { Plan } from "../plan.js";
import type { Type } from "../tree/expression.js";
import { forEachNode, variablesBoundBy } from "../tree/walk.js";
import { type Code, code, identifier, type Name } from "./code.js";
import { localName } from "./describe.js";
import type { Declaration, Method } from "./module.js";
import { camelCase, JAVASCRIPT_NAMES, Names, pascalCase, upperCase } from "./names.js";

/** In the order in which they may use one another. */
export type FileName = "numbers" | "rules" | "game" | "explain" | "search" | "position";

/** The groups of constants that open the file of numbers. */
const HEADINGS = {
  types: "A card's types, one bit for each.",
  texts: "Texts are numbers.",
  places: "The places of zones, inputs and cards, and the bits of slots and of struck words.",
  ruleBits:
    "Clear and blank rules. Each bit is in `rules` of the card that has the rule, and in `matches` of those it hits.",
  lines:
    "Bonuses and penalties. Each bit is in a word of lines of its card, and in `enables` of those that make it pay.",
  lanes: "Where each count starts in its tally, and the bit of each flag.",
} as const;

/** The emitter's own names for variables. With a number after them too, they are never a declaration's. */
// prettier-ignore
export const LOCAL_NAMES = [
  "seat", "self", "card", "player", "n", "i", "end", "item", "items", "cards", "rest", "count", "sum", "found", "most",
  "least", "size", "key", "keys", "walk", "linked", "total", "held", "enabled", "seen", "isNew", "stays", "value",
  "source", "types", "reader", "each", "whole", "error", "taken", "saved", "at", "next", "frame",
  "top", "bits", "place", "unused", "walked", "stack", "positions", "previous", "rows", "index", "sums", "mask", "once", "again",
  "x", "y", "cells",
] as const;

export const GAME_CARD = identifier("GameCard");
export const GAME_SEAT = identifier("GameSeat");
export const NO_CARD = identifier("NO_CARD");
export const PROBES = identifier("probes");

export function typeCode(type: Type): Code {
  if (type.kind === "list")
    return type.of.kind === "list" ? code`readonly (${typeCode(type.of)})[]` : code`readonly ${typeCode(type.of)}[]`;
  if (type.kind === "card" || type.kind === "seat") return type.kind === "card" ? GAME_CARD : GAME_SEAT;
  return type.kind === "boolean" ? code`boolean` : code`number`;
}

export interface NamedFunction extends Omit<Method, "name"> {
  readonly name: string;
  /** Two functions that differ only in the names of these are one, with the first's. */
  readonly locals?: readonly string[];
  readonly stores?: readonly Store[];
}

/** A constant that only one function uses, and that holds nothing from one call to the next. */
export interface Store {
  readonly name: Code;
  readonly value: Code;
  readonly type: Code | undefined;
}

export class Output {
  readonly plan: Plan;
  /** The names that no local may hide. */
  readonly reserved: ReadonlySet<string>;
  /** Where declarations go now, and the card or rule being written, which tells apart names that are alike. */
  file: FileName = "numbers";
  owner = "";
  private readonly names: Names;
  private readonly mayBeLocal: (name: string) => boolean;
  private readonly files = new Map<FileName | keyof typeof HEADINGS, Declaration[]>();
  private readonly known = new Map<unknown, unknown>();
  private readonly withdrawn = new Set<Code>();

  constructor(plan: Plan, fixed: Iterable<string>) {
    const taken = [...fixed, ...JAVASCRIPT_NAMES, ...[GAME_CARD, GAME_SEAT, NO_CARD].map(({ text }) => text)];
    const own = new Set<string>(LOCAL_NAMES);
    const defs = plan.game.defs.map(({ name }) => camelCase(name, "def")).filter((name) => !own.has(name));
    const locals = new Set<string>(LOCAL_NAMES);
    for (const { value } of rootsOf(plan))
      forEachNode(value, (node) => {
        for (const one of node.kind === "variable" ? [node.variable] : variablesBoundBy(node))
          locals.add(localName(one)).add(localName(one, node.kind === "walk"));
      });
    this.plan = plan;
    this.reserved = new Set([...taken, ...defs]);
    this.mayBeLocal = (name) => [name, name.replace(/x?\d+$/, ""), name.replace(/\d+$/, "")].some((n) => locals.has(n));
    this.names = new Names(taken, (name) => !this.reserved.has(name) && this.mayBeLocal(name));
  }

  declarationsOf(file: FileName): Declaration[] {
    const groups = (file === "numbers" ? Object.entries(HEADINGS) : []).flatMap(([group, heading]) =>
      (this.files.get(group as FileName) ?? []).map((declaration) => ({ ...declaration, heading })),
    );
    return [...groups, ...(this.files.get(file) ?? []).filter(({ name }) => !this.withdrawn.has(name))];
  }

  name(wanted: string): Name {
    const isConstant = wanted === wanted.toUpperCase();
    const owner = isConstant ? upperCase(this.owner, "GAME") : pascalCase(this.owner) || "Game";
    const hasOwner = wanted.toLowerCase().includes(owner.toLowerCase()) || /For[A-Z]/.test(wanted);
    const last = hasOwner ? wanted : `${wanted}${isConstant ? "_OF_" : "For"}${owner}`;
    // The last is numbered until it is free, which it would never be if a local could have any such number.
    return this.names.take(wanted, this.mayBeLocal(`${last}2`) || this.mayBeLocal(`${last}x2`) ? `${last}_` : last);
  }

  add(declaration: Declaration, to: FileName | keyof typeof HEADINGS = this.file): Code {
    if (!this.files.has(to)) this.files.set(to, []);
    this.files.get(to)!.push(declaration);
    return declaration.name;
  }

  /** Makes something the first time that it is asked for. */
  once<Made>(key: unknown, make: () => Made): Made {
    if (!this.known.has(key)) this.known.set(key, make());
    return this.known.get(key) as Made;
  }

  /** A constant in the file of numbers. Two of a group with one `key` are the same. */
  number(
    group: keyof typeof HEADINGS,
    key: string,
    names: readonly [string, ...string[]],
    value: Code,
    doc?: string,
  ): Code {
    // Typed as `number`, or the type checker would refuse a comparison of two that differ.
    const type = group === "texts" ? code`number` : undefined;
    return this.once(`${group} ${key}`, () =>
      this.add({ kind: "const", name: this.names.take(...names), type, value, doc }, group),
    );
  }

  declareConstant(name: string, value: Code, type?: Code, doc?: string): Code {
    return this.add({ kind: "const", name: this.name(name), value, type, doc });
  }

  /** A constant that is written once, however many rules need it. */
  constant(name: string, value: Code, type?: Code): Code {
    return this.once(`${type?.text} = ${value.text}`, () => this.declareConstant(name, value, type));
  }

  declare({ locals: _locals, stores: _stores, ...written }: NamedFunction, to = this.file): Code {
    return this.add({ ...written, kind: "function", name: this.name(written.name) }, to);
  }

  /** The same for a function. */
  share(written: NamedFunction, to = this.file, apart = ""): Code {
    const { parameters, returns, body, locals = [], stores = [] } = written;
    const parts = [...parameters.flatMap(({ name, type }) => [name, type]), returns, ...body];
    const aliases = new Map([
      ...locals.map((name, i) => [name, `#${i}`] as const),
      ...stores.map(({ name, type, value }, i) => [name.text, `#${i} ${type?.text} ${value.text}`] as const),
    ]);
    const text = parts.map((part) => part.text).join("\n");
    const key = apart + text.replace(WORDS, (word) => aliases.get(word) ?? word);
    if (this.known.has(key)) for (const { name } of stores) this.withdrawn.add(name);
    return this.once(key, () => this.declare(written, to));
  }
}

/** A text in quotes and a property are taken whole, so that neither passes for a name. */
const WORDS = /"(?:[^"\\]|\\.)*"|(?<!\.)\.\w+|\w+/g;
