// One generated file while it is being written: its constants, and functions that are each written once.
import { freeNames } from "../print/names.js";
import type { Expression, Scalar, Type, Variable } from "../tree/expression.js";
import { printExpression } from "../tree/print.js";
import { mapChildren } from "../tree/walk.js";
import { Code, code, identifier, join, list } from "./code.js";
import type { Layout } from "./layout.js";
import type { Declaration, Member } from "./module.js";
import type { Tallies } from "./tallies.js";
import { Names, RUNTIME_VALUES, upperCase } from "./names.js";

const LONGEST_COMMENT = 200;

export function typeCode(type: Type): Code {
  if (type.kind === "list") return code`readonly ${typeCode(type.of)}[]`;
  return identifier(
    type.kind === "card" ? "Card" : type.kind === "seat" ? "Seat" : type.kind === "boolean" ? "boolean" : "number",
  );
}

const LOCAL_NAMES = {
  card: "card",
  seat: "player",
  text: "text",
  boolean: "flag",
  integer: "n",
  decimal: "n",
  list: "items",
};

export const SELF: Member = { name: code`self`, type: code`Card` };
export const SEAT: Member = { name: code`seat`, type: code`Seat` };

/** One function while it is being written. Whatever it reads and does not bind becomes a parameter. */
export class Body {
  readonly file: OutputFile;
  readonly layout: Layout;
  /** Whether to do without branches where that costs little. */
  branchless = false;
  /** What has been compared with a literal, after which the type checker thinks that it knows its value. */
  readonly narrowed = new Set<string>();
  readonly free = new Map<Variable, Code>();
  /** How many loops it runs, in itself or through the functions that it calls. */
  loops = 0;
  readsSelf = false;
  readsSeat = false;
  private readonly bound = new Map<Variable, Code>();
  private readonly locals = new Names(["self", "seat"]);

  constructor(file: OutputFile) {
    this.file = file;
    this.layout = file.layout;
  }

  self(): Code {
    this.readsSelf = true;
    return SELF.name;
  }

  seat(): Code {
    this.readsSeat = true;
    return SEAT.name;
  }

  local(name: string): Code {
    return this.locals.take(name);
  }

  localFor(type: Type): Code {
    return this.local(LOCAL_NAMES[type.kind]);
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

  /** The rule on one line, in the names of this function's parameters. */
  comment(rule: Expression, beforeBlanking = this.file.beforeBlanking): string {
    const renamed = new Map([...this.free].map(([variable, name]) => [variable, { ...variable, name: name.text }]));
    const rename = (node: Expression): Expression =>
      node.kind === "variable"
        ? { ...node, variable: renamed.get(node.variable) ?? node.variable }
        : mapChildren(node, rename);
    return shorten(printExpression(rename(rule), { beforeBlanking }));
  }
}

export const shorten = (text: string): string =>
  text.length > LONGEST_COMMENT ? `${text.slice(0, LONGEST_COMMENT)}…` : text;

export interface FunctionCode {
  readonly name: string;
  readonly doc?: string | undefined;
  readonly parameters: readonly Member[];
  readonly returns: Code;
  readonly body: readonly Code[];
}

/** The parameters of a fixed signature: those that are not read are marked, or dropped from the end. */
export function signature(...parameters: readonly (readonly [Member, boolean])[]): Member[] {
  const count = parameters.findLastIndex(([, read]) => read) + 1;
  return parameters
    .slice(0, count)
    .map(([member, read]) => (read ? member : { ...member, name: identifier(`_${member.name.text}`) }));
}

export class OutputFile {
  readonly layout: Layout;
  readonly names = new Names([...RUNTIME_VALUES, "compiled", "ranking", "requirements", "notes", "sights", "bounds"]);
  /** Whether the rule being written runs before blanking, when the hand is still whole. */
  beforeBlanking = false;
  /** Present while the lines of the bonus phase are being written, as only they may read the tallies. */
  tallies: Tallies | undefined;
  /** Whether to prefer short code to quick code. */
  isBrief = false;
  private readonly constants: Declaration[] = [];
  private readonly others: Declaration[] = [];
  private readonly known = new Map<string, Code>();

  constructor(layout: Layout) {
    this.layout = layout;
  }

