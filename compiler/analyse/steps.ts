// About how much work rules are, by the length n of the longest list of cards. `best` counts this against its limit.
import type { Polynomial } from "../../runtime/best/guide.js";
import type { Expression, NodeOf, Variable } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { children, expressionsOf, someNode, variablesBoundBy } from "../tree/walk.js";
import { isVariable } from "./expressions.js";
import { once } from "./once.js";
import type { Ranges } from "./ranges.js";

export interface Steps {
  readonly steps: Polynomial;
  readonly stepsPerFind: Polynomial;
}

const N = [0, 1];
const STEPS_PER_NODE = 0.25;
const STEPS_PER_DIVISION = 2;
/** Making or copying a list costs this much for each item. */
const STEPS_PER_ITEM = 2;
/** How many items `modify` rules are taken to add to a card's list. */
const ADDED_ITEMS = 2;

function combine(all: readonly Polynomial[], join: (a: number, b: number) => number): Polynomial {
  const result: number[] = [];
  for (const one of all) one.forEach((factor, i) => (result[i] = join(result[i] ?? 0, factor)));
  return result;
}

const sum = (...all: Polynomial[]): Polynomial => combine(all, (a, b) => a + b);
const most = (all: readonly Polynomial[]): Polynomial => combine(all, Math.max);
const times = (a: Polynomial, b: Polynomial): Polynomial =>
  sum(...a.map((factor, i) => [...Array.from({ length: i }, () => 0), ...b.map((other) => factor * other)]));

/** `lengths` is that of a list, then that of its items, and so on. */
interface Cost {
  readonly steps: Polynomial;
  readonly lengths: readonly Polynomial[];
}

const longestPrinted = once((game: Game) => {
  const longest = new Map<unknown, number>();
  for (const [field, value] of game.cards.flatMap((card) => [...card.values]))
    if (Array.isArray(value)) longest.set(field, Math.max(longest.get(field) ?? 0, value.length));
  for (const { field, count } of game.cards.flatMap((card) => card.choices))
    longest.set(field, Math.max(longest.get(field) ?? 0, count?.max ?? 1));
  return longest;
});

const isSearch = ({ kind }: Expression): boolean => kind === "paths" || kind === "subsets";

const sourceOf = (list: Expression): Expression =>
  list.kind === "filter" || list.kind === "sortBy" || list.kind === "slice" ? sourceOf(list.list) : list;

/** Whether it joins lists that share no item: groups, or the cards attached to each card. */
function joinsParts({ list, variable, body }: NodeOf<"flatMap" | "filter" | "map">): boolean {
  const part = sourceOf(body.kind === "map" ? body.list : body);
  if (part.kind === "place") return part.member === "attached" && isVariable(part.card, variable);
  return isVariable(part, variable) && ["groups", "linked"].includes(sourceOf(list).kind);
}

export class StepCounter {
  private readonly game: Game;
  private readonly ranges: Ranges;
  private readonly lengths = new Map<Variable, Cost["lengths"]>();
  private readonly byCard: readonly Steps[];
  /** The costliest card's. */
  private readonly ofAnyCard: Steps;

  constructor(game: Game, ranges: Ranges) {
    this.game = game;
    this.ranges = ranges;
    this.byCard = game.cards.map((card) => {
      const { bonus, penalty } = card;
      const lines = [...bonus, ...penalty].map(({ value }) => value);
      return this.of(lines, expressionsOf({ ...card, bonus: [], penalty: [] }));
    });
    this.ofAnyCard = {
      steps: most(this.byCard.map(({ steps }) => steps)),
      stepsPerFind: most(this.byCard.map(({ stepsPerFind }) => stepsPerFind)),
    };
  }

  /** What a copy of a held card adds is known only once the hand is. */
  ofCard({ index, copy }: Card): Steps {
    return copy?.from !== "hand" && (copy?.takes.bonus || copy?.takes.penalty) ? this.ofAnyCard : this.byCard[index]!;
  }

