// The kinds of `bonus`, `penalty` and game rule, each as a line of the score.
import type { Path } from "../../diagnostics/index.js";
import type { BonusFile, CountCardsFile, FromOptionsFile, InCollectionFile } from "../../schema/index.js";
import * as build from "../../tree/build.js";
import type { Expression, Field } from "../../tree/expression.js";
import type { Line } from "../../tree/game.js";
import { warnOfPositivePenalty } from "../checks/scores.js";
import type { Context, Site } from "../context.js";
import { lowerExpression } from "../expression/index.js";
import { keyAt } from "../problems.js";
import { noteText } from "../words.js";
import { lowerFilter, reachOf, type Reach } from "./filters.js";
import { lowerNamed } from "./named-functions.js";
import { lowerStrategy, matchesOf } from "./strategies.js";

type AddLine = (line: Line, isPenalty: boolean | undefined) => void;

interface Option {
  readonly holds: Expression;
  readonly value: Expression;
  readonly penalty: boolean;
  readonly path: Path;
}

/** `site.penalty` is true of a card's `penalty`. In its `bonus`, the entries that are negative are penalties. */
export function lowerScores(rule: BonusFile, path: Path, site: Site, context: Context) {
  const reach = reachOf(rule, "allExceptMe", path, site, context);
  const lines: Record<"bonus" | "penalty", Line[]> = { bonus: [], penalty: [] };
  const add: AddLine = (line, isPenalty) => lines[isPenalty ? "penalty" : "bonus"].push(line);

  for (const [index, entry] of (rule.countCards ?? []).entries()) {
    const at = [...path, "countCards", index];
    const { required, value, penalty } = lowerCount(entry, reach, at, site, context);
    add({ value: entry.required ? build.conditional(required, value, build.ZERO) : value, path: at }, penalty);
  }
  if (rule.inCollection) {
    const at = [...path, "inCollection"];
    const { holds, value, penalty } = lowerFlat(rule.inCollection, reach, at, site, context);
    add({ value: build.conditional(holds, value, build.ZERO), path: at }, penalty);
  }
  for (const [index, { translation, multiply = 1, max }] of (rule.countOtherItems ?? []).entries()) {
    const counted = build.field(build.SELF, countField(translation, context));
    const capped = max === undefined ? counted : build.arithmetic("min", counted, build.literal(max));
    const at = [...path, "countOtherItems", index];
    const text = noteText(translation, at, context);
    add({ value: times(multiply, capped), text, path: at }, signed(site, multiply).penalty);
  }
  if (rule.fromOptions) addOptions(rule.fromOptions, reach, [...path, "fromOptions"], site, context, add);
  if (rule.sumPointsOtherCards) {
    const at = [...path, "sumPointsOtherCards"];
    const filter = lowerFilter(rule.sumPointsOtherCards, reach, at, site, context);
    const card = { name: "c", type: build.CARD };
    const points = build.map(matchesOf(filter), card, build.field(build.read(card), context.fields.builtin.points));
    add({ value: build.reduce("sum", points), path: at }, site.penalty);
  }
  const text = noteText(rule.translation, path, context);
  for (const [index, source] of [rule.expr ?? []].flat().entries()) {
    const at = Array.isArray(rule.expr) ? [...path, "expr", index] : [...path, "expr"];
    const value = lowerExpression(source, at, "integer", site, context);
    if (value && site.penalty) warnOfPositivePenalty(value, at, context);
    add({ value: value ?? build.ZERO, text, source, path: at }, site.penalty);
  }
  if (rule.function) add(lowerNamed("function", rule.function, path, site, context), site.penalty);
  return lines;
}

export function countField(name: string, { fields }: Context): Field {
  const field = fields.counts.get(name) ?? { name, kind: "count", type: build.INTEGER };
  fields.counts.set(name, field);
  return field;
}

function signed(site: Site, worth: number): Site & { readonly penalty: boolean } {
  return { ...site, penalty: site.penalty === true || (site.card !== undefined && worth < 0) };
}

function times(multiply: number, count: Expression): Expression {
  return multiply === 1 ? count : build.arithmetic("*", build.literal(multiply), count);
}

function lowerCount(entry: CountCardsFile, inherited: Reach, path: Path, outer: Site, context: Context) {
  const { multiply = 1, affectCards = inherited } = entry;
  const site = signed(outer, multiply);
  const matches = matchesOf(lowerFilter(entry, inherited, path, site, context));
  const required = entry.required
    ? lowerStrategy(entry.required, affectCards, [...path, "required"], site, context)
    : build.TRUE;
  const holds = build.and([build.reduce("any", matches), required]);
  return { holds, required, value: times(multiply, build.reduce("length", matches)), penalty: site.penalty, path };
}

function lowerFlat(entry: InCollectionFile, inherited: Reach, path: Path, outer: Site, context: Context): Option {
  const site = signed(outer, entry.points);
  return {
    holds: lowerStrategy(entry, inherited, path, site, context),
    value: build.literal(entry.points),
    penalty: site.penalty,
    path,
  };
}

/** A long list is halved, since a chain of thousands would overflow the stack of any walker. */
function firstOf(options: readonly Omit<Option, "penalty">[]): Expression {
  if (options.length <= 16)
    return options.reduceRight<Expression>(
      (rest, { holds, value, path }) => ({ ...build.conditional(holds, value, rest), branches: [{ path }] }),
      build.ZERO,
    );
  const front = options.slice(0, options.length >> 1);
  return build.conditional(
    build.or(front.map(({ holds }) => holds)),
    firstOf(front),
    firstOf(options.slice(front.length)),
  );
}

function addOptions(rule: FromOptionsFile, inherited: Reach, path: Path, site: Site, context: Context, add: AddLine) {
  const reach = reachOf(rule, inherited, path, site, context);
  const options: Option[] = [
    ...(rule.countCardsOptions ?? []).map((entry, index) =>
      lowerCount(entry, reach, [...path, "countCardsOptions", index], site, context),
    ),
    ...(rule.inCollectionOptions ?? []).map((entry, index) =>
      lowerFlat(entry, reach, [...path, "inCollectionOptions", index], site, context),
    ),
  ];
  const [first] = options;
  if (first === undefined) {
    const suggestion = "Add `countCardsOptions` or `inCollectionOptions`.";
    const message = "`fromOptions` has no options, so it is worth 0.";
    return context.problems.report(keyAt(path), "ignored-key", message, { suggestion });
  }
  const { card } = site;
  const isMixed = card !== undefined && options.some((option) => option.penalty !== first.penalty);
  const carried = options.map(({ holds, penalty, ...option }) => ({
    ...option,
    holds: isMixed ? build.and([build.carries(penalty ? "penalty" : "bonus", card.index), holds]) : holds,
  }));
  const branches = options.map((option) => ({ path: option.path }));
  const taken =
    rule.type === "first"
      ? firstOf(carried)
      : { ...build.options(rule.type === "worst" ? "min" : "max", carried), branches };
  if (!isMixed) return add({ value: taken, path }, first.penalty);
  // The options compete as one rule, and the sign of the winner says which line shows it.
  add({ value: build.arithmetic("max", taken, build.ZERO), path }, false);
  add({ value: build.arithmetic("min", taken, build.ZERO), path }, true);
}
