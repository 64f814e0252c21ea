// Compares each export of a compiled game with the reference interpreter.
import { isDeepStrictEqual } from "node:util";
import { outcome } from "../support/outcome.js";

export class Disagreement extends Error {
  constructor(what, got, expected, about) {
    const show = (value) => JSON.stringify(value);
    super(`${what}: got ${show(got)}, expected ${show(expected)}, for ${show(about)}`);
    /** Shrinking keeps to one kind of disagreement. */
    this.kind = [what, ...[got, expected].map((value) => (typeof value === "string" ? value : typeof value))].join();
  }
}

// A hand can have several of these faults at once, and which one is found first is not specified.
const LATE_REFUSALS = ["illegal-choice", "conflicting-choices", "missing-value", "needs-table"];

function agree(what, got, expected, about) {
  if (LATE_REFUSALS.includes(got) && LATE_REFUSALS.includes(expected)) return;
  if (!isDeepStrictEqual(got, expected)) throw new Disagreement(what, got, expected, about);
}

/** Gives what the reference returned, or the code of its refusal. */
function compare(what, about, compiled, interpreted) {
  const expected = outcome(interpreted);
  agree(what, outcome(compiled), expected, about);
  return expected;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const cardsOf = (hand) => hand.cards ?? hand;
const idOf = (entry) => entry.id ?? entry;
const withCards = (hand, cards) => (Array.isArray(hand) ? cards : { ...hand, cards });

/** The most combinations of choices that the reference is asked to try. */
const BRUTE_FORCE_LIMIT = process.env.TANTEO_RUNS ? 600 : 150;
const isSmall = (open) =>
  typeof open === "string" || open.reduce((n, { answers }) => n * answers.length, 1) <= BRUTE_FORCE_LIMIT;

const outline = ({ total, cards, rules, broken }) => ({
  total,
  cards: cards.map((card) => [card.id, card.total, card.blanked, card.points, card.types.toSorted()]),
  rules: rules.map(({ name, points }) => [name, points]),
  broken,
});

/** An explanation must add up, and point only at cards that are there. */
function checkArithmetic({ total, cards, rules }, seats, shared, about) {
  agree(
    "explain's total",
    sum([...cards.map((card) => card.total), ...rules.map((rule) => rule.points)]),
    total,
    about,
  );
  for (const card of cards) {
    const lines = card.lines.map((line) => line.points);
    agree("explain's lines", card.blanked ? lines.length : card.points + sum(lines), card.total, about);
    agree("explain's blankedBy", card.blankedBy.length > 0, card.blanked, about);
    const { blankedBy, clearedBy, protectedBy, convertedBy, modifiedBy, struck } = card;
    const causes = [...card.lines, ...rules].flatMap((line) => line.causes);
    for (const place of [
      card,
      blankedBy,
      clearedBy,
      protectedBy,
      convertedBy,
      modifiedBy,
      struck.map(({ by }) => by),
      causes,
    ].flat()) {
      const list =
        place.zone === "cards" ? cardsOf(seats[place.seat]) : (seats[place.seat][place.zone] ?? shared[place.zone]);
      agree("explain's places", place.id, idOf(list?.[place.index] ?? {}), about);
    }
  }
}

/** The hand backwards and turned by one, with each card that is named by its index still named. */
function reordered(hand, picksCard) {
  const cards = cardsOf(hand);
  const moved = (name) =>
    typeof name === "number" && name < cards.length ? (cards.length - name) % cards.length : name;
  const renamed = (entry) => {
    if (typeof entry === "string") return entry;
    const keys = Object.entries(entry).map(([key, value]) => {
      if (key === "convert") return [key, value && { ...value, card: moved(value.card) }];
      if (key === "clear" || key === "protect") return [key, value && value.map(moved)];
      return [key, key === "copy" || picksCard(key) ? moved(value) : value];
    });
    return Object.fromEntries(keys);
  };
  return withCards(
    hand,
    cards.map((_, i) => renamed(cards[moved(i)])),
  );
}

/** Whether `filled` says all that `given` says. */
function keeps(filled, given) {
  if (typeof given === "string") return idOf(filled) === given;
  if (typeof given !== "object" || given === null) return filled === given;
  if (Array.isArray(given) && filled?.length !== given.length) return false;
  return Object.entries(given).every(([key, value]) => keeps(filled?.[key], value));
}

/** `file` is the game's JSON, `game` its module and `judge` its reference. Each check throws a `Disagreement`. */
export function checksFor(file, game, judge) {
  const printed = file.boxes.flatMap((box) => box.cards);
  const picksCard = (key) => printed.some((card) => card.choices?.[key]?.from === "hand");
  const readsPosition = JSON.stringify(file).includes(".position");

  function score(hand) {
    const total = compare(
      "score",
      hand,
      () => game.score(hand),
      () => judge.score(hand),
    );
    const other = reordered(hand, picksCard);
    if (!readsPosition && typeof total === "number")
      agree(
        "score in another order",
        outcome(() => game.score(other)),
        total,
        other,
      );
  }

  function explain(hand) {
    const expected = compare(
      "explain",
      hand,
      () => outline(game.explain(hand)),
      () => outline(judge.explain(hand)),
    );
    if (typeof expected !== "string") checkArithmetic(game.explain(hand), [hand], {}, hand);
  }

  function options(hand) {
    const sorted = (entries) =>
      Object.fromEntries(
        [...entries].map(([key, values]) => [key, values.map((value) => JSON.stringify(value)).sort()]),
      );
    const offered = (index) => {
      const { choices, inputs: _inputs, counts: _counts, ...actions } = game.options(hand, index);
      return [
        ...choices.map(({ name, values }) => [name, values]),
        ...Object.entries(actions).map(([key, { cards }]) => [key, cards]),
      ];
    };
    // What the cards look like after two changes have clashed is not specified.
    if (outcome(() => judge.options(hand, 0)) === "conflicting-choices") return void offered(0);
    for (const index of [...cardsOf(hand).keys()].slice(0, 8))
      compare(
        "options",
        { hand, index },
        () => sorted(offered(index)),
        () => sorted(judge.options(hand, index)),
      );
  }

  function checkBest(what, hand, about, find, findByForce, rescore) {
    for (const goal of [undefined, file.order === "lowest" ? "highest" : "lowest"]) {
      const wanted = goal && { goal };
      const total = compare(
        what,
        { about, goal },
        () => find(wanted).total,
        () => findByForce(wanted).total,
      );
      if (typeof total === "string") return;
      const filled = find(wanted).hand;
      agree(
        `${what}'s hand`,
        outcome(() => rescore(filled)),
        total,
        { about, goal, filled },
      );
      agree(`${what} keeps what was given`, keeps(filled, hand), true, { about, goal, filled });
    }
  }

  function best(hand) {
    if (!isSmall(outcome(() => judge.openChoices(hand)))) return;
    checkBest(
      "best",
      hand,
      hand,
      (goal) => game.best(hand, goal),
      (goal) => judge.best(hand, goal),
      judge.score,
    );
  }

  function batch(hand) {
    const ids = cardsOf(hand).map(idOf);
    if (ids.length === 0) return;
    const { cards: _cards, ...shared } = Array.isArray(hand) ? {} : hand;
    const rows = [ids, ids.toReversed(), ids];
    const scoreRows = () => {
      const totals = new Int32Array(rows.length);
      game.scoreBatch(
        Uint16Array.from(rows.flat(), (id) => game.cardIndex(id)),
        ids.length,
        totals,
        shared,
      );
      return [...totals];
    };
    const bare = { ...shared, cards: ids };
    const totals = compare("scoreBatch", bare, scoreRows, () => rows.map((cards) => judge.score({ ...shared, cards })));
    if (typeof totals !== "string") kernel(bare, game.searchKernel(shared), totals[0]);

    // A kernel can also be told what to say about a card whenever it is dealt.
    const entries = [];
    for (const entry of cardsOf(hand)) entries[game.cardIndex(idOf(entry))] = entry;
    const told = { ...shared, cards: ids.map((id) => entries[game.cardIndex(id)]) };
    const total = told.cards.some((entry) => entry.id) && outcome(() => judge.score(told));
    if (typeof total === "number") kernel(told, game.searchKernel(shared, entries), total);
  }

  function kernel(hand, search, total) {
    const cards = Uint16Array.from(hand.cards, (entry) => game.cardIndex(idOf(entry)));
    agree("the kernel's legal", search.legal(cards), judge.broken(hand).length === 0, hand);
    agree("the kernel's score", search.score(cards), total, hand);
    if (!isSmall(judge.openChoices(hand))) return;
    for (const [goal, sign] of [
      ["highest", 1],
      ["lowest", -1],
    ]) {
      const optimum = judge.best(hand, { goal }).total;
      for (const slack of [1000, 1, 0, -1, -20]) {
        const bar = optimum - sign * slack;
        const found = search.best(cards, goal, bar);
        if (slack >= 0) agree("the kernel's best", found, optimum, { hand, goal, bar });
        else agree("the kernel's best stays short of the bar", sign * found < sign * bar, true, { hand, goal, bar });
      }
    }
    agree("the kernel's score after best", search.score(cards), total, hand);
  }

  function table(given) {
    const standings = compare(
      "scoreTable",
      given,
      () => game.scoreTable(given),
      () => judge.scoreTable(given),
    );
    if (typeof standings === "string") return;
    const explained = game.explainTable(given).seats;
    agree("explainTable", explained.map(outline), judge.explainTable(given).map(outline), given);
    for (const seat of explained) checkArithmetic(seat, given.seats, given, given);

    const seat = given.seats.length >> 1;
    if (!isSmall(judge.openChoicesAt(given, seat))) return;
    checkBest(
      "bestSeat",
      given.seats[seat],
      { table: given, seat },
      (goal) => game.bestSeat(given, seat, goal),
      (goal) => judge.bestSeat(given, seat, goal),
      (hand) => judge.scoreTable({ ...given, seats: given.seats.with(seat, hand) }).totals[seat],
    );
  }

  /** Every call follows others, refused ones among them, so anything that one leaves behind shows in the next. */
  return function checkAll({ hands = [], tables = [] }) {
    for (const check of [score, explain, options, batch, best]) hands.forEach((hand) => check(frozen(hand)));
    for (const given of tables) table(frozen(given));
    for (const hand of hands.toReversed()) score(hand);
  };
}

/** A module must never write to what it is given. */
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
