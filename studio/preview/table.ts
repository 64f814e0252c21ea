// The pad's sheet as the hand or the table that a worked example would have.
import { deckOf, type Game } from "../../pad/model/game.js";
import { loneHand, roundsOf, tableOf } from "../../pad/model/hand.js";
import { scoreSheet } from "../../pad/model/scores.js";
import { HAND, isBlank, type Sheet } from "../../pad/model/sheet.js";
import type { AnyHand } from "../../runtime/api.js";
import type { PadTable, Played } from "./protocol.js";

export function padTableOf(game: Game, sheet: Sheet, language: string): PadTable {
  const deck = deckOf(game, sheet.table.boxes);
  const scores = scoreSheet(game, deck, sheet);
  const dealt = scores.rounds.slice(0, game.game.rounds ? scores.played : 1).map(({ seats }) =>
    seats.map((hand) => {
      const { boxes: _, ...shared } = hand.table;
      return game.game.boxes.length > 1 ? hand : { ...hand, table: shared };
    }),
  );
  const last = dealt.at(-1) ?? [];
  const { rounds, kept } = roundsOf(sheet, dealt);

  function playedOf(): Played {
    if (game.game.rounds) return { table: { rounds } };
    if (last.length !== 1 || scores.standings) return { table: tableOf(sheet, last) };
    const hand = loneHand(last[0]!);
    return { hand: Object.keys(hand).length === 1 ? (hand.cards as AnyHand) : hand };
  }

  const seats = kept.map((seat) => ({
    name: sheet.seats[seat]?.name.trim() || `Player ${seat + 1}`,
    cards: [...new Set(last[seat]?.rows.flatMap(({ zone, card, info }) => (zone === HAND && info ? card.id : [])))],
  }));
  const names = new Map([...deck.cards.keys()].map((id) => [id, game.cardName(id, language)]));
  return { played: playedOf(), isBlank: isBlank(sheet), seats, names };
}
