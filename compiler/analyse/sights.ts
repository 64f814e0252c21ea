// Which edits of a hand can change which lines, so that a position need not work the others out again. It holds for a
// seat whose cards are as listed: none of them has a choice, or changes, clears or blanks another.
import { WORD_BITS } from "../../runtime/limits.js";
import { SAFE_TOTAL } from "../../runtime/position/sights.js";
import { factsOf, mostHeld, sizesOf } from "../facts/bounds.js";
import { anyReads, mayReadOtherSeats, reads } from "../facts/reads.js";
import { compare, not, ZERO } from "../tree/build.js";
import { type Expression, HAND, type Variable } from "../tree/expression.js";
import type { Card, Game, Line } from "../tree/game.js";
import { once } from "../tree/once.js";
import { matchesOnlySelf } from "../tree/patterns.js";
import { children } from "../tree/walk.js";
import { stageStarts } from "./expressions.js";
import { sizeOf } from "./needed-cards.js";
import { acts } from "./order.js";
import { type CardSet, isSaid, knownOf, matcher, mayModify, setOf } from "./sets.js";

/** Past this product of lines and cards, the lines of cards are taken to see every card. */
const MOST_PAIRS = 200_000;

/** The last bit is stirred only by a seat whose cards act, which any line that reads that seat may notice. */
const ACTING_BIT = 1 << (WORD_BITS - 1);

const asListed = once((game: Game) => matcher(game, (card) => knownOf(card, (field) => isSaid(card, field))));

const cardsOfZones = once(
  (game: Game) =>
    new Map(
      [HAND, ...game.zones.map(({ name }) => name)].map((name) => [
        name,
        setOf(game, ({ zones }) => zones.includes(name)),
      ]),
    ),
);

/** The cards whose coming or going can change a value: `items` only by being in it, as it is a list, and `others`. */
interface Seen {
  readonly items: CardSet;
  readonly others: CardSet;
}

/** The cards that can change the value by coming or going. A card that gets a new host counts as doing both. */
function cardsSeenBy(game: Game, root: Expression): CardSet {
  const facts = factsOf(game);
  const named = new Map<Variable, Seen>();
  const whole = (node: Expression): CardSet => {
    const { items, others } = of(node);
    return items | others;
  };
  const wholeOfAll = (nodes: readonly Expression[]): CardSet => nodes.reduce((set, node) => set | whole(node), 0n);
  const together = (lists: readonly Seen[], others: CardSet): Seen =>
    lists.reduce((a, b) => ({ items: a.items | b.items, others: a.others | b.others }), { items: 0n, others });

  /** Of a list in which only the items that pass one of these tests count. A test that may fail sees them all. */
  function passing(list: Expression, variable: Variable, tests: readonly Expression[]): Seen {
    const { items, others } = of(list);
    const isSieve = items !== 0n && variable.type.kind === "card" && !tests.some((test) => facts(test).mayFail);
    const pass = isSieve ? tests.reduce((set, test) => set | asListed(game)({ variable, test }), 0n) : items;
    return { items: items & pass, others: others | wholeOfAll(tests) };
  }

  function of(node: Expression): Seen {
    switch (node.kind) {
      case "cards":
        return { items: cardsOfZones(game).get(node.zone)!, others: whole(node.seat) };
      case "place":
        return { items: node.type.kind === "list" ? cardsOfZones(game).get(HAND)! : 0n, others: whole(node.card) };
      case "let": {
        const value = of(node.value);
        const isList = node.value.type.kind === "list" && !facts(node.value).mayFail;
        // A list counts where it is read, as that may be through a filter.
        if (isList) named.set(node.variable, together([value, named.get(node.variable) ?? value], 0n));
        return together([of(node.body)], isList ? 0n : value.items | value.others);
      }
      case "variable":
        return named.get(node.variable) ?? { items: 0n, others: 0n };
      case "filter":
        return passing(node.list, node.variable, [node.body]);
      case "concat":
        return together(node.lists.map(of), 0n);
      case "flatMap":
        return together([of(node.body)], whole(node.list));
      case "matching":
      case "countEach":
        return asValue(passing(node.list, node.variable, node.tests));
      case "includes":
        // The card that is looked for is seen where it comes from.
        if (node.value.type.kind === "card") return { items: 0n, others: of(node.list).others | whole(node.value) };
        break;
      case "reduce": {
        const { list, operator } = node;
        if (operator === "sum" && list.kind === "map")
          return asValue(passing(list.list, list.variable, [not(compare("===", list.body, ZERO))]));
        break;
      }
      default:
    }
    return { items: 0n, others: wholeOfAll(children(node)) };
  }

  return reads(root, "position") ? everyCard(game) : whole(root);
}

const asValue = ({ items, others }: Seen): Seen => ({ items: 0n, others: items | others });
const everyCard = (game: Game): CardSet => (1n << BigInt(game.cards.length)) - 1n;
const valuesOf = (lines: readonly Line[]): Expression[] => lines.map(({ value }) => value);

