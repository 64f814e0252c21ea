// Which of a seat's inputs each game rule and requirement reads, so that an app can lay out a sheet to write on.
import { anyReads, readsOf, readsOtherSeats, variablesOf } from "../facts/reads.js";
import { type Expression, HAND, type Variable } from "../tree/expression.js";
import type { Game } from "../tree/game.js";
import { forEachNode, nodesOf } from "../tree/walk.js";
import { ruleExpressions } from "./expressions.js";

/** The node, and the values of the names that it takes from outside. */
function withSources(node: Expression, seen = new Set<Variable>()): Expression[] {
  const fresh = variablesOf(node).filter((variable) => seen.size < seen.add(variable).size);
  return [node, ...fresh.flatMap(({ values = [] }) => values.flatMap((value) => withSources(value, seen)))];
}

function inputsIn(game: Game, roots: readonly Expression[], type?: "integer"): string[] {
  const sources = roots.flatMap((root) => withSources(root));
  const ofSeat = game.inputs.filter((input) => input.per === "seat" && input.type === (type ?? input.type));
  return ofSeat.flatMap(({ name }) => (sources.some((node) => readsOf(node).has(`input ${name}`)) ? name : []));
}

/** `tricks >= bid` and `tricks - bid === 0` say nothing until both are known. `gold + silver >= 9` only ever rises. */
function comparedIn(game: Game, roots: readonly Expression[]): string[] {
  return nodesOf(roots, "compare").flatMap(({ operator, left, right }) => {
    const sides = [left, right].map((side) => inputsIn(game, [side], "integer"));
    const names = [...new Set(sides.flat())];
    return names.length > 1 && (operator === "===" || sides.every((side) => side.length > 0)) ? names : [];
  });
}

function termsOf(node: Expression, isWhole = true): Expression[] {
  if (!isWhole && node.shownAs?.length) return [node];
  if (node.kind === "let") return termsOf(node.body, isWhole);
  const isSum = node.kind === "arithmetic" && node.operator === "+";
  return isSum ? [...termsOf(node.left, false), ...termsOf(node.right, false)] : [node];
}

/** The values with a text that are sure to be points: what the rule adds up, and sums of other rules. */
function subtotalsIn(game: Game, roots: readonly Expression[]): { name: string; inputs: string[] }[] {
  const terms = roots.flatMap((root) => termsOf(root));
  const found = terms.length > 1 ? terms : [];
  for (const root of roots)
    forEachNode(root, (node) => node.shownAs && termsOf(node).every(({ kind }) => kind === "rule") && found.push(node));
  const byName = new Map(found.flatMap((node) => (node.shownAs?.[0] ? [[node.shownAs[0].name, node] as const] : [])));
  return [...byName].map(([name, node]) => ({ name, inputs: inputsIn(game, [node]) }));
}

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

/** `GameInfo.readers`. */
export function inputReaders(game: Game): object | undefined {
  if (game.inputs.every(({ per }) => per !== "seat")) return undefined;
  const lists = [HAND, ...game.zones.map(({ name }) => name)].map((name) => `zone ${name}` as const);
  const reader = (name: string, roots: readonly Expression[]) => ({
    name,
    inputs: inputsIn(game, roots),
    cards: anyReads(roots, ...lists) || undefined,
    seats: roots.some(readsOtherSeats) || undefined,
  });
  const allCompared = comparedIn(game, ruleExpressions(game));
  const rules = game.rules
    .map(({ name, lines }) => {
      const roots = lines.map(({ value }) => value);
      const read = reader(name, roots);
      const compared = read.inputs.filter((input) => allCompared.includes(input));
      return { ...read, compared: unlessEmpty(compared), subtotals: unlessEmpty(subtotalsIn(game, roots)) };
    })
    .filter(({ inputs, cards, subtotals }) => inputs.length > 0 || (subtotals && !cards));
  const requires = game.requires
    .map(({ name, test }) => reader(name, [test]))
    .filter(({ inputs }) => inputs.length > 0);
  return rules.length + requires.length > 0 ? { rules, requires } : undefined;
}
