// The rules of the clear and blank phases.
import { matchesOnlySelf } from "../../tree/patterns.js";
import type { Card, ClearRule, ProtectRule } from "../../tree/game.js";
import { isEarly } from "../bits.js";
import { call, type Code, code, identifier, property, object, objectOf } from "../code.js";
import { absentOf, struckBit } from "../constants.js";
import { propertiesOf } from "../fields.js";
import { predicateOf } from "../functions.js";
import { pascalCase } from "../names.js";
import { GAME_CARD, type Output } from "../output.js";
import { rt } from "../runtime.js";
import { signature } from "../scope.js";

export function grantOf(rule: ClearRule | ProtectRule): Code {
  if ("from" in rule) return rule.from === "all" ? rt.IMMUNE : rt.GUARDED;
  return rule.word !== undefined ? code`0` : rule.rules ? code`${rt.CLEARED} | ${rt.SILENCED}` : rt.CLEARED;
}

/** Why a breakpoint in a predicate may not fire. */
const BY_BITS =
  "Scoring seldom calls this: `GameCard.measure` keeps the answer as a bit. A breakpoint fires under `explain`.";
const ON_THREAT = "Scoring calls this only once a card could be blanked. A breakpoint always fires under `explain`.";

export function clearRules(output: Output, card: Card, rules: readonly (ClearRule | ProtectRule)[]): Code[] {
  const testOf = (rule: ClearRule | ProtectRule): Code => {
    const note =
      "from" in rule ? (isEarly(output, rule) ? "" : ON_THREAT) : output.plan.clearBits.has(card.index) ? BY_BITS : "";
    return predicateOf(
      output,
      rule.filter,
      { blame: { rule: "from" in rule ? "protects" : "clears", of: "card" } },
      note,
    );
  };
  return rules
    .filter((rule) => rule.picks === null)
    .map((rule) =>
      object({
        test: testOf(rule),
        onlySelf: matchesOnlySelf(rule.filter),
        grants: grantOf(rule),
        strikes: "word" in rule && rule.word !== undefined ? struckBit(output, rule.word) : 0,
      }),
    );
}

const STRATEGIES = { otherCards: rt.OTHER_CARDS, myselfWith: rt.MYSELF_WITH, myselfAtLeast: rt.MYSELF_AT_LEAST };

export function blankRules(output: Output, card: Card, areLate: boolean): Code[] {
  const { cards } = output.plan.game;
  const hasLooks = output.once("has looks", () => cards.some(({ whenBlanked }) => whenBlanked.length > 0));
  return card.blanks
    .filter(({ late }) => late === areLate)
    .map(({ strategy, filter, first, late, voided }) => {
      const setting = {
        phase: late ? "late" : "early",
        blame: { rule: "blanks", of: "card" },
        seesLooks: hasLooks && strategy !== "otherCards",
      } as const;
      const note = !first && !late && output.plan.blankBits.has(card.index) ? BY_BITS : "";
      return object({
        strategy: STRATEGIES[strategy],
        test: predicateOf(output, filter, setting, note),
        first: first || late || undefined,
        voided: voided && predicateOf(output, { variable: filter.variable, test: voided }, setting, note),
      });
    });
}

/** What blanking does to a card that keeps some fields. */
export function whenBlankedOf(output: Output, { whenBlanked }: Card): Code | undefined {
  if (whenBlanked.length === 0) return undefined;
  const { storage } = output.plan;
  const [card, whole] = ["card", "whole"].map((name) => ({ name: identifier(name), type: GAME_CARD }));
  const set = (name: Code, isKept: boolean, lost: Code): Code =>
    code`${card!.name}.${name} = ${isKept ? code`${whole!.name}.${name}` : lost};`;
  const core = (["id", "points", "types"] as const)
    .map((name) => storage.builtin(name))
    .filter((field) => storage.isCore(field) && !propertiesOf(output).has(field));
  const rare = whenBlanked.flatMap((field) =>
    storage.rareFields.has(field) ? propertiesOf(output).get(field)!.name : [],
  );
  const body = [
    ...core.map((field) =>
      set(property(field.name), whenBlanked.includes(field), field.name === "id" ? rt.ABSENT : code`0`),
    ),
    ...[...propertiesOf(output)].flatMap(([field, { name, flag, isRare }]) => {
      const isKept = whenBlanked.includes(field);
      return isRare
        ? []
        : [
            set(name, isKept, storage.isMask(field) ? code`0` : absentOf(output, field.type)),
            ...(flag ? [set(flag, isKept, code`false`)] : []),
          ];
    }),
    ...(storage.rareFields.size > 0
      ? [set(code`rare`, false, objectOf(rare.map((name) => [name.text, code`${whole!.name}.rare.${name}`])))]
      : []),
  ];
  const name = `keep${pascalCase(whenBlanked.map((field) => field.name).join(" "))}`;
  return call(
    rt.keepsFields,
    output.share({ name, parameters: signature(body, card!, whole!), returns: code`void`, body }),
  );
}
