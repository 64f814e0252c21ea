// From a caller's options to everything that a search needs, with a clear error for whatever the game cannot do.
import type { AnyBatchOptions, AnyEntry, AnyHand } from "../runtime/api.js";
import type { CardInfo, GameInfo } from "../runtime/display.js";
import { MAX_HAND } from "../runtime/limits.js";
import { idOf, withValues } from "./entries.js";
import { bySizeAlone, judgeMixes, type Mixes, type Supply } from "./mixes.js";
import { checkNeeds } from "./needs.js";
import { roomForMixes, Space } from "./space.js";
import { SearchError, type Query, type SearchableGame, type SearchKernel, type SearchOptions } from "./types.js";

export const LIMITS = {
  size: MAX_HAND,
  top: 10_000,
  hands: 1e15,
  handsPerRun: 1e11,
  orderedSize: 10,
  shards: 1e6,
  seed: 2 ** 32 - 1,
};

/** Above this many hands, a search with choices proves the top hands only, unless told otherwise. */
const TOP_ONLY_FROM = 30_000_000;

/** Plain data, which can be sent to a thread. */
export interface Plan {
  readonly query: Query;
  /** The `cardIndex` of each card in `with`. */
  readonly held: readonly number[];
  readonly supplies: readonly Supply[];
  /** By `cardIndex`: how each card stands in a hand. It is an object if it is given counts or inputs. */
  readonly entries: ReadonlyMap<number, string | AnyEntry>;
  readonly shared: AnyBatchOptions;
  readonly mixes: Mixes;
  /** Whether choices are to be made, and some card has one. */
  readonly optimise: boolean;
  /** How many sets of cards, or sampled hands, the whole search goes through. */
  readonly steps: number;
  /** The most hands that one step yields. */
  readonly handsPerStep: number;
}

const quote = (text: unknown): string => JSON.stringify(text);
const occurrences = (list: readonly unknown[], id: string): number => list.filter((item) => idOf(item) === id).length;

function checkRange(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new SearchError(`The ${name} must be a whole number from ${min} to ${max}, not ${value}.`);
}

function suppliesOf(module: SearchableGame, deck: readonly CardInfo[], query: Query): Supply[] {
  const { size, values } = query;
  const zones = module.game.zones.map(({ name, shared }) => {
    const cards = Object.hasOwn(values, name) ? values[name] : undefined;
    return { shared, cards: Array.isArray(cards) ? cards : [] };
  });
  const supplies = deck.map(({ id, unique, copies }) => {
    const lying = (lists: typeof zones): number => lists.reduce((sum, { cards }) => sum + occurrences(cards, id), 0);
    const forSeat = unique ? 1 - lying(zones.filter(({ shared }) => !shared)) : size;
    const most = Math.max(0, Math.min(size, forSeat, copies === null ? size : copies - lying(zones)));
    const held = occurrences(query.with, id);
    if (held > most) throw new SearchError(`A hand cannot hold ${held} of ${quote(id)}: the limit here is ${most}.`);
    return { card: module.cardIndex(id), held, spare: query.without.includes(id) ? 0 : most - held };
  });
  return supplies.sort((a, b) => a.card - b.card);
}

/** A search deals cards into a list, which is also a bounded grid in reading order. */
function checkLayout({ slots, grid }: GameInfo): void {
  const but = "and a search only picks which cards a hand holds.";
  if (slots.length > 0) throw new SearchError(`This game's score depends on which cards lie in which slots, ${but}`);
  if (grid && grid.columns === undefined) {
    throw new SearchError(`This game's score depends on where cards lie on a grid without bounds, ${but}`);
  }
}

function sharedOf({ game }: SearchableGame, deck: readonly CardInfo[], { boxes, values }: Query): AnyBatchOptions {
  const own = [...game.zones, ...game.inputs].map(({ name }) => name);
  const known = new Set([...own, ...deck.flatMap((card) => [...card.inputs, ...card.counts].map(({ name }) => name))]);
  const unknown = Object.keys(values).find((name) => !known.has(name));
  if (unknown !== undefined) {
    const advice = known.size > 0 ? `Use ${[...known].map(quote).join(", ")}.` : "This game has none.";
    throw new SearchError(`There is no zone, input or count ${quote(unknown)}. ${advice}`);
  }
  const isDefault = boxes.length === 1 && boxes[0] === game.boxes[0];
  const given = Object.entries(values).filter(([name]) => own.includes(name));
  return { ...(!isDefault && { boxes }), ...Object.fromEntries(given) };
}

