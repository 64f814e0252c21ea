// Ranked moves of one card each, as a table for people.
import type { Edit, RankedMove } from "../../runtime/position/api.js";
import { entriesOf, isRecord, isRounds, listOf, type Given } from "../hands/given.js";
import { columns } from "./columns.js";
import { saidAbout, signed } from "./sheet.js";
import type { Wording } from "./wording.js";

const idOf = (entry: unknown): string => (isRecord(entry) ? entry.id : entry) as string;

function whereOf({ card, place, replaces }: Edit, hand: unknown, say: Wording): string {
  const zone = place && "zone" in place ? place.zone : undefined;
  const held = zone === undefined ? entriesOf(say.game, hand) : listOf(isRecord(hand) && hand[zone]);
  const nameAt = (index: number): string => {
    const id = idOf(held[index]);
    return say.card(id) + (held.filter((other) => idOf(other) === id).length > 1 ? ` (index ${index})` : "");
  };
  return [
    isRecord(card) && say.game.grid && card.at ? `at ${String(card.at)}` : [],
    place && "slot" in place ? `on ${nameAt(place.host as number)}, ${say.text(place.slot)}` : [],
    replaces === undefined ? [] : `for ${nameAt(replaces)}`,
    zone === undefined ? [] : `in ${say.text(zone)}`,
  ]
    .flat()
    .join(" ");
}

export function movesReport(given: Given, seat: number, moves: readonly RankedMove[], say: Wording): string {
  const table = isRounds(say.game, given) ? given.rounds.at(-1) : given;
  const hand = isRecord(table) && table.seats ? listOf(table.seats)[seat] : given;
  const rows = moves.map(({ edits: [edit], gain, total }) => {
    const said = saidAbout(edit!.card, say).join(", ");
    return [
      signed(gain),
      String(total),
      say.card(idOf(edit!.card)) + (said && ` (${said})`),
      whereOf(edit!, hand, say),
    ];
  });
  const hasPlaces = rows.some((row) => row[3] !== "");
  const align = (["right", "right", "left", "left"] as const).slice(0, hasPlaces ? 4 : 3);
  return columns(align, [["Gain", "Total", "Card", hasPlaces ? "Where" : ""], null, ...rows]);
}
