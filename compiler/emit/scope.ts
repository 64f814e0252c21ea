// One generated function while it is being written. Whatever it reads and does not bind becomes a parameter.
import { hasBlanking } from "../analyse/expressions.js";
import type { FactsOf } from "../facts/index.js";
import type { Expression, Variable } from "../tree/expression.js";
import { printExpression } from "../tree/print.js";
import type { Phase } from "../tree/roots.js";
import { someNode } from "../tree/walk.js";
import { call, Code, code, identifier } from "./code.js";
import { describe, localName, wordsOfDef } from "./describe.js";
import type { Member } from "./module.js";
import { camelCase, Names, pascalCase, upperCase } from "./names.js";
import {
  GAME_CARD,
  GAME_SEAT,
  type LOCAL_NAMES,
  type NamedFunction,
  type Output,
  type Store,
  typeCode,
} from "./output.js";
import { rt } from "./runtime.js";

/** What is done with each item of a list. */
export interface Sink {
  /** The item counts only if all the tests hold. They are cheap, so a sink may use them without branching. */
  take(item: Code, tests: readonly Code[]): Code[];
  /** What the author calls the item. */
  readonly variable?: Variable | undefined;
  /** Whether its code holds loops, and so should be written only once. */
  readonly heavy?: boolean;
  /** Whether it reads the item exactly once, so that the item needs no name. */
  readonly readsOnce?: boolean;
}

/** Values hold lists and lists hold values, so the parts of the emitter reach one another through this. */
export interface Translator {
  value(scope: Scope, node: Expression): Code;
  returning(scope: Scope, node: Expression): Code[];
  each(scope: Scope, list: Expression, sink: Sink): Code[];
}

/** What a function takes over from the one that calls it. */
export interface Setting {
  readonly phase: Phase;
  /** The rule that a refusal names, and whose it is. A choice's path is its key, which the runtime knows. */
  readonly blame?: { readonly rule: string; readonly of: "game" | "card" | "choice" };
  /** Whether short code matters more than quick code, as it does in `explain`. */
  readonly isBrief?: boolean;
  /** Whether a card may be the blanked look of one in the hand, and must still equal it. */
  readonly seesLooks?: boolean;
}

export const SELF: Member = { name: identifier("self"), type: GAME_CARD };
export const SEAT: Member = { name: identifier("seat"), type: GAME_SEAT };

export class Scope {
  readonly output: Output;
  readonly setting: Setting;
  readonly facts: FactsOf;
  /** What has been compared with a literal, after which the type checker thinks that it knows its value. */
  readonly narrowed = new Set<string>();
  selfName: Code = SELF.name;
  /** The def that it stands in, if any. */
  private def: string | undefined;
  private readonly free = new Map<Variable, Code>();
  /** The counts of the paths that it walks, which start afresh with each whole expression. */
  readonly pathCounts = new Set<Code>();
  private readonly stores: Store[] = [];
  private readonly translator: Translator;
  private readonly bound = new Map<Variable, Code>();
  private readonly names: Names;

  constructor(output: Output, translator: Translator, setting: Setting) {
    this.output = output;
    this.translator = translator;
    this.setting = setting;
    this.facts = output.plan.facts;
    this.names = new Names(["self", "seat"], (name) => output.reserved.has(name));
  }

  /** Whether a card in a hand may have been blanked away by now. */
  get mayBeGone(): boolean {
    const { phase } = this.setting;
    return (phase === "late" || phase === "scored") && hasBlanking(this.output.plan.game);
  }

  /** The expression as one value, a list as an array that must not be changed. It never needs brackets around it. */
  value(node: Expression): Code {
    return this.translator.value(this, node);
  }

  /** The value of a condition. The type checker would call the code behind a plain `false` unreachable. */
  test(node: Expression): Code {
    return node.kind === "literal" ? code`(${this.value(node)} as boolean)` : this.value(node);
  }

  /** Statements that return its value. */
  returning(node: Expression): Code[] {
    return this.translator.returning(this, node);
  }

  /** Statements that hand each item of the list to the sink. */
  each(list: Expression, sink: Sink): Code[] {
    return this.translator.each(this, list, sink);
  }

  local(name: (typeof LOCAL_NAMES)[number]): Code {
    return this.names.take(name);
  }

  locals<Name extends (typeof LOCAL_NAMES)[number]>(...names: readonly Name[]): Record<Name, Code> {
    return Object.fromEntries(names.map((name) => [name, this.local(name)])) as Record<Name, Code>;
  }

  /** A local with the name that the author gave. `self` and `seat` are always the rule's own. */
  localFor(variable: Variable | undefined, isNext = false): Code {
    const name = variable ? localName(variable, isNext) : "item";
    return name === "seat" ? this.local("player") : this.names.take(name);
  }

  /** A lazy value, such as a named list that may refuse the hand, is a function, called where it is read. */
  isLazy(variable: Variable): boolean {
    if (variable.isLazy) return true;
    return variable.type.kind === "list" && (variable.values ?? []).some((value) => this.facts(value).mayFail);
  }