  /** Less those that nothing came to use, such as the parts of a form that was tried and given up. */
  get declarations(): Declaration[] {
    const all = [...this.constants, ...this.others];
    const byName = new Map(all.map((declaration) => [declaration.name.text, declaration]));
    const used = new Set(all.filter((declaration) => declaration.exported));
    for (const user of used) for (const name of freeNames([user])) if (byName.has(name)) used.add(byName.get(name)!);
    return all.filter((declaration) => used.has(declaration));
  }

  add(declaration: Declaration): Code {
    this.others.push(declaration);
    return declaration.name;
  }

  private once(key: string, declare: () => Code): Code {
    const name = this.known.get(key) ?? declare();
    this.known.set(key, name);
    return name;
  }

  /** A constant at the top of the file. Each file has its own, as engines fold only those that are not exported. */
  constant(name: string, value: Code, type?: Code, key = `${name} = ${value.text}`): Code {
    return this.once(key, () => this.declareConstant(name, value, type));
  }

  declareConstant(name: string, value: Code, type?: Code): Code {
    const declaration = { kind: "const", name: this.names.take(name), value, ...(type && { type }) } as const;
    this.constants.push(declaration);
    return declaration.name;
  }

  symbol(text: string): Code {
    const name = upperCase(text, "TEXT") + (this.layout.isType(text) ? "_TYPE" : "");
    return this.constant(name, code`${this.layout.symbol(text)}`, code`number`);
  }

  scalar(value: Scalar): Code {
    return typeof value === "string" ? this.symbol(value) : code`${value}`;
  }

  /** A text that is no type adds nothing. */
  mask(types: readonly string[]): Code {
    const bits = [...new Set(types)].filter((type) => this.layout.isType(type));
    const names = bits.map((type) => this.constant(upperCase(type, "TYPE"), code`1 << ${this.layout.symbol(type)}`));
    return names.length > 1 ? code`(${join(names, " | ")})` : (names[0] ?? code`0`);
  }

  list(values: readonly Scalar[], of: Type): Code {
    const value = list(values.map((item) => this.scalar(item)));
    const type = code`readonly ${typeCode(of)}[]`;
    return this.constant(of.kind === "text" ? "TEXTS" : "VALUES", value, type, `${type.text} ${value.text}`);
  }

  struckBit(word: string): Code {
    return this.constant(`${upperCase(word, "WORD")}_STRUCK`, code`1 << ${this.layout.game.struckWords.indexOf(word)}`);
  }

  /** A function with a name of its own. It is a constant, as engines check a declared function at each call. */
  declare({ name, doc, parameters, returns, body }: FunctionCode): Code {
    const list = parameters.map(({ name, type, optional }) => code`${name}${optional ? code`?` : code``}: ${type}`);
    const result = body.length === 1 ? /^return (.*);$/s.exec(body[0]!.text)?.[1] : undefined;
    const value = code`(${join(list, ", ")}): ${returns} => ${result ? new Code(result) : code`{\n${join(body, "\n")}\n}`}`;
    return this.add({ kind: "const", name: this.names.take(name), value, ...(doc ? { doc } : {}) });
  }

  /** A constant of the runtime, bound again here so that engines can fold it. */
  stateBit(name: "BLANKED" | "CLEARED" | "GONE"): Code {
    return this.constant(`IS_${name}`, identifier(name));
  }

  /** A function that is written once, however many rules need it. */
  share(written: FunctionCode): Code {
    const { parameters, returns, body } = written;
    const key = [...parameters.flatMap(({ name, type }) => [name, type]), returns, ...body]
      .map(({ text }) => text)
      .join("\n");
    return this.once(key, () => this.declare(written));
  }

  /** Moves some code into a shared function, and gives the call of it. */
  call(
    caller: Body,
    name: string,
    rule: Expression,
    write: (body: Body) => Code[],
    returns = typeCode(rule.type),
  ): Code {
    const body = new Body(this);
    body.branchless = caller.branchless;
    const statements = write(body);
    caller.loops += body.loops;
    const context = [...(body.readsSelf ? [SELF] : []), ...(body.readsSeat ? [SEAT] : [])];
    const parameters = [
      ...[...body.free].map(([{ type }, local]) => ({ name: local, type: typeCode(type) })),
      ...context,
    ];
    const callee = this.share({ name, doc: body.comment(rule), parameters, returns, body: statements });
    const values = [...body.free.keys()].map((variable) => caller.variable(variable));
    return code`${callee}(${join([...values, ...context.map((member) => (member === SELF ? caller.self() : caller.seat()))], ", ")})`;
  }
}
