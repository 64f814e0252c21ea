// Reads a hand or a table, and refuses what no choice could put right.
import { mapOf, type Input, type Named, type PrintedCard, type Scalar } from "./file.js";
import { matches } from "./filters.js";
import { isUnique, mayLieIn, putInPlay, type Game } from "./game.js";
import { copiedRules, countKeys, readsOf, rulesOfBonus, rulesOfCard } from "./reads.js";
import { listed, newCard, refuse, scoringCards, type Card, type Seat, type Table } from "./state.js";

type Keys = Map<string, unknown>;

export function keysOf(value: unknown, what: string): Keys {
  if (typeof value !== "object" || !value || Array.isArray(value)) refuse("bad-hand", `${what} must be an object.`);
  return new Map([...mapOf(value as Named<unknown>)].filter(([, given]) => given !== undefined));
}

const keysOfHand = (hand: unknown) => keysOf(Array.isArray(hand) ? { cards: hand } : hand, "A hand");

function arrayOf(value: unknown, what: string): unknown[] {
  return Array.isArray(value) ? [...value] : refuse("bad-hand", `${what} must be a list.`);
}

function allowOnly(keys: Keys, allowed: string[]): void {
  for (const key of keys.keys()) if (!allowed.includes(key)) refuse("unknown-key", `Unknown key ${key}.`);
}

const zonesOf = (game: Game, shared: boolean) =>
  [...game.zones].filter(([, zone]) => (zone.shared ?? false) === shared);
const inputsPer = (game: Game, per: string) => [...game.inputs].filter(([, input]) => (input.per ?? "seat") === per);
const names = (entries: [string, unknown][]) => entries.map(([name]) => name);
const tableKeys = (game: Game) => ["boxes", ...names(zonesOf(game, true)), ...names(inputsPer(game, "table"))];
const seatKeys = (game: Game) => ["cards", ...names(zonesOf(game, false)), ...names(inputsPer(game, "seat"))];

export function readHand(game: Game, hand: unknown, forgiving = false): Table {
  const keys = keysOfHand(hand);
  allowOnly(keys, [...tableKeys(game), ...seatKeys(game)]);
  return readSeats(game, keys, [keys], true, forgiving);
}

export function readTable(game: Game, table: unknown): Table {
  const keys = keysOf(table, "A table");
  allowOnly(keys, [...tableKeys(game), "seats"]);
  const seats = arrayOf(keys.get("seats"), "seats").map(keysOfHand);
  const { min = 1, max = 16 } = game.file.players ?? {};
  if (seats.length < min || seats.length > max) refuse("seat-count", `A table has ${min} to ${max} seats.`);
  for (const seat of seats) allowOnly(seat, [...seatKeys(game), "name", "team"]);
  return readSeats(game, keys, seats, false, false);
}

function readBoxes(game: Game, given: unknown): string[] {
  const known = game.file.boxes.map((box) => box.name);
  const boxes = given === undefined ? known.slice(0, 1) : arrayOf(given, "boxes");
  if (boxes.length === 0) refuse("bad-hand", "No box is in play.");
  return boxes.map((box) => known.find((name) => name === box) ?? refuse("unknown-box", "Unknown box."));
}

export function readInput(name: string, input: Input, given: unknown): Scalar | undefined {
  if (given === undefined) return input.default;
  if (input.type === "boolean" && typeof given === "boolean") return given;
  const fits = typeof given === "number" && given >= (input.min ?? 0) && given <= (input.max ?? 0);
  if (input.type !== "boolean" && fits && Number.isInteger(given)) return given + 0;
  return refuse("bad-value", `${name} is out of range.`);
}

function readSeats(game: Game, shared: Keys, seats: Keys[], lone: boolean, forgiving: boolean): Table {
  const table: Table = {
    game,
    inPlay: putInPlay(game, readBoxes(game, shared.get("boxes"))),
    seats: [],
    lone,
    forgiving,
  };
  const readZones = (keys: Keys, areShared: boolean) =>
    names(zonesOf(game, areShared))
      .filter((zone) => keys.has(zone))
      .map((zone): [string, Card[]] => [zone, readList(table, keys.get(zone), zone)]);
  const sharedLists = readZones(shared, true);

  for (const keys of seats) {
    const own = new Map([["cards", readList(table, keys.get("cards"), "cards")], ...readZones(keys, false)]);
    limitCopies([...own.values()].flat(), (card) => (isUnique(card) ? 1 : Infinity));
    const inputs = new Map<string, Scalar>();
    for (const [name, input] of [...inputsPer(game, "seat"), ...inputsPer(game, "table")]) {
      const given = (input.per === "table" ? shared : keys).get(name);
      const value = readInput(name, input, given === undefined && input.fromSeats && !lone ? seats.length : given);
      if (value !== undefined) inputs.set(name, value);
    }
    const [name, team] = ["name", "team"].map((key) => {
      const text = keys.get(key);
      return text === undefined || typeof text === "string" ? text : refuse("bad-hand", `${key} must be a text.`);
    });
    table.seats.push({ name, team, lists: new Map([...own, ...sharedLists]), inputs });
  }
  const everyCard = new Set(table.seats.flatMap((seat) => [...seat.lists.values()].flat()));
  limitCopies([...everyCard], (card) => card.copies ?? Infinity);
  if (!forgiving) for (const seat of table.seats) checkNeeds(table, seat);
  return table;
}

