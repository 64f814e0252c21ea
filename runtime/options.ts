// What may be said about one card, for building an interface. It serves hands that are half entered.
import type { CardOptions, InputOptions } from "./api.js";
import { type AnyChoice, cardsOffered, choicesAmong, facesOffered, nameOf, optionAsGiven } from "./best/candidates.js";
import type { Board } from "./board/board.js";
import type { PlacedCard } from "./board/placed.js";
import { borrowing, lend } from "./choices/copy.js";
import { LATE, orderOf } from "./choices/steps.js";
import { type ErrorCode, fail, show, type TanteoError, unlessRefused } from "./error.js";
import type { Card } from "./model/card.js";
import { enterLevel, journal, undo } from "./model/journal.js";
import { type Game, gatherBits, type SeatState } from "./model/seat.js";
import { changeLate } from "./phases/late.js";
import { runPhases } from "./phases/score.js";
import { applySteps } from "./phases/transform.js";
import { forgetValues, keysOf } from "./reading/deal.js";
import { readHand } from "./reading/hand.js";
import type { CardInput, Count } from "./reading/inputs.js";
import { faults, isRecord, readingOn, zoneOf } from "./reading/keys.js";
import { askedWhenRead, isRead } from "./reading/needs.js";
import { ANY_PLAYERS, readTable, type TableRules } from "./table/read.js";
import { inRound, isRounds, Progress, roundsOf } from "./table/rounds.js";

type Options = { -readonly [Part in keyof CardOptions]: CardOptions[Part] };

/** Anything may be missing, and what is said about the cards may be wrong. The cards and the hand's own keys may not. */
function isPardoned({ code, path }: TanteoError, input: unknown): boolean {
  const given = path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], input);
  if (given === undefined && path.length > 0) return true;
  const unfinished: ErrorCode[] = ["missing-value", "needs-table", "illegal-choice", "conflicting-choices"];
  const inSeat = path.slice(path[0] === "seats" ? 2 : 0);
  const isInEntry = inSeat.some((part, i) => typeof part === "number" && i < inSeat.length - 1);
  const isOfValue = ["bad-value", "unknown-key", "wrong-place", "division-by-zero", "overflow"].includes(code);
  return unfinished.includes(code) || (isOfValue && (isInEntry || !["bad-value", "unknown-key"].includes(code)));
}

function locate(seat: SeatState, locator: unknown): Card {
  const { zone = "cards", index } = isRecord(locator) ? locator : { index: locator };
  const zones = [0, ...seat.game.scoringZones];
  // An id that is not in the hand may be in a scoring zone.
  const holder = zones.find((at) => seat.zones[at]!.some(({ printed }) => printed.name === locator));
  const cards = seat.zones[holder ?? zones.find((at) => seat.game.zones[at] === zone) ?? -1] ?? [];
  const [card, another] = cards.filter(({ position, printed }) => position === index || printed.name === index);
  if (another) fail("bad-hand", `Several cards are ${show(index)}. Give an index.`, index);
  return card ?? fail("unknown-card", `${show(index)} is not in ${show(zone)}.`, index);
}

/** Puts the cards back to the journal's mark, and runs all that comes before the steps of order `before`. */
function replay(seat: SeatState, mark: number, before: number): void {
  const { transform, clear, blank, late } = seat.game;
  undo(mark);
  for (const card of seat.hand) card.state = card.struck = 0;
  gatherBits(seat, 0, 0);
  seat.stepsDone = 0;
  if (before < LATE) return applySteps(seat, before);
  runPhases(seat, { transform, clear, blank, late: before === Infinity ? late : () => changeLate(seat, 0, before) });
}

function addChoice(options: Options, seat: SeatState, card: Card, choice: AnyChoice): void {
  if (choice.kind === "named") {
    const { key: name, source, required = false } = choice;
    const values = unlessRefused(() => source.options(seat, card), []).map((one) => optionAsGiven(seat, choice, one));
    const capped = (bound: number): number => Math.min(bound, values.length);
    const count = choice.count && { count: { min: capped(choice.count.min), max: capped(choice.count.max) } };
    options.choices = [...options.choices, { name, from: source.from, values, required, ...count }];
  } else if (choice.kind === "copy" && choice.from !== "hand") {
    options.copy = { from: choice.from, cards: facesOffered(seat, card, choice).map(({ printed }) => printed.name) };
  } else {
    const cards = cardsOffered(seat, card, choice)
      .filter((other) => choice.kind !== "picks" || choice.allows(seat, card, [other]))
      .map((other) => nameOf(seat, other));
    const types = seat.deck.types.map((type) => seat.game.types[type]!);
    if (choice.kind === "copy") options.copy = { from: "hand", cards };
    else if (choice.kind === "convert") options.convert = { cards, types, numberOfTypes: choice.most };
    else options[choice.key as "clear" | "protect"] = { cards, max: choice.most };
  }
}