/** One bit for each card, and after them one for each input. */
function causesOfChange(game: Game, roots: readonly Expression[], isRough: boolean): bigint {
  const readsAll = anyReads(roots, "cardTotal");
  const cards = roots.reduce(
    (set, root) => set | (readsAll || isRough ? everyCard(game) : cardsSeenBy(game, root)),
    0n,
  );
  return game.inputs.reduce(
    (set, { name }, i) =>
      readsAll || anyReads(roots, `input ${name}`) ? set | (1n << BigInt(game.cards.length + i)) : set,
    cards,
  );
}

function looksAround(game: Game, card: Card): boolean {
  const { choices, copy, convert, clears, protects } = card;
  const early = card.modify.filter(({ late }) => !late);
  const picks = [...clears, ...protects].filter((rule) => rule.picks !== null);
  const roots = [
    ...choices.flatMap((choice) => (choice.from === "expression" ? choice.options : [])),
    ...[copy, convert, ...early, ...picks].flatMap((rule) => rule?.filter.test ?? []),
    ...early.flatMap(({ changes }) => changes.map(({ value }) => value)),
  ];
  return (
    anyReads(roots, `zone ${HAND}`) ||
    choices.some(({ from, late }) => from === "hand" || late) ||
    early.some(({ filter }) => !matchesOnlySelf(filter)) ||
    copy?.from === "neighbours" ||
    (copy?.takes.bonus === true && mayModify(game, card))
  );
}

/** The runtime's `Sights`, but for the rules' functions and the grid. */
export function findSights(game: Game) {
  const facts = factsOf(game);
  const staged = stageStarts(game).indexOf(true);
  const ofCards = game.cards.map((card) => valuesOf([...card.bonus, ...card.penalty]));
  const ofRules = game.rules.slice(0, staged < 0 ? undefined : staged).map(({ lines }) => valuesOf(lines));
  const isRough = ofCards.flat().length * game.cards.length > MOST_PAIRS;
  const causes = new Map([
    ...ofCards.map((roots) => [roots, causesOfChange(game, roots, isRough)] as const),
    ...ofRules.map((roots) => [roots, causesOfChange(game, roots, false)] as const),
  ]);

  // Lines with the same causes share a bit. Where the bits are too few, so do those with about as many causes.
  const kinds = [...new Set(causes.values())].filter(Boolean).sort((a, b) => sizeOf(a) - sizeOf(b));
  const bits = Math.min(kinds.length, WORD_BITS - 1);
  const bitOf = new Map(kinds.map((kind, i) => [kind, Math.floor((i * bits) / kinds.length)]));
  const causesOfBits = Array.from({ length: bits }, () => 0n);
  for (const [kind, bit] of bitOf) causesOfBits[bit]! |= kind;
  const stirs = (cause: number): number =>
    causesOfBits.reduce((mask, set, bit) => mask | (Number((set >> BigInt(cause)) & 1n) << bit), 0);
  const sightOf = (roots: Expression[]) => {
    const bit = bitOf.get(causes.get(roots)!);
    const sight = bit === undefined ? 0 : 1 << bit;
    return { sight, farSight: roots.some(mayReadOtherSeats) ? sight | ACTING_BIT : 0 };
  };

  // An edit of one seat can get another refused: by a line that fails, or by a total that grows too large.
  const risk = (root: Expression): number => {
    const { mayFail, low, high } = facts(root);
    return mayFail ? Infinity : Math.max(-low, high);
  };
  const farRisk = (roots: readonly Expression[]): number =>
    roots.filter(mayReadOtherSeats).reduce((sum, root) => sum + risk(root), 0);
  const copiers = game.cards.some(({ copy }) => copy) ? sizesOf(game).hand : 0;
  const swing = [
    ...ofCards.map((roots, i) => farRisk(roots) && farRisk(roots) * (mostHeld(game, game.cards[i]!) + copiers)),
    ...ofRules.map(farRisk),
  ].reduce((sum, one) => sum + one, 0);
  const needsTieBreaks =
    game.tieBreaks.some(({ value }) => risk(value) > SAFE_TOTAL) || game.wins.some(({ test }) => facts(test).mayFail);
  return {
    cards: game.cards.map((card, i) => ({
      ...sightOf(ofCards[i]!),
      stirs: stirs(i),
      acts: acts(card),
      looksAround: looksAround(game, card),
    })),
    rules: ofRules.map(sightOf),
    inputs: game.inputs.map(({ name, default: fallback, fromSeats, fromRound }, i) => ({
      name,
      stirs: stirs(game.cards.length + i),
      hasDefault: fallback !== undefined && !fromSeats && !fromRound,
    })),
    needsAllSeats: swing > SAFE_TOTAL || needsTieBreaks || staged >= 0 || game.rounds?.until !== undefined,
    needsTieBreaks,
  };
}
