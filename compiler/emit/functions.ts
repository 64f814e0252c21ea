// The functions that the runtime calls, each with the signature that it expects.
import type { Expression, Filter, Variable } from "../tree/expression.js";
import { type Code, code, join } from "./code.js";
import { forEach } from "./expression/loops.js";
import { returning, valueOf } from "./expression/values.js";
import { camelCase } from "./names.js";
import { type NamedFunction, type Output, typeCode } from "./output.js";
import { Scope, SEAT, SELF, type Setting, signature } from "./scope.js";

export const newScope = (output: Output, setting: Setting): Scope =>
  new Scope(output, { value: valueOf, returning, each: forEach }, setting);

/** `(card, self, seat)`, not yet declared. */
export function cardFunction(
  scope: Scope,
  { variable, rule }: { variable: Variable; rule: Expression },
  { name, returns }: Pick<NamedFunction, "name" | "returns">,
  write: () => Code[],
): NamedFunction {
  const card = { name: scope.variable(variable), type: SELF.type };
  const body = scope.whole(write(), [rule]);
  const { doc } = scope.titleOf(rule.kind === "call" ? rule.value : rule, name);
  return scope.finish({ name, doc, parameters: signature(body, card, SELF, SEAT), returns, body });
}

/** `note` says when it is called, where a breakpoint in it may not fire. */
export function predicateOf(
  output: Output,
  { variable, test, source }: Filter,
  setting: Partial<Setting>,
  note = "",
): Code {
  const scope = newScope(output, { phase: "early", ...setting });
  const name =
    test.kind === "literal"
      ? test.value
        ? "isAny"
        : "isNone"
      : scope.nameFor("is", [test], camelCase(`${setting.blame?.rule} test`, "choice"));
  const written = cardFunction(scope, { variable, rule: test }, { name, returns: code`boolean` }, () => [
    code`return ${scope.value(test)};`,
  ]);
  return output.share({ ...written, doc: [source ?? written.doc, note].join("\n").trim() }, output.file, note);
}

/** `(seat, self)`, not yet declared. */
export function seatFunction(
  scope: Scope,
  header: Omit<NamedFunction, "parameters" | "body">,
  statements: readonly Code[],
  roots?: readonly Expression[],
): NamedFunction {
  const body = scope.whole(statements, roots);
  return scope.finish({ ...header, parameters: signature(body, SEAT, SELF), body });
}

/** A function `(seat, self)` that returns the sum of some expressions, or the value of one. */
export function evaluatorOf(
  output: Output,
  setting: Setting,
  header: Pick<NamedFunction, "name" | "doc">,
  values: readonly Expression[],
  opening: readonly Code[] = [],
): NamedFunction {
  const scope = newScope(output, setting);
  const [only, another] = values;
  const sum = (): Code =>
    only
      ? join(
          values.map((value) => scope.value(value)),
          " + ",
        )
      : code`0`;
  const body = only && !another ? scope.returning(only) : [code`return ${sum()};`];
  return seatFunction(
    scope,
    { ...header, returns: only ? typeCode(only.type) : code`number` },
    [...opening, ...body],
    values,
  );
}
