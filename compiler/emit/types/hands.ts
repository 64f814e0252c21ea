// Hands, seats, tables and rounds, around whatever may lie in their lists.
import { gameNeeds } from "../../analyse/needs.js";
import type { Game, SeatInput, Zone } from "../../tree/game.js";
import { type Code, code, identifier } from "../code.js";
import type { Aliases } from "./aliases.js";
import { inputProperty } from "./keys.js";
import { arrayOf, optional, type Property, shape, union } from "./syntax.js";

export interface ListItems {
  /** What may lie in `cards`. */
  readonly entry: Code;
  readonly zones: ReadonlyMap<Zone, Code>;
}

export interface HandTypes {
  readonly hand: Code;
  readonly seat: Code;
  readonly table: Code;
  /** In a game without rounds, there are none. */
  readonly rounds: Code | undefined;
  readonly cards: Code;
  readonly fullHand: Code;
  readonly fullSeat: Code;
  /** The keys of a lone hand and of a table, besides `cards` and `seats`. */
  readonly handKeys: readonly Property[];
  readonly tableKeys: readonly Property[];
}

export function declareHands(game: Game, aliases: Aliases, prefix: string, { entry, zones }: ListItems): HandTypes {
  const declare = (name: string, type: Code, doc?: string): Code =>
    aliases.declare(prefix, name, type, prefix ? undefined : doc);
  const needs = gameNeeds(game);
  const inputKey = (input: SeatInput, atTable: boolean): Property => {
    const hasDefault = input.default !== undefined || input.fromRound || (atTable && input.fromSeats);
    const wider = input.options ? identifier("OptionValue") : input.numbers && code`number`;
    const loosened = prefix === "Loose" && wider && { type: wider };
    const isNeeded = needs.inputs.has(input.name) || (atTable && input.name === game.orderInput);
    return { ...inputProperty(input), ...loosened, optional: hasDefault || !isNeeded };
  };
  const keysOf = (shared: boolean, atTable: boolean): Property[] => [
    ...[...zones]
      .filter(([zone]) => zone.shared === shared)
      .map(([{ name }, item]) => ({ name, type: arrayOf(item), optional: !needs.zones.has(name) })),
    ...game.inputs.filter(({ per }) => (per !== "seat") === shared).map((input) => inputKey(input, atTable)),
  ];

  const hasGaps = game.grid?.columns !== undefined;
  const gaps = hasGaps ? "Cards without `at` fill the grid in reading order, and `null` is a gap." : undefined;
  const cards = declare("Cards", arrayOf(hasGaps ? code`${entry} | null` : entry), gaps);
  const cardsKey = { name: "cards", type: cards, optional: game.maxCards === 0 };
  const boxes = optional({ name: "boxes", type: arrayOf(identifier("BoxId")), doc: "The default is the first box." });
  const labels = ["name", "team"].map((name) => optional({ name, type: code`string` }));
  const handKeys = [boxes, ...keysOf(false, false), ...keysOf(true, false)];
  const seatKeys = [...labels, ...keysOf(false, true)];
  const tableKeys = [boxes, ...keysOf(true, true)];
  const orBareList = (full: Code, keys: readonly Property[]): Code =>
    keys.every((key) => key.optional) ? code`${cards} | ${full}` : full;

  const fullHand = declare("FullHand", shape([cardsKey, ...handKeys]), "A hand with its boxes, zones and inputs.");
  const hand = declare("Hand", orBareList(fullHand, handKeys));
  const fullSeat = declare("FullSeat", shape([cardsKey, ...seatKeys]), "One player at a table.");
  const seat = declare("Seat", orBareList(fullSeat, seatKeys));
  const table = declare("Table", shape([{ name: "seats", type: arrayOf(seat) }, ...tableKeys]));
  const seatsOfRound = { name: "seats", type: arrayOf(code`${seat} | null`) };
  const isOfGame = (key: Property): boolean => game.inputs.some(({ name, per }) => per === "game" && name === key.name);
  const roundKeys = tableKeys.map((key) => (isOfGame(key) ? optional(key) : key));
  const round = game.rounds && declare("Round", shape([seatsOfRound, ...roundKeys]), "A seat that is `null` sits out.");
  const rounds = round && declare("Rounds", shape([{ name: "rounds", type: arrayOf(round) }]));
  return { hand, seat, table, rounds, cards, fullHand, fullSeat, handKeys, tableKeys };
}

/** A hand, a table or rounds, as far as the game takes each. */
export const wholeInput = ({ hand, table, rounds }: HandTypes, noLoneHand: Code | undefined): Code =>
  union([...(noLoneHand ? [] : [hand]), table, ...(rounds ? [rounds] : [])]);

/** `options` serves hands and tables that are half entered. */
export function draftType({ cards, fullHand, fullSeat, tableKeys, rounds }: HandTypes): Code {
  const tableOf = (seat: Code): Code => shape([{ name: "seats", type: arrayOf(seat) }, ...tableKeys.map(optional)]);
  const seat = code`${cards} | Partial<${fullSeat}>`;
  const ofRounds = rounds ? [shape([{ name: "rounds", type: arrayOf(tableOf(code`${seat} | null`)) }])] : [];
  return union([cards, code`Partial<${fullHand}>`, tableOf(seat), ...ofRounds]);
}
