// Compares each export of a compiled game with the reference interpreter.
import { outcome } from "../../support/outcome.js";
import { checkBatch } from "./batch.js";
import { checkBest } from "./best.js";
import { agree, compare, compareExport, isRefusal } from "./compare.js";
import { checkExplanation } from "./explain.js";
import { checkOptions } from "./options.js";

/** The hand backwards and turned by one, with each card that is named by its index still named. */
function reordered(hand, picksCard) {
  const cards = Array.isArray(hand) ? hand : (hand.cards ?? []);
  const moved = (name) =>
    typeof name === "number" && name < cards.length ? (cards.length - name) % cards.length : name;
  const renamed = (entry) => {
    if (typeof entry === "string") return entry;
    const keys = Object.entries(entry).map(([key, value]) => {
      if (key === "convert") return [key, value && { ...value, card: moved(value.card) }];
      const namesCards = ["clear", "protect", "copy"].includes(key) || picksCard(key);
      return [key, !namesCards ? value : Array.isArray(value) ? value.map(moved) : moved(value)];
    });
    return Object.fromEntries(keys);
  };
  const turned = cards.map((_, i) => renamed(cards[moved(i)]));
  return Array.isArray(hand) ? turned : { ...hand, cards: turned };
}

/** `file` is the game's JSON, `game` its module and `judge` its reference. Each check throws a `Disagreement`. */
export function checksFor(file, game, judge) {
  const printed = file.boxes.flatMap((box) => box.cards);
  const picksCard = (key) => printed.some((card) => card.choices?.[key]?.from === "hand");
  const seesOrder =
    file.slots || file.grid || /\.(position|(at|slice|find|indexOf|reduce)\()/.test(JSON.stringify(file));
  const players = { file, game, judge };

  function score(hand) {
    const total = compareExport(players, "score", hand);
    if (seesOrder || isRefusal(total)) return;
    const other = reordered(hand, picksCard);
    agree(
      "score in another order",
      outcome(() => game.score(other)),
      total,
      other,
    );
  }

  /** `seats` is the reference's account of every seat, or its refusal. */
  function validate(input, seats) {
    const problems = game.validate(input);
    const faults = problems.filter(({ code }) => code !== "broken-requirement");
    agree("validate's refusal", faults.length > 0, isRefusal(seats), { input, problems });
    const { ok } = input.seats || input.rounds ? game.parseTable(input) : game.parseHand(input);
    agree("parsing", ok, !isRefusal(seats), input);
    if (!isRefusal(seats))
      agree("validate's requirements", problems.length, seats.flatMap((seat) => seat.broken).length, {
        input,
        problems,
      });
    // The last step of a path may be a key that is missing, and so may the `counts` that would hold it.
    for (const { path } of problems)
      agree(
        "validate's path",
        path.slice(0, path.at(-2) === "counts" ? -2 : -1).reduce((value, key) => value?.[key], input) === undefined,
        false,
        {
          input,
          path,
        },
      );
  }

  function explain(hand) {
    const expected = outcome(() => judge.explain(hand));
    compare(
      "explain's total",
      hand,
      () => game.explain(hand).total,
      () => (isRefusal(expected) ? judge.explain(hand) : expected).total,
    );
    validate(hand, isRefusal(expected) ? expected : [expected]);
    if (!isRefusal(expected)) checkExplanation(file, game.explain(hand), expected, { seats: [hand] }, hand);
  }

  function table(given) {
    const standings = compareExport(players, "scoreTable", given);
    const expected = isRefusal(standings) ? standings : judge.explainRounds(given);
    validate(given, isRefusal(expected) ? expected : expected.flat());
    const rounds = given.rounds ?? [given];
    if (!isRefusal(standings)) {
      const explained = game.explainTable(given);
      const verdict = ({ totals, winners, teams, over }) => ({ totals, winners, teams, over });
      agree("explainTable", verdict(explained), verdict(standings), given);
      for (const [round, { seats }] of (explained.rounds ?? [explained]).entries())
        for (const [i, seat] of seats.entries()) checkExplanation(file, seat, expected[round][i], rounds[round], given);
    }
    const first = { ...rounds[0], seats: rounds[0].seats.filter(Boolean) };
    if (first.seats.length > 0)
      for (const check of [checkOptions, checkBest]) check(players, first, first.seats.length >> 1);
    if (!given.rounds || isRefusal(standings)) return;
    const seat = rounds[0].seats.length >> 1;
    const best = outcome(() => game.bestSeat(given, seat, { maxSteps: 1e6 }));
    if (best === "too-many-choices") return;
    agree("bestSeat over rounds", best.total, judge.scoreTable(best.table).totals[seat], given);
  }

  /** Every call follows others, refused ones among them, so anything that one leaves behind shows in the next. */
  return function checkAll({ hands = [], tables = [] }) {
    for (const check of [score, explain]) for (const hand of hands) check(frozen(hand));
    for (const given of tables) table(frozen(given));
    for (const check of [checkOptions, checkBatch, checkBest]) for (const hand of hands) check(players, hand);
    for (const hand of hands.toReversed()) score(hand);
  };
}

/** A module must never write to what it is given. */
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