  variable(variable: Variable): Code {
    if (!this.bound.has(variable) && !this.free.has(variable)) this.free.set(variable, this.localFor(variable));
    return this.bound.get(variable) ?? this.free.get(variable)!;
  }

  binding<Result>(variable: Variable, name: Code, write: () => Result): Result {
    const outer = this.bound.get(variable);
    this.bound.set(variable, name);
    const result = write();
    if (outer) this.bound.set(variable, outer);
    else this.bound.delete(variable);
    return result;
  }

  bindingAll<Result>(names: ReadonlyMap<Variable, Code>, write: () => Result): Result {
    return [...names].reduce(
      (inner, [variable, name]) =>
        () =>
          this.binding(variable, name, inner),
      write,
    )();
  }

  /** The scope of another function, which may be that of a def. */
  inner(node: Expression, setting?: Partial<Setting>): Scope {
    const inner = new Scope(this.output, this.translator, { ...this.setting, ...setting });
    const def = node.kind === "call" ? node : node.def;
    inner.def = def ? pascalCase(def.name) : this.def;
    return inner;
  }

  /** What its helpers and constants are named after. */
  get topic(): string {
    return this.def || pascalCase(this.output.owner) || "Game";
  }

  /** A name such as `countWizard`, or where the nodes take more than a few words, `countForCandle`. */
  nameFor(verb: string, nodes: readonly Expression[], otherVerb = verb): string {
    const words = describe(...nodes);
    return words === undefined ? `${otherVerb}For${this.topic}` : verb + (words || "Cards");
  }

  /** Declares what this function keeps from hand to hand in order to work through a list. */
  store(list: Expression, kind: string, value: Code, type?: Code, isPrivate = false): Code {
    const words = upperCase(describe("list" in list ? list.list : list) || this.topic, "LIST");
    const name = this.output.declareConstant(words.endsWith(kind) ? words : `${words}_${kind}`, value, type);
    if (!isPrivate) this.stores.push({ name, value, type });
    return name;
  }

  /** The name and comment of a function for this node. A def keeps its own. */
  titleOf(node: Expression, name: string): { name: string; doc: string } {
    if (node.kind === "call") return { name: camelCase(node.name, "def"), doc: node.doc };
    const beforeBlanking = this.setting.phase === "early" || this.setting.phase === "listed";
    const doc = printExpression(node, { beforeBlanking, namesDefs: true });
    return { name: node.def ? camelCase(wordsOfDef(node.def), "def") : name, doc };
  }

  /** The function that this scope was, not yet declared. */
  finish(written: Omit<NamedFunction, "locals" | "stores">): NamedFunction {
    // Working out a lazy list may call a function just like this one, which then needs stores of its own.
    const stores = [...this.free.keys()].some((variable) => this.isLazy(variable)) ? [] : this.stores;
    return { ...written, locals: this.names.given, stores };
  }

  /** Moves some code into a shared function, and gives the call of it. */
  call(name: string, node: Expression, write: (scope: Scope) => Code[], first: readonly Variable[] = []): Code {
    const inner = this.inner(node);
    for (const variable of first) inner.variable(variable);
    const body = write(inner);
    for (const count of inner.pathCounts) this.pathCounts.add(count);
    const context = [SELF, SEAT].filter((member) => uses(body, member.name));
    const own = [...inner.free].filter(([, local]) => uses(body, local));
    const typeOf = (variable: Variable): Code =>
      code`${this.isLazy(variable) ? code`() => ` : code``}${typeCode(variable.type)}`;
    const parameters = [...own.map(([variable, local]) => ({ name: local, type: typeOf(variable) })), ...context];
    const callee = this.output.share(
      inner.finish({ ...inner.titleOf(node, name), parameters, returns: typeCode(node.type), body }),
    );
    const values = own.map(([variable]) => this.variable(variable));
    return call(callee, ...values, ...context.map((member) => (member === SELF ? this.selfName : member.name)));
  }

  /** The body of a function that works out whole expressions. */
  whole(statements: readonly Code[], roots: readonly Expression[] = []): Code[] {
    const { blame, phase } = this.setting;
    const body = [...[...this.pathCounts].map((count) => code`${count}.walked = 0;`), ...statements];
    // A requirement that cannot be worked out is broken, and refuses nothing.
    const refuses = (root: Expression): boolean =>
      (phase !== "listed" && this.facts(root).mayFail) ||
      someNode(root, (node) => node.kind === "metered" || (node.kind === "walk" && node.price > 0));
    if (!blame || !roots.some(refuses)) return body;
    return blaming(body, blame.rule, ...{ game: [], choice: [SELF.name], card: [SELF.name, SEAT.name] }[blame.of]);
  }
}

export const blaming = (body: readonly Code[], rule: string, ...where: Code[]): Code[] => [
  code`try {`,
  ...body,
  code`} catch (error) { return ${call(where.length > 0 ? rt.blameCard : rt.blame, code`error`, rule, ...where)}; }`,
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