function slotsOf({ game, deck, hand }: SeatState, card: PlacedCard): Options["slots"] {
  const slots = hand[card.position] === card && !card.host ? (game.board as Board | undefined)?.slots : undefined;
  return (slots ?? []).flatMap(({ name, min, max }, i) => {
    const fitting = deck.cards.filter(
      (one) => (one as PlacedCard).fits & (1 << i) && one.printed.zones.includes("cards"),
    );
    return card.slots & (1 << i) ? { name, min, max, cards: fitting.map(({ printed }) => printed.name) } : [];
  });
}

function describeInput(seat: SeatState, input: CardInput): Options["inputs"][number] {
  const { texts: _texts, parse: _parse, write: _write, optional, ...shown } = input;
  const needed = input.default === undefined && (optional !== "unlessRead" || isRead(seat, askedWhenRead(input.name)));
  return { ...(shown as InputOptions), needed };
}

function optionsAt(seat: SeatState, card: Card): CardOptions {
  const keys = keysOf(card, zoneOf(seat, card));
  // What a card takes only for the rules that it may copy is listed once it does copy them.
  const inputs = keys.flatMap(({ about }) =>
    isRecord(about) && "type" in about ? (about as unknown as CardInput) : [],
  );
  const allCounts = (keys.find(({ name }) => name === "counts")?.about ?? []) as readonly Count[];
  const own = {
    inputs: inputs.filter((input) => input.optional !== "unlessCopied"),
    counts: allCounts.filter((one) => !one.optional),
  };
  borrowing.lend = (loan, self, ...entries) => {
    for (const input of loan.inputs)
      unlessRefused(() => lend({ inputs: [input], counts: [] }, self, ...entries), undefined);
    for (const count of loan.counts)
      unlessRefused(() => lend({ inputs: [], counts: [count] }, self, ...entries), undefined);
    if (self !== card) return;
    own.inputs.push(...loan.inputs.filter(({ name }) => !own.inputs.some((input) => input.name === name)));
    own.counts.push(...loan.counts.filter(({ name }) => !own.counts.some((count) => count.name === name)));
  };
  enterLevel(2);
  const mark = journal.size;
  const choices = choicesAmong(keys);
  const options: Options = { choices: [], inputs: [], counts: [], slots: slotsOf(seat, card as PlacedCard) };
  // A step that is not legal drops out as it is met.
  unlessRefused(() => replay(seat, mark, Infinity), undefined);
  for (const choice of choices) {
    unlessRefused(() => replay(seat, mark, orderOf(card, choice)), undefined);
    addChoice(options, seat, card, choice);
  }
  options.inputs = own.inputs.map((input) => describeInput(seat, input));
  options.counts = own.counts.map(({ name, cap }) => ({ name, max: cap }));
  return options;
}

/** Of rounds it gives the last, and scores none, as no choice can read a score. `pardon` is told each hand or table before that is read. */
function readDraft(
  game: Game,
  rules: TableRules,
  input: unknown,
  pardon: (given: unknown) => unknown,
): readonly SeatState[] {
  if (!rules.rounds || !isRounds(input)) {
    const isTable = isRecord(input) && input.seats !== undefined;
    return (isTable ? readTable(game, rules, pardon(input)) : readHand(game.seat, pardon(input))).seats;
  }
  const rounds = roundsOf(input);
  pardon(input);
  const progress = new Progress(game, rules, rounds);
  for (let i = 0; ; i++) {
    try {
      Object.assign(progress, { played: i, over: false });
      const { seats } = progress.open(pardon(rounds[i]));
      if (i === rounds.length - 1) return seats;
    } catch (error) {
      throw inRound(error, i);
    }
  }
}

export function optionsOf(game: Game, rules: TableRules, input: unknown, locator: unknown): CardOptions {
  const { report } = faults;
  let draft: unknown;
  const find = (): CardOptions => {
    const seats = readDraft(game, { ...rules, players: ANY_PLAYERS }, input, (given) => {
      forgetValues(game);
      return (draft = given);
    });
    const index = (isRecord(locator) ? locator.seat : undefined) ?? 0;
    const seat =
      seats.find(({ place }) => place === index) ?? fail("seat-count", `No seat plays at index ${show(index)}.`, index);
    return optionsAt(seat, locate(seat, locator));
  };
  try {
    return readingOn((error) => isPardoned(error, draft) || report(error), find);
  } finally {
    borrowing.lend = lend;
  }
}
