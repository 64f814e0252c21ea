// The ways in which a player changes cards: named choices, copies, conversions and picks.
import { borrowedFields, copiedRules, needsOfAll } from "../../analyse/needs.js";
import { copiesRules } from "../../analyse/sets.js";
import { itemType, list as listNode, literal } from "../../tree/build.js";
import type { Card, Choice, ClearRule, Copy, ProtectRule } from "../../tree/game.js";
import { call, type Code, code, identifier, json, list, object } from "../code.js";
import { serialOf, textOf } from "../constants.js";
import { readField, writeField } from "../fields.js";
import { evaluatorOf, predicateOf } from "../functions.js";
import { camelCase, pascalCase } from "../names.js";
import { GAME_CARD, type Output } from "../output.js";
import { rt } from "../runtime.js";
import { SEAT, SELF, signature } from "../scope.js";
import { grantOf } from "./clear-and-blank.js";
import { CARD, countRule, inputRule, needsCheck, setterOf } from "./inputs.js";

function sourceOf(output: Output, choice: Choice): Code {
  const phase = choice.late ? "late" : "early";
  const blame = { rule: choice.field.name, of: "choice" } as const;
  if (choice.from === "types") return rt.fromTypes;
  if (choice.from === "hand") return call(rt.fromHand, predicateOf(output, choice.filter, { phase, blame }));
  const listed =
    choice.from === "options" ? listNode([...new Set<string | number>(choice.options)].map(literal)) : choice.options;
  const options = choice.from === "options" ? listed : ({ kind: "distinct", list: listed, type: listed.type } as const);
  const name = `${camelCase(choice.field.name, "choice")}Options`;
  const type = itemType(listed.type);
  const texts = type.kind === "text" ? [...type.values] : undefined;
  const evaluator = output.share(evaluatorOf(output, { phase, blame }, { name }, [options]));
  // Every card may offer every id, so cards with the same options share them.
  return output.once(`options ${evaluator.text} ${JSON.stringify(texts)}`, () => {
    const numbers = texts ? [list(texts.map((text) => list([text, textOf(output, text)])))] : [];
    return output.declareConstant(`${name}Source`, call(rt.fromOptions, evaluator, ...numbers));
  });
}

export function namedChoiceKey(output: Output, card: Card, choice: Choice, index: number): Code {
  const stage = !choice.late ? rt.NAMED : card.modify.some(({ late }) => late) ? rt.LATE : rt.LAST;
  const rule = object({
    key: choice.field.name,
    order: index === 0 ? stage : code`${stage} + ${index}`,
    source: sourceOf(output, choice),
    required: choice.required || undefined,
    count: choice.count && json(choice.count),
    write: setterOf(output, choice.field, false),
  });
  return call(rt.namedChoice, rule);
}

/** By the serial of the card that is copied: the inputs and counts that its rules read, and the check of their needs. */
function loansOf(output: Output, { takes, from }: Copy): Code | undefined {
  return output.once(`loans ${takes.bonus} ${takes.penalty} ${from}`, () => {
    const loans = output.plan.written.cards.flatMap((source) => {
      const fields = borrowedFields(takes, source);
      const needs = needsOfAll(output.plan.written, copiedRules(takes, source));
      // A card that copies a neighbour is at a table already.
      const table = needs.table && from !== "neighbours";
      const check = from === "hand" ? undefined : needsCheck(output, { ...needs, table, cardInputs: new Set() });
      if (fields.size === 0 && !check) return [];
      const inputs = source.inputs
        .filter(({ field }) => fields.has(field))
        .map((input) => inputRule(output, source, input).rule);
      const counts = source.counts
        .filter(({ field }) => fields.has(field))
        .map((count) => countRule(output, source, count));
      return list([serialOf(output, source), object({ inputs: list(inputs), counts: list(counts), check })]);
    });
    return loans.length > 0
      ? output.declareConstant("LOANS", code`new Map<number, ${rt.Loan}>(${list(loans)})`)
      : undefined;
  });
}

export function copyKey(output: Output, card: Card, copy: Copy): Code {
  const { from, takes, filter } = copy;
  const source = { name: identifier("source"), type: GAME_CARD };
  const held = { name: identifier("held"), type: GAME_CARD, optional: true };
  const fields = (["id", "points", "types"] as const)
    .filter((name) => takes[name])
    .map((name) => output.plan.storage.builtin(name));
  const body = fields.flatMap((field) => writeField(output, SELF.name, field, readField(output, source.name, field)));
  if (copiesRules(card)) {
    const takeRules = output.declareConstant(
      `${camelCase(output.owner, "card")}TakesRules`,
      call(rt.rulesTaker, takes.bonus, takes.penalty),
    );
    const loans = loansOf(output, copy);
    body.push(code`${call(takeRules, SELF.name, source.name)};`);
    if (loans)
      body.push(
        code`${call(rt.borrow, code`${loans}.get(${source.name}.printed.serial)`, SELF.name, SEAT.name, held.name)};`,
      );
  }
  const taken = Object.entries(takes).flatMap(([name, isTaken]) => (isTaken ? pascalCase(name) : []));
  const parameters = signature(body, SELF, source, SEAT, held);
  const take = output.share({ name: `take${taken.join("") || "Nothing"}`, parameters, returns: code`void`, body });
  const test = predicateOf(output, filter, { blame: { rule: "copy", of: "choice" } });
  return from === "neighbours" ? call(rt.copyFromNeighbours, test, take) : call(rt.copyChoice, from, test, take);
}

export function convertKey(output: Output, { filter, numberOfTypes }: NonNullable<Card["convert"]>): Code {
  const { storage } = output.plan;
  const types = storage.builtin("types");
  const now = readField(output, CARD.name, types);
  const body = [
    code`const value = ${now};`,
    ...writeField(output, CARD.name, types, call(storage.masksTypes ? rt.typesToMask : rt.inTypeOrder, code`types`)),
    storage.masksTypes ? code`return value === ${now};` : code`return String(value) === String(${now});`,
  ];
  const parameters = [CARD, { name: code`types`, type: code`readonly number[]` }];
  const retype = output.share({
    name: "retype",
    doc: "Says whether it had just these types already.",
    parameters,
    returns: code`boolean`,
    body,
  });
  return call(
    rt.convertChoice,
    predicateOf(output, filter, { blame: { rule: "convert", of: "choice" } }),
    numberOfTypes,
    retype,
  );
}

export function pickKeys(output: Output, key: "clear" | "protect", all: readonly (ClearRule | ProtectRule)[]): Code[] {
  const rules = all
    .filter((rule) => rule.picks !== null)
    .map((rule) =>
      object({
        test: predicateOf(output, rule.filter, { blame: { rule: key, of: "choice" } }),
        most: rule.picks,
        grants: grantOf(rule),
      }),
    );
  return rules.length > 1
    ? [call(rt.pickChoiceOfRules, key, list(rules))]
    : rules.map((rule) => call(rt.pickChoice, key, rule));
}
