// What each card wants from a hand: zones and inputs that it reads, its own inputs and counts, and its choices.
import { borrowedFields, type Needs, needsOf } from "../analyse/needs.js";
import { once } from "../analyse/once.js";
import { copiesRules, copyTargets } from "../analyse/sets.js";
import type { Field } from "../tree/expression.js";
import type { Card, Choice, ClearRule, Copy, Count, Game, Input, ProtectRule } from "../tree/game.js";
import { type Code, code, json, list, object } from "./code.js";
import { grantOf } from "./early.js";
import { type OutputFile, SEAT, SELF, signature } from "./file.js";
import { predicateOf } from "./functions.js";
import { stemOf } from "./lines.js";
import { pascalCase } from "./names.js";

const CARD = { name: code`card`, type: code`Card` };

/** A function that stores a value from the hand in a field. */
function setterOf(file: OutputFile, field: Field): Code {
  const value = field.type.kind === "boolean" ? code`value !== 0` : code`value`;
  const body = file.layout.write(CARD.name, field, value);
  const type = field.kind === "pick" ? code`Card` : code`number`;
  const parameters = body.length > 0 ? [CARD, { name: code`value`, type }] : [];
  return file.share({
    name: body.length > 0 ? `give${pascalCase(field.name)}` : "ignore",
    parameters,
    returns: code`void`,
    body,
  });
}

export function inputOptions({ name, type, min, max, default: fallback }: Input): Code {
  return json({ name, type, min, max, default: fallback });
}

/** The keys that a hand must have, and whether every seat must. */
export function neededKeys({ zones, inputs, table }: Needs): [name: string, ofEverySeat: boolean][] {
  return [...(table ? ["seats"] : []), ...zones, ...inputs].map((name) => [name, table && name !== "seats"]);
}

const inputAsk = (file: OutputFile, input: Card["inputs"][number]): Code =>
  code`cardInput(${inputOptions(input)}, ${setterOf(file, input.field)})`;

const countAsk = (file: OutputFile, { field, max }: Count): Code =>
  code`cardCount(${field.name}, ${max}, ${setterOf(file, field)})`;

/** The counts and inputs of the cards that it may copy, each with the widest range among them. */
function optionalAsks(file: OutputFile, card: Card): { asks: Code[]; counts: Count[] } {
  const sources = copiesRules(card) ? copyTargets(file.layout.game, card) : [];
  const own = new Set([...card.inputs, ...card.counts].map(({ field }) => field));
  const inputs = new Map<Field, Card["inputs"][number]>();
  for (const input of sources.flatMap((source) => source.inputs).filter(({ field }) => !own.has(field))) {
    const { min, max } = inputs.get(input.field) ?? input;
    inputs.set(input.field, { ...input, min: Math.min(min, input.min), max: Math.max(max, input.max) });
  }
  const allCounts = sources.flatMap((source) => source.counts).filter(({ field }) => !own.has(field));
  const counts = [...new Map(allCounts.map((count) => [count.field, count])).values()];
  const asks = [
    ...[...inputs.values()].map((input) => inputAsk(file, input)),
    ...counts.map((count) => countAsk(file, count)),
  ];
  return { asks: asks.map((ask) => code`optional(${ask})`), counts };
}

function choiceAsk(file: OutputFile, choice: Choice): Code {
  const { name } = choice.field;
  const setter = setterOf(file, choice.field);
  if (choice.from === "types") return code`chooseType(${name}, ${setter})`;
  if (choice.from === "hand") return code`chooseCard(${name}, ${predicateOf(file, choice.filter)}, ${setter})`;
  if (choice.from === "expression") throw new TypeError("Computed options cannot be compiled yet.");
  return code`chooseOption(${name}, ${list(choice.options.map((option) => list([option, file.scalar(option)])))}, ${setter})`;
}

function borrowing(file: OutputFile, card: Card): Code[] {
  const lenders = [...borrowedFields(file.layout.game, card)].map(([source, fields]) => {
    const inputs = source.inputs.filter(({ field }) => fields.has(field)).map((input) => inputAsk(file, input));
    const counts = source.counts.filter(({ field }) => fields.has(field)).map((count) => countAsk(file, count));
    return list([source.index, list([...inputs, ...counts])]);
  });
  if (lenders.length === 0) return [];
  const value = code`new Map<number, readonly CardInput[]>(${list(lenders)})`;
  const asks = file.add({ kind: "const", name: file.names.take(`${stemOf(card)}Borrows`), value });
  return [code`borrow(${asks}.get(source.printed.serial) ?? [], self, seat, from);`];
}