  /** `tests` run once for each card. */
  of(lines: readonly Expression[], tests: readonly Expression[] = []): Steps {
    const stepsOf = (root: Expression): Polynomial => (this.ranges.mayFail(root), this.costOf(root).steps);
    const whole = (steps: Polynomial): Polynomial =>
      steps.some(Boolean) ? steps.map((factor) => Math.min(Math.ceil(factor), 2 ** 40)) : [];
    const ofTests = times(
      N,
      tests.reduce<Polynomial>((all, test) => sum(all, stepsOf(test), [1]), []),
    );
    return {
      steps: whole(lines.reduce((all, line) => sum(all, stepsOf(line)), ofTests)),
      stepsPerFind: whole(most(lines.filter((line) => someNode(line, isSearch)).map(stepsOf))),
    };
  }

  private costOf(node: Expression): Cost {
    const parts = children(node).map((child, index) => {
      const cost = this.costOf(child);
      for (const [place, variable] of index === 0 ? variablesBoundBy(node).entries() : []) {
        const isWhole = node.kind === "let" || (node.kind === "paths" && place === 0);
        this.lengths.set(variable, isWhole ? cost.lengths : cost.lengths.slice(1));
      }
      return cost;
    });
    const lengths = node.type.kind === "list" ? this.lengthsOf(node, parts) : [];
    const divides = node.kind === "arithmetic" && (node.operator === "%" || node.operator === "div");
    return { steps: sum([divides ? STEPS_PER_DIVISION : STEPS_PER_NODE], this.stepsOf(node, parts)), lengths };
  }

  private stepsOf(node: Expression, parts: readonly Cost[]): Polynomial {
    const [first, ...rest] = parts;
    const ofRest = rest.reduce<Polynomial>((all, { steps }) => sum(all, steps), []);
    if (node.kind === "total") return sum(first!.steps, this.ofAnyCard.steps);
    if (!first || !("list" in node) || node.kind === "at") return sum(first?.steps ?? [], ofRest);
    const length = first.lengths[0] ?? [];
    const loop = (perItem: Polynomial): Polynomial => sum(first.steps, times(length, perItem));
    switch (node.kind) {
      case "includes":
        return sum(
          loop([node.list.kind === "field" && node.list.field.kind === "builtin" ? 0 : STEPS_PER_NODE]),
          ofRest,
        );
      case "reduce":
        return loop([STEPS_PER_NODE]);
      case "filter":
      case "map":
      case "flatMap":
        return loop(ofRest);
      case "linked":
        return loop(sum(times(length, ofRest), [STEPS_PER_ITEM]));
      case "matching":
      case "countEach":
        return loop(times(ofRest, [rest.length]));
      case "distinct":
        return loop(times(length, [STEPS_PER_NODE / 2]));
      case "groups":
      case "sortBy":
      case "runs":
        return loop(sum(ofRest, times(length, [STEPS_PER_NODE]), [4 * STEPS_PER_ITEM]));
      default:
        return loop(sum(ofRest, [STEPS_PER_ITEM]));
    }
  }

  private lengthsOf(node: Expression, parts: readonly Cost[]): Cost["lengths"] {
    const [length = [], ...inner] = parts[0]?.lengths ?? [];
    const last = parts.at(-1)?.lengths ?? [];
    const longest = (of: readonly Cost[]): Polynomial[] =>
      [0, 1, 2].map((level) => most(of.map(({ lengths }) => lengths[level] ?? [])));
    switch (node.kind) {
      case "variable":
        return this.lengths.get(node.variable) ?? [];
      case "cards":
        return [N];
      case "seats":
        return [[this.game.players.max]];
      case "field":
      case "allPicked":
        return [[Math.min(this.ranges.of(node).size, (longestPrinted(this.game).get(node.field) ?? 0) + ADDED_ITEMS)]];
      case "place":
      case "range":
      case "typesInPlay":
        return [node.kind === "place" && this.ranges.of(node).size > 8 ? N : [this.ranges.of(node).size]];
      case "list":
        return [[parts.length], ...longest(parts)];
      case "concat":
        return longest(parts).with(0, sum(...parts.map(({ lengths }) => lengths[0] ?? [])));
      case "if":
      case "table":
      case "let":
        return longest(parts.slice(1));
      case "map":
        return [length, ...last];
      case "flatMap":
        return [joinsParts(node) ? most([length, last[0] ?? []]) : times(length, last[0] ?? []), ...last.slice(1)];
      case "groups":
      case "linked":
        return [length, length, ...inner];
      // These are counted as they are found.
      case "paths":
        return [[1], length, ...inner];
      case "subsets":
        return [[1], [node.max], ...inner];
      case "at":
        return inner;
      default:
        return [length, ...inner];
    }
  }
}
