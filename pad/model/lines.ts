// The rows of the score sheet: where each seat's points came from.
import type { CardInfo } from "../../runtime/display.js";
import type { Game } from "./game.js";
import { memo } from "./memo.js";
import type { Scores } from "./scores.js";
import { HAND } from "./sheet.js";

export interface Line {
  /** Cards of the hand are summed by their first type as it ends up. Those without one are the `zone` of the hand. */
  readonly kind: "type" | "zone" | "rule";
  readonly name: string;
  /** The one card of a type, or of those without any, that scores by itself, as foxes do among animals. The row is named after it. */
  readonly card?: string;
  /** For each seat, over all rounds. */
  readonly points: number[];
  /** The ids of the cards behind a rule. */
  readonly causes: Set<string>;
}

/** By first type: how many cards have it, and the ids of those that print points. */
function printedOf(cards: readonly CardInfo[]) {
  const peers = new Map<string | undefined, number>();
  const paying = new Map<string | undefined, string[]>();
  for (const {
    id,
    types: [type],
    points,
  } of cards) {
    peers.set(type, (peers.get(type) ?? 0) + 1);
    if (points !== 0) paying.set(type, [...(paying.get(type) ?? []), id]);
  }
  return { peers, paying };
}

const printings = memo<ReturnType<typeof printedOf>>();

/** Every rule of the game has a row, as on a paper pad. Types and zones have one once they score. */
export function linesOf({ game, cardsInPlay }: Game, { rounds, played }: Scores): Line[] {
  const lines = new Map<string, Line>();
  function add(kind: Line["kind"], name: string, seat: number, points: number): Line {
    const line = lines.get(kind + name) ?? {
      kind,
      name,
      points: rounds[0]?.seats.map(() => 0) ?? [],
      causes: new Set(),
    };
    line.points[seat] = (line.points[seat] ?? 0) + points;
    lines.set(kind + name, line);
    return line;
  }
  for (const name of game.rules) add("rule", name, 0, 0);
  const { peers, paying } = printings(game, [], () => printedOf(cardsInPlay(game.boxes)));
  const scorers = new Map([...paying].map(([type, ids]) => [type, new Set(ids)]));
  for (const { seats } of rounds.slice(0, played)) {
    for (const [seat, { explanation }] of seats.entries()) {
      for (const { id, zone, types, total, lines: own } of explanation?.cards ?? []) {
        if (total !== 0 || own[0]) scorers.set(types[0], (scorers.get(types[0]) ?? new Set<string>()).add(id));
        const type = zone === HAND ? types[0] : undefined;
        if (total !== 0) add(type === undefined ? "zone" : "type", type ?? zone, seat, total);
      }
      for (const { name, points, causes, parts = [] } of explanation?.rules ?? []) {
        const line = add("rule", name, seat, points);
        for (const set of [{ causes }, ...parts]) for (const { id } of set.causes) line.causes.add(id);
      }
    }
  }
  function soleScorer(type: string | undefined): string | undefined {
    const [id, other] = scorers.get(type) ?? [];
    return other === undefined && ((peers.get(type) ?? 0) > 1 || type === undefined) ? id : undefined;
  }
  return [...lines.values()].map((line) => {
    const card =
      line.kind === "type"
        ? soleScorer(line.name)
        : line.kind === "zone" && line.name === HAND
          ? soleScorer(undefined)
          : undefined;
    return card === undefined ? line : { ...line, card };
  });
}
