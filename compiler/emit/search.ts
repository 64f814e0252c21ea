// search.ts: what `best` and a search know about the rules, so that they can skip most combinations of choices.
import type { ChoiceFacts, Limits, RuleFacts } from "../analyse/search.js";
import type { CardTests } from "../analyse/card-tests.js";
import { isLiteral, leafType } from "../tree/build.js";
import type { Field } from "../tree/expression.js";
import { type Code, code, identifier, json, list, object, type Properties, property, someOf } from "./code.js";
import { maskOf, textOf, titleOf } from "./constants.js";
import { hasField, readField } from "./fields.js";
import { evaluatorOf } from "./functions.js";
import { camelCase } from "./names.js";
import { GAME_CARD, type Output } from "./output.js";
import { rt } from "./runtime.js";

export const GUIDE = identifier("gameGuide");
export const SAFETIES = identifier("gameSafeties");

function cardTestProperties(output: Output, { ids, types, comparesIds, anyId, anyType }: CardTests): Properties {
  const masks = output.plan.storage.masksTypes && !anyType ? types.map((group) => maskOf(output, group)) : [];
  return {
    ids: anyId ? undefined : someOf([...ids].map((id) => textOf(output, id))),
    types: someOf([...new Map(masks.map((mask) => [mask.text, mask])).values()]),
    comparesIds: comparesIds || undefined,
    anyId: anyId || undefined,
    anyType: anyType || undefined,
  };
}

function limitsCode(output: Output, part: string, limits: Limits | undefined): Code | undefined {
  if (!limits || [...limits.most, ...limits.least].every((term) => isLiteral(term, 0))) return undefined;
  const limit = (side: "most" | "least"): Code => {
    const terms = limits[side];
    if (terms.every((term) => term.kind === "literal"))
      return code`${terms.reduce((sum, term) => sum + Number(term.value), 0)}`;
    const name = camelCase(`${output.owner} ${part} at ${side}`, "card");
    return output.share(evaluatorOf(output, { phase: "scored" }, { name }, terms));
  };
  return object({ most: limit("most"), least: limit("least") });
}

/** What is zero, false or empty is left out. */
function ruleGuide(output: Output, owner: string, { cardTests, bonus, penalty, plain }: RuleFacts): Code {
  output.owner = owner;
  const given = Object.entries(plain).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return object({
    ...(cardTests && cardTestProperties(output, cardTests)),
    bonus: limitsCode(output, "bonus", bonus),
    penalty: limitsCode(output, "penalty", penalty),
    ...Object.fromEntries(given.map(([name, value]) => [name, json(value)])),
  });
}

function describer(output: Output, fields: readonly Field[]): Code {
  const { storage } = output.plan;
  const card = { name: identifier("card"), type: GAME_CARD };
  const snapshot = { name: identifier("found"), type: rt.Snapshot };
  const add = (method: string, value: Code): Code => code`${snapshot.name}.${property(method)}(${value});`;
  const body = fields.flatMap((field) => {
    const value = readField(output, card.name, field);
    const isList = field.type.kind === "list" && !storage.isMask(field);
    const isText = leafType(field.type).kind === "text" && !storage.isTypes(field);
    const method = isText ? (isList ? "addTexts" : "addText") : isList ? "addAll" : "add";
    const isTested = storage.testedFields.has(field) && !storage.isCore(field);
    return [
      add(method, field.type.kind === "boolean" ? code`+${value}` : value),
      ...(isTested ? [add("add", code`+${hasField(output, card.name, field)}`)] : []),
    ];
  });
  return output.declare({ name: "describeCard", parameters: [card, snapshot], returns: code`void`, body });
}

function guideOf(output: Output, facts: ChoiceFacts): Code {
  const { cards } = output.plan.game;
  return object({
    cards: list(facts.cards.map((one, i) => ruleGuide(output, titleOf(output, cards[i]!), one))),
    rules: ruleGuide(output, "game", facts.rules),
    table: ruleGuide(output, "game", facts.table),
    texts: someOf(facts.texts.map((text) => textOf(output, text))),
    idleClears: facts.idleClears || undefined,
    seesOrder: facts.seesOrder || undefined,
    describe: facts.modified.length > 0 ? describer(output, facts.modified) : undefined,
  });
}

export function declareSearch(output: Output): void {
  const { choices, safeties } = output.plan.search;
  const declare = (name: Code, type: Code, doc: string, value: Code): unknown =>
    output.add({ kind: "const", name, type, doc, value });
  const guide = choices ? guideOf(output, choices) : code`{ cards: [] }`;
  declare(GUIDE, rt.Guide, "What each card's rules can see, be worth and cost while choices are open.", guide);
  declare(SAFETIES, code`readonly ${rt.Safety}[]`, "Which hands cannot break each requirement.", json(safeties));
}
