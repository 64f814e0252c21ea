// The functions that the runtime calls, each with the signature that it expects.
import type { Expression, Filter, Variable } from "../tree/expression.js";
import { type Code, code, join } from "./code.js";
import { forEach, predicateName } from "./expression/loops.js";
import { valueOf } from "./expression/values.js";
import { type NamedFunction, type Output, typeCode } from "./output.js";
import { Scope, SEAT, SELF, type Setting, shorten, signature } from "./scope.js";

export const newScope = (output: Output, setting: Setting): Scope =>
  new Scope(output, { value: valueOf, each: forEach }, setting);

/** `(card, self, seat)`. `source` is the rule as its author wrote it. */
export function cardFunction(
  scope: Scope,
  { variable, rule, source }: { variable: Variable; rule: Expression; source?: string | undefined },
  { name, returns }: Pick<NamedFunction, "name" | "returns">,
  write: () => Code,
): Code {
  const card = { name: scope.variable(variable), type: SELF.type };
  const body = scope.whole([code`return ${write()};`], [rule]);
  const title = scope.titleOf(rule, name);
  const doc = source === undefined ? title.doc : shorten(source);
  return scope.output.share({ name: title.name, doc, parameters: signature(body, card, SELF, SEAT), returns, body });
}

export function predicateOf(output: Output, { variable, test, source }: Filter, setting?: Partial<Setting>): Code {
  const scope = newScope(output, { phase: "early", branchless: true, ...setting });
  const { def: _, ...plain } = test;
  const header = { name: predicateName(scope, test), returns: code`boolean` };
  return cardFunction(scope, { variable, rule: test, source }, header, () => scope.value(plain));
}

/** `(seat, self)`, not yet declared. */
export function seatFunction(
  scope: Scope,
  header: Omit<NamedFunction, "parameters" | "body">,
  statements: readonly Code[],
  roots?: readonly Expression[],
): NamedFunction {
  const body = scope.whole(statements, roots);
  return { ...header, parameters: signature(body, SEAT, SELF), body };
}

/** A function `(seat, self)` that returns the sum of some expressions, or the value of one. */
export function evaluatorOf(
  output: Output,
  setting: Setting,
  { name, doc }: Pick<NamedFunction, "name" | "doc">,
  values: readonly Expression[],
  opening: readonly Code[] = [],
): NamedFunction {
  const scope = newScope(output, setting);
  const sum =
    values.length > 0
      ? join(
          values.map((value) => scope.value(value)),
          " + ",
        )
      : code`0`;
  const returns = values[0] ? typeCode(values[0].type) : code`number`;
  return seatFunction(scope, { name, doc: doc && shorten(doc), returns }, [...opening, code`return ${sum};`], values);
}
