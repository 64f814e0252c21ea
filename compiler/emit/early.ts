// The rules of the clear and blank phases.
import { matchesOnlySelf } from "../analyse/expressions.js";
import { once } from "../analyse/once.js";
import type { Provocation } from "../analyse/provocations.js";
import { testOfRemnant } from "../analyse/remnants.js";
import { INTEGER } from "../tree/build.js";
import type { BlankRule, Card, ClearRule, Game, ProtectRule } from "../tree/game.js";
import { type Code, code, identifier, join, object } from "./code.js";
import { valueOf } from "./expression.js";
import { noFields } from "./fields.js";
import type { OutputFile } from "./file.js";
import { cardFunction, predicateOf, prepare } from "./functions.js";
import { upperCase } from "./names.js";

export function provocationBit(file: OutputFile, { bit, owner, verb, whenStruck }: Provocation): Code {
  return file.constant(
    `${upperCase(owner.id, "CARD")}_${verb.toUpperCase()}${whenStruck ? "_ONCE_STRUCK" : ""}`,
    code`1 << ${bit}`,
  );
}

export function grantOf(rule: ClearRule | ProtectRule): Code {
  if ("from" in rule) return rule.from === "all" ? code`IMMUNE` : code`GUARDED`;
  return rule.word === undefined ? code`CLEARED` : code`0`;
}

/** Protection waits until a card is threatened, unless its filter may refuse the hand: then it runs with the clears. */
export const protectsEarly = (file: OutputFile, { filter, picks }: ProtectRule): boolean =>
  picks === null && file.layout.ranges.mayFail(filter.test);

export function clearRules(file: OutputFile, rules: readonly (ClearRule | ProtectRule)[]): Code[] {
  return rules
    .filter((rule) => rule.picks === null)
    .map((rule) =>
      object([
        ["test", predicateOf(file, rule.filter)],
        ["onlySelf", matchesOnlySelf(rule.filter)],
        ["grants", grantOf(rule)],
        ["strikes", "word" in rule && rule.word !== undefined ? file.struckBit(rule.word) : 0],
      ]),
    );
}

const STRATEGIES = { otherCards: "OTHER_CARDS", myselfWith: "MYSELF_WITH", myselfAtLeast: "MYSELF_AT_LEAST" } as const;

export function blankRules(file: OutputFile, card: Card): Code[] {
  return card.blanks.map((rule) =>
    object([
      ["strategy", identifier(STRATEGIES[rule.strategy])],
      ["test", predicateOf(file, rule.filter)],
      ["first", rule.first],
      ["outlasts", outlasting(file, rule) ?? code`undefined`],
      ["voided", rule.voided ? predicateOf(file, { ...rule.filter, test: rule.voided }) : code`undefined`],
    ]),
  );
}

/** The cards that outlast blanking, grouped by what they keep. */
const survivors = once((game: Game): Card[][] => {
  const groups = new Map<string, Card[]>();
  for (const card of game.cards.filter(({ whenBlanked }) => whenBlanked.length > 0)) {
    const key = card.whenBlanked.map((field) => game.fields.indexOf(field)).join();
    groups.set(key, [...(groups.get(key) ?? []), card]);
  }
  return [...groups.values()];
});

function outlasting(file: OutputFile, { first, strategy, filter }: BlankRule): Code | undefined {
  if (first || strategy === "otherCards") return undefined;
  const cases = survivors(file.layout.game)
    .map((cards) => ({ cards, test: prepare(file, testOfRemnant(filter, cards[0]!.whenBlanked)) }))
    .filter(({ test }) => test.kind !== "literal" || test.value);
  if (cases.length === 0) return undefined;
  return cardFunction(
    file,
    filter.variable,
    filter.test,
    { name: "matchesOnceBlanked", returns: code`boolean` },
    (body) => {
      const card = body.variable(filter.variable);
      const tests = cases.map(({ cards, test }) => {
        const serials = file.list(
          cards.map(({ index }) => index),
          INTEGER,
        );
        return code`(${serials}.includes(${card}.printed.original.serial) && ${valueOf(body, test)})`;
      });
      return [code`return ${join(tests, " || ")};`];
    },
  );
}

/** What blanking does to a card that keeps some fields. */
export function remnantOf(file: OutputFile, { whenBlanked }: Card): Code | undefined {
  if (whenBlanked.length === 0) return undefined;
  const { layout } = file;
  const lost = (["id", "points", "types"] as const)
    .map((name) => layout.builtin(name))
    .filter((field) => layout.isCore(field) && !whenBlanked.includes(field));
  const kept = whenBlanked.flatMap((field) =>
    [layout.properties.get(field) ?? [], layout.flags.get(field) ?? []].flat(),
  );
  const body = [
    ...lost.map((field) => code`${layout.read(code`card`, field)} = ${field.name === "id" ? code`ABSENT` : 0};`),
    ...kept.map((property) => code`const ${property}Kept = card.fields.${property};`),
    code`card.fields = ${noFields(file)};`,
    ...kept.map((property) => code`editFields(card).${property} = ${property}Kept;`),
  ];
  const doc = `Blanked, it keeps: ${whenBlanked.map((field) => field.name).join(", ")}`;
  return file.share({
    name: "blankInPart",
    doc,
    parameters: [{ name: code`card`, type: code`Card` }],
    returns: code`void`,
    body,
  });
}
