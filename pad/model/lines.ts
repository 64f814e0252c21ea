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

const printings = memo<readonly CardInfo[]>();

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
  for (const { seats } of rounds.slice(0, played)) {
    for (const [seat, { explanation }] of seats.entries()) {
      for (const { zone, types, total } of explanation?.cards.filter((card) => card.total !== 0) ?? []) {
        const type = zone === HAND ? types[0] : undefined;
        add(type === undefined ? "zone" : "type", type ?? zone, seat, total);
      }
      for (const { name, points, causes, parts = [] } of explanation?.rules ?? []) {
        const line = add("rule", name, seat, points);
        for (const { id } of [...causes, ...parts.flatMap((part) => part.causes)]) line.causes.add(id);
      }
    }
  }
  const held = rounds.slice(0, played).flatMap(({ seats }) => seats.flatMap((seat) => seat.explanation?.cards ?? []));
  const printed = printings(game, [], () => cardsInPlay(game.boxes));
  function soleScorer(type: string | undefined): string | undefined {
    const peers = printed.filter(({ types }) => types[0] === type);
    const [id, other] = new Set([
      ...held.filter((card) => card.types[0] === type && (card.total || card.lines[0])).map((card) => card.id),
      ...peers.filter(({ points }) => points !== 0).map((peer) => peer.id),
    ]);
    return other === undefined && (peers.length > 1 || type === undefined) ? id : undefined;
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
