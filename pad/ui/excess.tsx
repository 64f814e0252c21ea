// Flags what a sheet holds beyond its game's bounds.
import type { VNode } from "preact";
import { excessOf } from "../model/excess.js";
import { cardName, gameText, points, seatName, usePad, type Pad } from "./context.js";
import { Notice } from "./notices.js";

export function excessTexts(pad: Pad, seat: number, round: number): string[] {
  const { say } = pad;
  const { players } = pad.game.game;
  const { surplus, repeated, crowded, values } = excessOf(
    { ...pad, round },
    pad.scores.rounds[round]?.seats ?? [],
    seat,
  );
  return [
    surplus && say("seatCount", players.min, players.max),
    repeated.length > 0 && `${say("repeated", repeated.map((id) => cardName(pad, id)).join(", "))}.`,
    crowded && say("tooManyCards"),
    ...values.map(({ name, value, min, max, row }) => {
      const label = gameText(pad, name) + (row ? ` (${cardName(pad, row.card.id)})` : "");
      return `${say("broken", label)} = ${points(value)}. ${say("range", min, max)}.`;
    }),
  ].filter((text) => text !== false);
}

/** Of every seat and round, since each bears on the standings. */
export function Excess(): VNode {
  const pad = usePad();
  const { sheet, scores, say } = pad;
  const notices = scores.rounds.flatMap((_, round) =>
    sheet.seats.flatMap((_seat, seat) => {
      const texts = excessTexts(pad, seat, round);
      const when = pad.game.game.rounds ? ` (${say("round", round + 1)})` : "";
      return texts.length > 0 ? <Notice text={`${seatName(pad, sheet, seat)}${when}: ${texts.join(" ")}`} /> : [];
    }),
  );
  return <>{notices}</>;
}
