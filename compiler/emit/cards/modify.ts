// Rules that change the fields of matching cards.
import { MAX_FIELD_ITEMS, MAX_INTEGER } from "../../../runtime/limits.js";
import { boundsOf } from "../../facts/bounds.js";
import { lengthOf } from "../../facts/range.js";
import type { Expression, Field } from "../../tree/expression.js";
import type { Card, ModifyRule } from "../../tree/game.js";
import { isConstant, matchesOnlySelf } from "../../tree/patterns.js";
import { call, Code, code, list, object } from "../code.js";
import { maskOf } from "../constants.js";
import { guarded } from "../expression/statements.js";
import { readField, writeField } from "../fields.js";
import { cardFunction, newScope, predicateOf } from "../functions.js";
import { pascalCase, upperCase } from "../names.js";
import { type Output, typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { blaming, type Scope, uses } from "../scope.js";
import { CARD } from "./inputs.js";

type Change = ModifyRule["changes"][number];

export function modifyRules(output: Output, card: Card, areLate: boolean): Code[] {
  const phase = areLate ? "late" : "early";
  const blame = { rule: "modify", of: "card" } as const;
  const changeOf = ({ filter: { variable } }: ModifyRule, change: Change): Code => {
    const { field, value } = change;
    const scope = newScope(output, { phase, blame });
    const header = { name: `new${pascalCase(field.name)}`, returns: heldAs(output, field) };
    return object({
      value: output.share(
        cardFunction(scope, { variable, rule: value }, header, () => [code`return ${newValue(scope, field, value)};`]),
      ),
      write: writerOf(output, change, areLate),
    });
  };
  return card.modify
    .filter(({ late }) => late === areLate)
    .map((rule) =>
      object({
        test: predicateOf(output, rule.filter, { phase, blame }),
        onlySelf: matchesOnlySelf(rule.filter),
        changes: list(rule.changes.map((change) => changeOf(rule, change))),
      }),
    );
}

const heldAs = ({ plan }: Output, field: Field): Code =>
  plan.storage.isMask(field) ? code`number` : typeCode(field.type);

function newValue(scope: Scope, field: Field, value: Expression): Code {
  const { storage } = scope.output.plan;
  if (!storage.isTypes(field)) return scope.value(value);
  if (!storage.masksTypes) return call(rt.inTypeOrder, scope.value(value));
  if (value.kind !== "list" || !isConstant(value)) return call(rt.typesToMask, scope.value(value));
  return maskOf(
    scope.output,
    value.items.flatMap((item) => (item.kind === "literal" ? String(item.value) : [])),
  );
}

function changed(output: Output, { operation, field }: Change): Code {
  const { storage } = output.plan;
  const old = readField(output, CARD.name, field);
  const range = boundsOf(output.plan.written).field(field);
  if (storage.isMask(field))
    return operation === "set" ? code`value` : operation === "add" ? code`${old} | value` : code`${old} & ~value`;
  if (field.type.kind === "list") {
    if (operation === "remove") return call(rt.without, old, code`value`);
    const items = operation === "set" ? code`value` : call(rt.joined, old, code`value`);
    if (storage.isTypes(field)) return operation === "set" ? items : call(rt.inTypeOrder, items);
    return lengthOf(range) > MAX_FIELD_ITEMS ? call(rt.fitting, items) : items;
  }
  if (operation === "set") return code`value`;
  const result = code`(${old} ${new Code(operation === "add" ? "+" : "-")} value)`;
  return Math.max(-range.low, range.high) < MAX_INTEGER ? result : code`${rt.checked}${result}`;
}

function writerOf(output: Output, change: Change, isLate: boolean): Code {
  const { field, operation, value, skipsEmpty } = change;
  const isContested = isLate ? operation === "set" && !isConstant(value) : change.contested;
  const judge = (): Code =>
    output.declareConstant(`${upperCase(field.name, "FIELD")}_CONTEST`, call(rt.contest, isLate));
  const tests = [
    ...(output.plan.facts(value).mayBeAbsent ? [code`value !== ${rt.ABSENT}`] : []),
    ...(skipsEmpty ? [output.plan.storage.isMask(field) ? code`value !== 0` : code`value.length > 0`] : []),
    ...(isContested ? [code`${output.once(`contest ${isLate} ${field.name}`, judge)}(card, value)`] : []),
  ];
  const body = guarded(tests, writeField(output, CARD.name, field, changed(output, change)));
  return output.share({
    name: operation + (pascalCase(field.name) || "Field"),
    parameters: [CARD, { name: code`value`, type: heldAs(output, field) }],
    returns: code`void`,
    body: uses(body, rt.checked) || uses(body, rt.fitting) ? blaming(body, field.name, CARD.name) : body,
  });
}
