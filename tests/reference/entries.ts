// Reads a list of cards, and what the hand says about each.
import { hasValues, inputOn, mapOf, type Input, type PrintedCard } from "./file.js";
import { matches } from "./filters.js";
import { inputsPer, mayLieIn, type Game } from "./game.js";
import { arrayOf, keysOf, objectOf, readInput } from "./given.js";
import { checkSlots, layOut } from "./places.js";
import { countKeys } from "./reads.js";
import { emptySeat, newCard, refuse, type Card, type Path, type Table } from "./state.js";

/** The flat list: each host followed by its attached cards, and no gaps. */
export function readList(table: Table, given: unknown, zone: string, path: Path): Card[] {
  const { file, zones } = table.game;
  const grid = zone === "cards" ? file.grid : undefined;
  const most = Math.min(256, (zone === "cards" ? file.maxCards : zones.get(zone)?.maxCards) ?? 256);
  const limit = (cards: unknown[]) => cards.length > most && refuse("too-many-cards", `Too many cards in ${zone}.`);
  const list = arrayOf(given, zone);
  limit(list.filter((entry) => !grid || entry !== null));
  const entries = list.map((entry, i) =>
    grid && entry === null ? undefined : readCard(table, entry, zone, [...path, i]),
  );
  const cards = entries.flatMap((card) => (card ? [card, ...readAttached(table, card)] : []));
  limit(cards);
  for (const [index, { place }] of cards.entries()) place.index = index;
  if (zone === "cards") checkSlots(table, cards);
  if (grid) layOut(grid, entries);
  return cards;
}

function readAttached(table: Table, host: Card): Card[] {
  for (const slot of table.game.slots.keys())
    for (const [i, entry] of arrayOf(host.said.has(slot) ? host.said.get(slot) : [], slot).entries()) {
      const card = readCard(table, entry, "cards", [...host.place.path, slot, i]);
      Object.assign(card.place, { host, slot });
      host.place.attached.push(card);
    }
  return host.place.attached;
}

function readCard(table: Table, entry: unknown, zone: string, path: Path): Card {
  const { game, inPlay } = table;
  const scores = zone === "cards" || game.zones.get(zone)?.scoring;
  if (!scores && typeof entry !== "string") refuse("bad-hand", `${zone} takes bare ids.`);
  const object = objectOf(typeof entry === "string" ? { id: entry } : entry, "A card");
  const { id } = object;
  if (typeof id !== "string") refuse("bad-hand", "A card needs an id.");
  const printed = inPlay.cards.get(id.normalize());
  if (!printed) refuse(game.cards.some((card) => card.id === id) ? "not-in-play" : "unknown-card", `No ${id} in play.`);
  if (!mayLieIn(game, printed, zone)) refuse("wrong-zone", `${id} cannot lie in ${zone}.`);
  const card = newCard(game, printed, zone, path);
  if (scores) readEntry(table, card, object);
  return card;
}

function declaredInputs(game: Game, { printed, place }: Card): [string, Input][] {
  const inputs = [...(place.zone === "cards" ? inputsPer(game, "card") : []), ...mapOf(printed.inputs)];
  return inputs.map(([name, input]) => [name, inputOn(printed, input)]);
}

/** Those for which the card has a value to give. */
export const inputsOf = (game: Game, card: Card): Map<string, Input> =>
  new Map(declaredInputs(game, card).filter(([, input]) => hasValues(input)));

export function choiceKeys({ printed, place }: Card): string[] {
  const { copy, convert, clears = [], protects = [], choices = {} } = printed;
  const [clear, protect] = [clears, protects].map((rules) => rules.some((rule) => rule.type === "some"));
  const actions = Object.entries({ copy, convert, clear, protect }).filter(([, has]) => has && place.zone === "cards");
  return [...Object.keys(choices), ...actions.map(([name]) => name)];
}

/** The printings whose rules a card might come to carry. */
export function ruleSources(table: Table, { printed: { copy }, place }: Card): PrintedCard[] {
  if (place.zone !== "cards" || !(copy?.attributes["bonus"] || copy?.attributes["penaltyBonus"])) return [];
  const scope = { table, seat: emptySeat() };
  return table.game.cards
    .filter((source) => mayLieIn(table.game, source, "cards"))
    .filter((source) => copy.from === "hand" || matches(newCard(table.game, source), copy, scope));
}

function readEntry(table: Table, card: Card, entry: unknown): void {
  const { game } = table;
  const { printed } = card;
  const missing = (name: string) => table.forgiving || refuse("missing-value", `${printed.id} needs ${name}.`);
  const sources = ruleSources(table, card);
  const inputs = new Map(declaredInputs(game, card));
  const takes = printed.copy?.attributes ?? {};
  const counted = [
    ...countKeys(printed),
    ...sources.flatMap((source) => countKeys(source, takes["bonus"] ?? false, takes["penaltyBonus"] ?? false)),
  ];
  const said = keysOf(entry, "A card", [
    "id",
    ...choiceKeys(card),
    ...inputs.keys(),
    ...sources.flatMap((source) => Object.keys(source.inputs ?? {})),
    ...(counted.length > 0 ? ["counts"] : []),
    ...(card.place.zone === "cards" ? [...game.slots.keys(), ...(game.file.grid ? ["at"] : [])] : []),
  ]);
  card.said = said;

  for (const [name, input] of inputs) {
    const value = readInput(name, input, said.get(name));
    if (value !== undefined) card.fields.set(name, value);
    else if (input.when !== "read" && hasValues(input)) missing(name);
  }
  const counts = keysOf(said.has("counts") ? said.get("counts") : {}, "counts", counted);
  for (const [name, given] of counts) card.counts.set(name, Number(readInput(name, { max: 2 ** 31 - 1 }, given)));
  for (const name of countKeys(printed)) if (!counts.has(name)) missing(name);
}