function copyAsk(file: OutputFile, card: Card, { from, takes, filter }: Copy): Code {
  const { layout } = file;
  const fields = (["id", "points", "types"] as const).filter((name) => takes[name]).map((name) => layout.builtin(name));
  const parts = object((["bonus", "penalty"] as const).map((part) => [part, takes[part] || undefined]));
  const takeRules = copiesRules(card) && file.declareConstant(`${stemOf(card)}TakesRules`, code`rulesTaker(${parts})`);
  const borrows = borrowing(file, card);
  const body = [
    ...fields.flatMap((field) => layout.write(SELF.name, field, layout.read(code`source`, field))),
    ...(takeRules ? [code`${takeRules}(self, source);`] : []),
    ...borrows,
  ];
  const parameters = signature(
    [SELF, body.length > 0],
    [{ name: code`source`, type: code`Card` }, body.length > 0],
    [SEAT, borrows.length > 0],
    [{ name: code`from`, type: code`Card`, optional: true }, borrows.length > 0],
  );
  const taken = Object.entries(takes).flatMap(([name, isTaken]) => (isTaken ? pascalCase(name) : []));
  const take = file.share({ name: `take${taken.join("") || "Nothing"}`, parameters, returns: code`void`, body });
  return code`${from === "hand" ? code`copyFromHand` : code`copyFromBoxes`}(${predicateOf(file, filter)}, ${take})`;
}

function convertAsk(file: OutputFile, { filter, numberOfTypes }: NonNullable<Card["convert"]>): Code {
  const { layout } = file;
  const body = layout.write(
    CARD.name,
    layout.builtin("types"),
    layout.masksTypes ? code`typesToMask(types)` : code`inTypeOrder(types)`,
  );
  const parameters = [CARD, { name: code`types`, type: code`readonly number[]` }];
  return code`convert(${predicateOf(file, filter)}, ${numberOfTypes}, ${file.share({ name: "retype", parameters, returns: code`void`, body })})`;
}

function pickAsks(file: OutputFile, key: "clear" | "protect", all: readonly (ClearRule | ProtectRule)[]): Code[] {
  const rules = all
    .filter((rule) => rule.picks !== null)
    .map((rule) =>
      object([
        ["test", predicateOf(file, rule.filter)],
        ["most", rule.picks],
        ["grants", grantOf(rule)],
      ]),
    );
  if (rules.length > 1) return [code`pickCardsByRules(${key}, ${list(rules)})`];
  return rules.map((rule) => code`pickCards(${key}, ${rule})`);
}

const hasModify = once((game: Game) => game.cards.some((card) => card.modify.length > 0));

export const mayModify = (game: Game, card: Card): boolean =>
  card.modify.length > 0 || (card.copy?.takes.bonus === true && hasModify(game));

/** `demands` is whether any of them applies to a card that is listed as a bare id. Only in the hand does it act on others. */
export function asksOf(file: OutputFile, card: Card, inHand: boolean): { asks: Code[]; demands: boolean } {
  const { game } = file.layout;
  const demanded = [
    ...neededKeys(needsOf(game, card, inHand)).map(([name, ofEverySeat]) =>
      ofEverySeat ? code`need(${name}, true)` : code`need(${name})`,
    ),
    ...card.inputs.filter(({ ofEveryCard }) => inHand || !ofEveryCard).map((input) => inputAsk(file, input)),
    ...card.counts.map((count) => countAsk(file, count)),
    ...(inHand && mayModify(game, card) ? [code`modifies`] : []),
  ];
  const optional = inHand ? optionalAsks(file, card) : { asks: [], counts: [] };
  const counts = [...card.counts, ...optional.counts].map(({ field }) => field.name);
  const asks = [
    ...(counts.length > 0 ? [code`onlyCounts(${list(counts)})`] : []),
    ...demanded,
    ...optional.asks,
    ...card.choices.map((choice) => choiceAsk(file, choice)),
    ...(inHand && card.copy ? [copyAsk(file, card, card.copy)] : []),
    ...(inHand && card.convert ? [convertAsk(file, card.convert)] : []),
    ...(inHand ? [...pickAsks(file, "clear", card.clears), ...pickAsks(file, "protect", card.protects)] : []),
  ];
  return { asks, demands: demanded.length > 0 };
}
