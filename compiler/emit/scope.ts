// One generated function while it is being written. Whatever it reads and does not bind becomes a parameter.
import { hasBlanking } from "../analyse/expressions.js";
import type { Ranges } from "../analyse/ranges.js";
import type { Phase } from "../analyse/roots.js";
import type { Shortcut } from "../analyse/shortcuts.js";
import type { Expression, Type, Variable } from "../tree/expression.js";
import { printExpression } from "../tree/print.js";
import { mapChildren } from "../tree/walk.js";
import { call, Code, code, identifier } from "./code.js";
import { defOf, describe } from "./expression/describe.js";
import type { Member } from "./module.js";
import { camelCase, Names, pascalCase, upperCase } from "./names.js";
import { GAME_CARD, GAME_SEAT, type LOCAL_NAMES, type Output, type Store, typeCode } from "./output.js";
import { rt } from "./runtime.js";

/** What is done with each item of a list. */
export interface Sink {
  /** The item counts only if all the gates hold. They are cheap, so a sink may use them without branching. */
  take(item: Code, gates: readonly Code[]): Code[];
  /** Whether its code holds loops, and so should be written only once. */
  readonly heavy?: boolean;
  /** Whether a 0 is as good as no item. */
  readonly ignoresZero?: boolean;
  /** On a list of runs: the shortest that it does anything with. */
  readonly shortestRun?: number;
}

/** Values hold lists and lists hold values, so the parts of the emitter reach one another through this. */
export interface Translator {
  value(scope: Scope, node: Expression): Code;
  each(scope: Scope, list: Expression, sink: Sink): Code[];
}

/** What a function takes over from the one that calls it. */
export interface Setting {
  readonly phase: Phase;
  /** The rule that a refusal names, and whose it is. A choice's path is its key, which the runtime knows. */
  readonly blame?: { readonly rule: string; readonly of: "game" | "card" | "choice" };
  /** Whether to do without branches where that costs little. */
  readonly branchless?: boolean;
  /** Whether short code matters more than quick code, as it does in `explain`. */
  readonly isBrief?: boolean;
  /** Whether a card may be the blanked look of one in the hand, and must still equal it. */
  readonly seesLooks?: boolean;
}

export const SELF: Member = { name: identifier("self"), type: GAME_CARD };
export const SEAT: Member = { name: identifier("seat"), type: GAME_SEAT };

const LOCALS_BY_KIND = {
  card: "card",
  seat: "player",
  text: "text",
  boolean: "flag",
  integer: "n",
  decimal: "n",
  list: "items",
} as const;

const LONGEST_COMMENT = 200;

export const shorten = (text: string): string => {
  const line = text.trim().replace(/\s*\n\s*/g, " ");
  return line.length > LONGEST_COMMENT ? `${line.slice(0, LONGEST_COMMENT)}…` : line;
};

/** Variables whose text or card may be absent, and those that hold a function which gives their list. */
export const mayBeAbsentVariables = new WeakSet<Variable>();
export const lazyVariables = new WeakSet<Variable>();

export const typeOfVariable = (variable: Variable): Code =>
  lazyVariables.has(variable) ? code`() => ${typeCode(variable.type)}` : typeCode(variable.type);

export class Scope {
  readonly output: Output;
  readonly setting: Setting;
  readonly ranges: Ranges;
  /** What has been compared with a literal, after which the type checker thinks that it knows its value. */
  readonly narrowed = new Set<string>();
  readonly free = new Map<Variable, Code>();
  /** The counts of the paths that it walks, which start afresh with each whole expression. */
  readonly pathCounts = new Set<Code>();
  /** How many loops it runs, in itself or through the functions that it calls. */
  loops = 0;
  selfName: Code = SELF.name;
  /** The def that it stands in, if any. */
  private def: string | undefined;
  private readonly stores: Store[] = [];
  private readonly translator: Translator;
  private readonly bound = new Map<Variable, Code>();
  private readonly locals = new Names(["self", "seat"]);

  constructor(output: Output, translator: Translator, setting: Setting) {
    this.output = output;
    this.translator = translator;
    this.setting = setting;
    this.ranges = output.analysis.ranges;
  }

  get branchless(): boolean {
    return this.setting.branchless === true;
  }

  /** Whether a card in a hand may have been blanked away by now. */
  get mayBeGone(): boolean {
    const { phase } = this.setting;
    return (phase === "late" || phase === "scored") && hasBlanking(this.output.analysis.game);
  }

  /** The expression as one value, a list as an array that must not be changed. It never needs brackets around it. */
  value(node: Expression): Code {
    return this.translator.value(this, node);
  }

  /** Statements that hand each item of the list to the sink. */
  each(list: Expression, sink: Sink): Code[] {
    return this.translator.each(this, list, sink);
  }

  shortcut(node: Expression): Shortcut | undefined {
    return this.output.analysis.shortcuts.get(node);
  }

  local(name: (typeof LOCAL_NAMES)[number]): Code {
    return this.locals.take(name);
  }