function limitCopies(cards: Card[], most: (card: PrintedCard) => number): void {
  for (const { printed } of cards)
    if (cards.filter((card) => card.printed === printed).length > most(printed))
      refuse("repeated-card", `Too many of ${printed.id}.`);
}

function readList(table: Table, given: unknown, zone: string): Card[] {
  const { game, inPlay } = table;
  const entries = arrayOf(given, zone);
  if (entries.length > Math.min(256, zone === "cards" ? (game.file.maxCards ?? 256) : 256))
    refuse("too-many-cards", `Too many cards in ${zone}.`);
  const scores = zone === "cards" || game.zones.get(zone)?.scoring;
  return entries.map((entry, index) => {
    if (!scores && typeof entry !== "string") refuse("bad-hand", `${zone} takes bare ids.`);
    const said = keysOf(typeof entry === "string" ? { id: entry } : entry, "A card");
    const id = said.get("id");
    if (typeof id !== "string") refuse("bad-hand", "A card needs an id.");
    const printed = inPlay.cards.get(id.normalize());
    if (!printed)
      refuse(game.cards.some((card) => card.id === id) ? "not-in-play" : "unknown-card", `No ${id} in play.`);
    if (!mayLieIn(game, printed, zone)) refuse("wrong-zone", `${id} cannot lie in ${zone}.`);
    const card = { ...newCard(game, printed, zone, index), said };
    if (scores) readEntry(table, card);
    return card;
  });
}

export const inputsOf = (game: Game, { printed, place }: Card): Map<string, Input> =>
  new Map([...(place.zone === "cards" ? inputsPer(game, "card") : []), ...mapOf(printed.inputs)]);

export function choiceKeys({ printed, place }: Card): string[] {
  const { copy, convert, clears = [], protects = [], choices = {} } = printed;
  const [clear, protect] = [clears, protects].map((rules) => rules.some((rule) => rule.type === "some"));
  const actions = Object.entries({ copy, convert, clear, protect }).filter(([, has]) => has && place.zone === "cards");
  return [...Object.keys(choices), ...names(actions)];
}

/** The printings whose rules a card might come to carry. */
function ruleSources(table: Table, { printed: { copy }, place }: Card): PrintedCard[] {
  if (place.zone !== "cards" || !(copy?.attributes["bonus"] || copy?.attributes["penaltyBonus"])) return [];
  const seat: Seat = { name: undefined, team: undefined, lists: new Map(), inputs: new Map() };
  return table.game.cards
    .filter((source) => mayLieIn(table.game, source, "cards"))
    .filter((source) => copy.from === "hand" || matches(newCard(table.game, source, "", 0), copy, { table, seat }));
}

function readEntry(table: Table, card: Card): void {
  const { printed, said } = card;
  const missing = (name: string) => table.forgiving || refuse("missing-value", `${printed.id} needs ${name}.`);
  const sources = ruleSources(table, card);
  const inputs = inputsOf(table.game, card);
  const takes = printed.copy?.attributes ?? {};
  const counted = [
    ...countKeys(printed),
    ...sources.flatMap((source) => countKeys(source, takes["bonus"] ?? false, takes["penaltyBonus"] ?? false)),
  ];
  const borrowed = sources.flatMap((source) => Object.keys(source.inputs ?? {}));
  allowOnly(said, [
    "id",
    ...choiceKeys(card),
    ...inputs.keys(),
    ...borrowed,
    ...(counted.length > 0 ? ["counts"] : []),
  ]);

  for (const [name, input] of inputs) {
    const value = readInput(name, input, said.get(name));
    if (value === undefined) missing(name);
    else card.fields.set(name, value);
  }
  const counts = keysOf(said.has("counts") ? said.get("counts") : {}, "counts");
  allowOnly(counts, counted);
  for (const [name, given] of counts) card.counts.set(name, Number(readInput(name, { max: 2 ** 31 - 1 }, given)));
  for (const name of countKeys(printed)) if (!counts.has(name)) missing(name);
}

function checkNeeds(table: Table, seat: Seat): void {
  const { game } = table;
  const ofCard = (card: Card) => {
    const { from, attributes: takes } = card.printed.copy ?? {};
    // A card that is copied from the hand is held, so its needs are counted already.
    const sources = from === "all" ? ruleSources(table, card) : [];
    const copied = sources.flatMap((source) => copiedRules(source, takes?.["bonus"], takes?.["penaltyBonus"]));
    return [...rulesOfCard(card.printed), ...copied];
  };
  const ofGame = [...game.rules.values()].flatMap((rule) => rulesOfBonus(rule));
  for (const rules of [ofGame, ...scoringCards(table, seat).map(ofCard)]) {
    const { ofSeats, otherSeats } = readsOf(game, rules);
    if (otherSeats && table.lone) refuse("needs-table", "A rule reads other seats.");
    for (const { lists, inputs } of otherSeats ? table.seats : [seat])
      for (const name of ofSeats) {
        const zone = game.zones.get(name);
        if (zone ? !zone.scoring && !lists.has(name) : game.inputs.has(name) && !inputs.has(name))
          refuse("missing-value", `The hand needs ${name}.`);
      }
  }
}

/** An id may come in either Unicode form. */
export const normalised = (name: unknown): unknown => (typeof name === "string" ? name.normalize() : name);

/** The card of the hand that a choice names, if it names exactly one. */
export function cardNamed(seat: Seat, name: unknown): Card | undefined {
  const found = listed(seat).filter((card) => card.place.index === name || card.printed.id === normalised(name));
  return found.length === 1 ? found[0] : undefined;
}
