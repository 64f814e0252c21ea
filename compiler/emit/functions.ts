// The functions that the runtime calls, each with the signature that it expects.
import { fold } from "../analyse/fold.js";
import type { Expression, Filter, Variable } from "../tree/expression.js";
import { type Code, code } from "./code.js";
import { predicateBody, predicateName, valueOf } from "./expression.js";
import { Body, type FunctionCode, type OutputFile, SEAT, SELF, signature, typeCode } from "./file.js";

export function prepare(file: OutputFile, expression: Expression): Expression {
  const { ranges } = file.layout;
  // Asking once about the whole gives each variable its range.
  ranges.mayFail(expression);
  return fold(expression, ranges);
}

/** `(card, self, seat)`, for a rule that runs before blanking. */
export function cardFunction(
  file: OutputFile,
  variable: Variable,
  rule: Expression,
  { name, returns }: Pick<FunctionCode, "name" | "returns">,
  write: (body: Body) => Code[],
): Code {
  const body = new Body(file);
  file.beforeBlanking = true;
  const statements = write(body);
  const card = body.free.get(variable);
  const parameters = signature(
    [{ name: card ?? code`candidate`, type: code`Card` }, !!card],
    [SELF, body.readsSelf],
    [SEAT, body.readsSeat],
  );
  const doc = body.comment(rule);
  file.beforeBlanking = false;
  return file.share({ name, doc, parameters, returns, body: statements });
}

export function predicateOf(file: OutputFile, filter: Filter): Code {
  const test = prepare(file, filter.test);
  const header = { name: predicateName(test), returns: code`boolean` };
  return cardFunction(file, filter.variable, test, header, (body) => predicateBody(body, test));
}

/** `(seat, self)`, not yet declared. */
export function seatFunction(
  file: OutputFile,
  header: Omit<FunctionCode, "parameters" | "body">,
  write: (body: Body) => Code[],
): FunctionCode {
  const body = new Body(file);
  const statements = write(body);
  return { ...header, parameters: signature([SEAT, body.readsSeat], [SELF, body.readsSelf]), body: statements };
}

/** A function `(seat, self)` that returns the expression. */
export function evaluatorOf(file: OutputFile, name: string, expression: Expression): FunctionCode {
  const header = { name, doc: new Body(file).comment(expression), returns: typeCode(expression.type) };
  return seatFunction(file, header, (body) => [code`return ${valueOf(body, prepare(file, expression))};`]);
}