  localFor(type: Type): Code {
    return this.local(LOCALS_BY_KIND[type.kind]);
  }

  variable(variable: Variable): Code {
    const known = this.bound.get(variable) ?? this.free.get(variable);
    if (known) return known;
    const name = this.localFor(variable.type);
    this.free.set(variable, name);
    return name;
  }

  binding<Result>(variable: Variable, name: Code, write: () => Result): Result {
    const outer = this.bound.get(variable);
    this.bound.set(variable, name);
    const result = write();
    if (outer) this.bound.set(variable, outer);
    else this.bound.delete(variable);
    return result;
  }

  /** The scope of another function. */
  inner(setting?: Partial<Setting>): Scope {
    const inner = new Scope(this.output, this.translator, { ...this.setting, ...setting });
    inner.def = this.def;
    return inner;
  }

  private get topic(): string {
    return this.def || pascalCase(this.output.owner) || "Game";
  }

  /** A name such as `countWizard`, or where the nodes take more than a few words, `countForCandle`. */
  nameFor(verb: string, nodes: readonly Expression[], otherVerb = verb): string {
    const words = describe(this.output.analysis.game, ...nodes);
    return words === undefined ? `${otherVerb}For${this.topic}` : verb + (words || "Cards");
  }

  /** Declares what this function keeps from hand to hand in order to work through a list. */
  store(list: Expression, kind: string, value: Code, type?: Code, isPrivate = false): Code {
    const words = upperCase(describe(this.output.analysis.game, list) || this.topic, "LIST");
    const name = this.output.declareConstant(words.endsWith(kind) ? words : `${words}_${kind}`, value, type);
    if (!isPrivate) this.stores.push({ name, value, type });
    return name;
  }

  /** The name and comment of a function for this node. A def keeps its own, with the texts that it was given. */
  titleOf(node: Expression, name: string): { name: string; doc: string } {
    const def = defOf(this.output.analysis.game, node);
    if (def) return { name: camelCase(def.words, "def"), doc: shorten(def.doc) };
    const renamed = new Map([...this.free].map(([variable, local]) => [variable, { ...variable, name: local.text }]));
    const rename = (part: Expression): Expression =>
      part.kind === "variable"
        ? { ...part, variable: renamed.get(part.variable) ?? part.variable }
        : mapChildren(part, rename);
    const beforeBlanking = this.setting.phase === "early" || this.setting.phase === "listed";
    return { name, doc: shorten(printExpression(rename(node), { beforeBlanking })) };
  }

  /** Moves some code into a shared function, and gives the call of it. */
  call(name: string, node: Expression, write: (scope: Scope) => Code[], setting?: Partial<Setting>): Code {
    const inner = this.inner(setting);
    inner.def = defOf(this.output.analysis.game, node)?.words ?? this.def;
    const body = write(inner);
    this.loops += inner.loops;
    for (const count of inner.pathCounts) this.pathCounts.add(count);
    const context = [SELF, SEAT].filter((member) => uses(body, member.name));
    const own = [...inner.free].filter(([, local]) => uses(body, local));
    const parameters = [
      ...own.map(([variable, local]) => ({ name: local, type: typeOfVariable(variable) })),
      ...context,
    ];
    // Working out a lazy list may call a function just like this one, which then needs stores of its own.
    const stores = own.some(([variable]) => lazyVariables.has(variable)) ? [] : inner.stores;
    const written = { ...inner.titleOf(node, name), parameters, returns: typeCode(node.type), body };
    const callee = this.output.share(written, this.output.file, stores);
    const values = own.map(([variable]) => this.variable(variable));
    return call(callee, ...values, ...context.map((member) => (member === SELF ? this.selfName : member.name)));
  }

  /** The body of a function that works out whole expressions. */
  whole(statements: readonly Code[], roots: readonly Expression[] = []): Code[] {
    const { blame } = this.setting;
    const body = [...[...this.pathCounts].map((count) => code`${count}.walked = 0;`), ...statements];
    if (!blame || !roots.some((root) => this.ranges.mayFail(root))) return body;
    return blaming(body, blame.rule, ...{ game: [], choice: [SELF.name], card: [SELF.name, SEAT.name] }[blame.of]);
  }
}

export const blaming = (body: readonly Code[], rule: string, ...where: Code[]): Code[] => [
  code`try {`,
  ...body,
  code`} catch (error) { return ${call(rt.blame, code`error`, rule, ...where)}; }`,
];

export const uses = (statements: readonly Code[], name: Code): boolean => Code.namesIn(statements).has(name.text);

/** The parameters of a fixed signature: those that the body does not use are marked, or dropped from the end. */
export function signature(body: readonly Code[], ...parameters: readonly Member[]): Member[] {
  const used = Code.namesIn(body);
  const count = parameters.findLastIndex(({ name }) => used.has(name.text)) + 1;
  return parameters
    .slice(0, count)
    .map((member) => (used.has(member.name.text) ? member : { ...member, name: identifier(`_${member.name.text}`) }));
}
