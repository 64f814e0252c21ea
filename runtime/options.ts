// What may be said about one card, for building an interface. It serves hands that are half entered.
import type { CardOptions } from "./api.js";
import type { CardInput } from "./asks/inputs.js";
import { fail, show, TanteoError } from "./error.js";
import type { Card } from "./model/card.js";
import type { Game } from "./model/game.js";
import { Seat } from "./model/seat.js";
import { addStep, type Ask, orderOf } from "./phases/transform.js";
import { answerTo, asksOf, isRecord, readHand } from "./reading/read.js";
import { type AnyChoice, cardsFor, isChoice, nameOf, pilesOf, facesFor, replay } from "./search/candidates.js";

type Options = { -readonly [Key in keyof CardOptions]: CardOptions[Key] };

const seats = /* @__PURE__ */ new WeakMap<Game, Seat>();

/** Whether the work went through without refusing the hand. */
function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof TanteoError) return false;
    throw error;
  }
}

/** Keeps each step that can be read, and that is legal after the earlier ones. */
function keepLegalSteps(seat: Seat): void {
  for (const { cards, listed } of pilesOf(seat)) {
    for (const card of cards) {
      const entry = listed[card.position];
      for (const ask of asksOf(seat, cards, card)) {
        succeeds(() => {
          const value = ask.read(seat, card, answerTo(ask, entry));
          if (value !== undefined) addStep(seat, card, ask, value);
        });
      }
    }
  }
  const steps = seat.steps.splice(0).slice(0, seat.stepCount);
  const isLegal = (): boolean => succeeds(() => replay(seat, Infinity) && fail("illegal-choice", ""));
  seat.steps.push(...steps);
  if (isLegal()) return;
  seat.steps.length = seat.stepCount = 0;
  for (const step of steps) {
    seat.steps[seat.stepCount++] = step;
    if (!isLegal()) seat.steps.length = --seat.stepCount;
  }
}

function locate(seat: Seat, locator: unknown): Card {
  const { zone, index } = isRecord(locator) ? locator : { zone: "cards", index: locator };
  const piles = pilesOf(seat);
  // An id that is not in the hand may be in a scoring zone.
  const holder = piles.find(({ cards }) => cards.some(({ printed }) => printed.name === locator));
  const cards = (holder ?? piles.find(({ name }) => name === zone))?.cards ?? [];
  const [card, another] = cards.filter(({ position, printed }) => position === index || printed.name === index);
  if (another) fail("bad-hand", `Several cards are ${show(index)}. Give an index.`, index);
  return card ?? fail("unknown-card", `${show(index)} is not in ${show(zone)}.`, index);
}

function addChoice(options: Options, seat: Seat, card: Card, choice: AnyChoice): void {
  const types = seat.deck.types.map((type) => seat.game.types[type]!);
  const named = (from: "options" | "types" | "hand", values: readonly (string | number)[]): void => {
    options.choices = [...options.choices, { name: choice.key, from, values }];
  };
  if (choice.kind === "options") return named("options", [...choice.options.keys()]);
  if (choice.kind === "types") return named("types", types);
  if (choice.kind === "copyFromBoxes") {
    options.copy = { from: "all", cards: facesFor(seat, card, choice).map(({ printed }) => printed.name) };
    return;
  }
  const legal = cardsFor(seat, card, choice).filter(
    (other) => choice.kind !== "picks" || choice.allows?.(seat, card, [other]),
  );
  const cards = legal.map((other) => nameOf(seat, other));
  if (choice.kind === "hand") named("hand", cards);
  else if (choice.kind === "copyFromHand") options.copy = { from: "hand", cards };
  else if (choice.kind === "convert") options.convert = { cards, types, numberOfTypes: choice.numberOfTypes };
  else options[choice.key as "clear" | "protect"] = { cards, max: choice.most };
}

const isInput = (ask: Ask): ask is CardInput => "input" in ask;

export function optionsOf(game: Game, hand: unknown, locator: unknown): CardOptions {
  const seat = seats.get(game) ?? Object.assign(new Seat(game), { dealOnly: true });
  seats.set(game, seat);
  readHand(seat, hand);
  const card = locate(seat, locator);
  const asks = asksOf(seat, seat.hand.includes(card) ? seat.hand : [], card);
  const values = asks.filter(isInput);
  seat.borrowing = (borrower, ask) => {
    const known = values.some(({ key, input }) => key === ask.key && input.name === ask.input.name);
    if (borrower === card && !known) values.push(ask);
  };
  keepLegalSteps(seat);

  const options: Options = {
    choices: [],
    inputs: values.filter(({ cap }) => cap === undefined).map(({ input }) => ({ ...input })),
    counts: values.flatMap(({ input, cap }) => (cap === undefined ? [] : { name: input.name, max: cap })),
  };
  for (const choice of asks.filter(isChoice)) {
    replay(seat, orderOf(card, choice));
    addChoice(options, seat, card, choice);
  }
  return options;
}