/** A plain copy. Each name that the game knows is asked for, as it may be a getter or inherited. */
function valuesOf({ game }: SearchableGame, deck: readonly CardInfo[], given: Query["values"]): Query["values"] {
  const known = [...game.zones, ...game.inputs, ...deck.flatMap(({ inputs, counts }) => [...inputs, ...counts])];
  const names = new Set(known.flatMap(({ name }) => (name in Object.prototype ? [] : name)));
  for (const name in given) names.add(name);
  const values = [...names].sort().map((name) => [name, given[name]] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function queryOf(module: SearchableGame, deck: readonly CardInfo[], options: SearchOptions): Query {
  const { game } = module;
  const { worst = false, sample, boxes = game.boxes.slice(0, 1) } = options;
  const cells = (game.grid?.columns ?? Infinity) * (game.grid?.rows ?? Infinity);
  const values = valuesOf(module, deck, options.values ?? {});
  const order = (game.orderInput === undefined ? undefined : values[game.orderInput]) ?? game.order;
  return {
    game: game.title,
    size: checkRange("size", options.size, 0, Math.min(game.maxCards ?? Infinity, cells, LIMITS.size)),
    boxes: game.boxes.filter((box) => boxes.includes(box)),
    with: options.with ?? [],
    without: [...new Set(options.without)].sort(),
    values,
    choices: options.choices ?? true,
    worst,
    goal: worst === (order === "highest") ? "lowest" : "highest",
    top: checkRange("number of top hands", options.top ?? 10, 1, LIMITS.top),
    sample: sample === undefined ? null : checkRange("size of the sample", sample, 1, LIMITS.hands),
    seed: checkRange("seed", options.seed ?? 1, 0, LIMITS.seed),
    everyOrder: game.cardOrderCounts && !options.oneOrder,
    topOnly: options.topOnly ?? false,
  };
}

function countSteps(query: Query, sets: number, shards: number): Pick<Plan, "steps" | "handsPerStep"> {
  if (query.sample !== null) return { steps: sets === 0 ? 0 : query.sample, handsPerStep: 1 };
  const { everyOrder, size } = query;
  const advice = everyOrder ? "Try --sample N, or --one-order." : "Try --sample N.";
  if (everyOrder && size > LIMITS.orderedSize) {
    throw new SearchError(`The limit for trying every order is ${LIMITS.orderedSize} cards. ${advice}`);
  }
  let orders = 1;
  for (let n = 2; everyOrder && n <= size; n++) orders *= n;
  const hands = sets * orders;
  const shardsNeeded = Math.ceil(hands / LIMITS.handsPerRun);
  if (hands <= LIMITS.hands && shardsNeeded <= shards) return { steps: sets, handsPerStep: orders };
  const split = hands > LIMITS.hands ? "" : ` Or split it with --shard I/${shardsNeeded}.`;
  throw new SearchError(
    `That is some ${hands.toPrecision(2)} hands, and the limit for one run is ${LIMITS.handsPerRun.toExponential()}. ${advice}${split}`,
  );
}

type Deal = Pick<Plan, "held" | "supplies" | "entries" | "shared">;

export function kernelFor(module: SearchableGame, { supplies, entries, shared }: Deal): SearchKernel {
  const length = (supplies.at(-1)?.card ?? 0) + 1;
  return module.searchKernel(
    shared,
    Array.from({ length }, (_, card) => entries.get(card) ?? ""),
  );
}

function mixesOf(module: SearchableGame, cards: readonly CardInfo[], deal: Deal, picks: number): Mixes {
  const { supplies, held } = deal;
  if (module.game.requires.length === 0) return bySizeAlone(supplies, picks, true);
  const classes = new Map(cards.map(({ id, requirementClass }) => [module.cardIndex(id), requirementClass]));
  const labels = supplies.map(({ card }) => classes.get(card));
  const kernel = kernelFor(module, deal);
  const isLegal = (added: readonly number[]) => kernel.legal(Uint16Array.from([...held, ...added]));
  const judged = labels.every((label) => typeof label === "number")
    ? judgeMixes(supplies, labels, picks, roomForMixes(supplies, picks), isLegal)
    : undefined;
  return judged ?? bySizeAlone(supplies, picks, false);
}

export function planSearch(module: SearchableGame, options: SearchOptions): Plan {
  checkLayout(module.game);
  if (module.cardsInPlay(module.game.boxes).length === 0)
    throw new SearchError("The game has no cards, so there are no hands to search.");
  const deck = module.cardsInPlay(options.boxes).filter(({ zones }) => zones.includes("cards"));
  const query = queryOf(module, deck, options);
  if (options.shard)
    checkRange("shard", options.shard.index, 1, checkRange("number of shards", options.shard.count, 1, LIMITS.shards));
  const stranger = [...query.with, ...query.without].find((id) => !deck.some((card) => card.id === id));
  if (stranger !== undefined) {
    throw new SearchError(
      `${quote(stranger)} is not a card for the hand in the boxes ${query.boxes.map(quote).join(", ")}.`,
    );
  }
  const picks = query.size - query.with.length;
  if (picks < 0) throw new SearchError(`${query.with.length} cards do not fit in a hand of ${query.size}.`);

  const shared = sharedOf(module, deck, query);
  const supplies = suppliesOf(module, deck, query).filter(({ held, spare }) => held > 0 || (spare > 0 && picks > 0));
  const dealt = new Set(supplies.map(({ card }) => card));
  const cards = deck.filter(({ id }) => dealt.has(module.cardIndex(id)));
  checkNeeds(module.game, cards, query.values);

  const optimise = query.choices && cards.some(({ choices }) => choices.length > 0);
  const held = query.with.map((id) => module.cardIndex(id));
  const entries = new Map(cards.map((card) => [module.cardIndex(card.id), withValues(card.id, card, query.values)]));
  const deal = { held, supplies, entries, shared };
  const mixes = mixesOf(module, cards, deal, picks);
  const { steps, handsPerStep } = countSteps(query, new Space(supplies, picks, mixes).size, options.shard?.count ?? 1);
  const isLong = query.sample === null && steps * handsPerStep > TOP_ONLY_FROM;
  return {
    // Without choices there is nothing to skip.
    query: { ...query, topOnly: optimise && (options.topOnly ?? isLong) },
    ...deal,
    mixes,
    optimise,
    steps,
    handsPerStep,
  };
}

/** A hand as the public functions take it. */
export function handOf({ entries, shared }: Plan, indexes: ArrayLike<number>): AnyHand {
  const cards = Array.from(indexes, (card) => entries.get(card) ?? "");
  return Object.keys(shared).length === 0 ? cards : { ...shared, cards };
}

export function cardIdOf({ entries }: Plan, card: number): string {
  return String(idOf(entries.get(card)));
}
