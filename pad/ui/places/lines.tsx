// Why a board scores what it does: its lines, and the points that its cards, areas, sets and runs show.
import type { VNode } from "preact";
import type { CardPlace, LineDetails, ScorePart } from "../../../runtime/api.js";
import { boxOf, nearest, type Lattice } from "../../model/grid.js";
import type { Row } from "../../model/rows.js";
import { explained } from "../../model/scores.js";
import { isAt } from "../../model/shares.js";
import type { Cell } from "../../model/sheet.js";
import type { Stacks } from "../../model/stacks.js";
import { cardName, classes, gameText, points, type Pad } from "../context.js";
import { Icon } from "../icon.js";
import { pointsText, valuesText } from "../seat/figures.js";
import type { Badge } from "./frame.js";

/** A rule, a broken requirement, or all the cards of one kind that score by themselves. */
export interface Line extends LineDetails {
  readonly kind: "rule" | "broken" | "card";
  readonly key: string;
  readonly name: string;
  readonly points: number;
  readonly causes: readonly CardPlace[];
}

/** With `byKind`, each kind of card that scores by itself has a line too. */
export function linesOf(pad: Pad, byKind: boolean): Line[] {
  const { rules = [], cards = [], brokenBy = {} } = pad.score.explanation ?? {};
  const paying = byKind ? cards.filter(({ total }) => total !== 0) : [];
  return [
    ...Object.entries(brokenBy).map(([name, causes = []]): Line => ({
      kind: "broken",
      key: `broken ${name}`,
      name: gameText(pad, name),
      points: 0,
      causes,
    })),
    ...[...new Set(paying.map(({ id }) => id))].map((id): Line => {
      const causes = paying.filter((card) => card.id === id);
      const sum = causes.reduce((all, { total }) => all + total, 0);
      return { kind: "card", key: `cards ${id}`, name: cardName(pad, id), points: sum, causes };
    }),
    ...rules
      .filter((rule) => rule.points !== 0 || rule.parts)
      .map((rule): Line => {
        const causes = [rule, ...(rule.parts ?? [])].flatMap((part) => part.causes);
        // The values of its only part are its own.
        const values = { ...rule.values, ...(!rule.parts?.[1] && rule.parts?.[0]?.values) };
        return { ...rule, values, kind: "rule", key: `rule ${rule.name}`, name: gameText(pad, rule.name), causes };
      }),
  ];
}

export function captionOf(pad: Pad, name: string, scored: LineDetails & { points: number }): string {
  return [`${name}: ${points(scored.points)}`, valuesText(pad, scored, true)].filter(Boolean).join(" · ");
}

/** What a look at one card shows. */
export interface Sight {
  readonly caption: string;
  readonly places: readonly CardPlace[];
  /** The area, set or run that it is in. */
  readonly part?: ScorePart | undefined;
}

export function holds({ score: { explanation } }: Pad, { causes }: Pick<Line, "causes">, row: Row): boolean {
  return !!explanation && causes.some((place) => isAt(explanation, place, row));
}

/** Its own points if it has any, unless one `rule` is asked about. Otherwise those of its smallest set. */
export function sightOf(pad: Pad, lines: readonly Line[], row: Row, rule: Line | undefined): Sight {
  const card = explained(pad.score, row);
  const name = cardName(pad, row.card.id);
  if (!card) return { caption: name, places: [] };
  const causes = card.lines.flatMap((line) => line.causes);
  const values = Object.fromEntries(card.lines.flatMap((line) => Object.entries(line.values ?? {})));
  const own = {
    caption: card.total === 0 && card.lines.length === 0 ? name : captionOf(pad, name, { points: card.total, values }),
    places: causes.some((place) => !holds(pad, { causes: [place] }, row)) ? [card, ...causes] : [],
  };
  if (!rule && card.total !== 0) return own;
  const sets = (rule ? [rule] : lines.filter(({ kind }) => kind === "rule")).flatMap((line) => {
    const part = line.parts?.find((each) => holds(pad, each, row));
    return part || holds(pad, line, row) ? { line, part, size: (part ?? line).causes.length - (part ? 0.5 : 0) } : [];
  });
  const [set] = sets.sort((a, b) => a.size - b.size);
  if (!set) return own;
  const { line, part } = set;
  return { caption: captionOf(pad, line.name, part ?? line), places: (part ?? line).causes, part };
}

/**
 * With nothing looked at, each part that pays shows its points. Where cards lie on others, only theirs do, or the two
 * layers' could not be told apart.
 */
export function usualParts(pad: Pad, lines: readonly Line[]): ScorePart[] {
  const layered = pad.game.game.slots.length > 0;
  const attached = pad.score.rows.filter(({ card }) => card.on);
  return lines
    .flatMap(({ parts = [] }) => parts)
    .filter((part) => part.points !== 0 && (!layered || attached.some((row) => holds(pad, part, row))));
}

/** Each cell's own points, of the cards that are `shown`, and each part's on the free cell nearest its middle. */
export function badgesOf(
  pad: Pad,
  lattice: Lattice,
  board: Stacks,
  parts: readonly ScorePart[],
  shown: (row: Row, total: number) => boolean,
): Map<string, Badge> {
  const badges = new Map<string, Badge>();
  const cellOf = ([base]: readonly Row[]): Cell => base?.card.at as Cell;
  for (const [key, stack] of pad.score.explanation ? board : []) {
    const rows = stack.filter((row) => shown(row, explained(pad.score, row)?.total ?? 0));
    if (rows.length > 0) badges.set(key, { cell: cellOf(stack), text: pointsText(pad, rows), shared: false });
  }
  for (const part of parts) {
    const cells = [...board.values()].filter((stack) => stack.some((row) => holds(pad, part, row))).map(cellOf);
    const { left, right, top, bottom } = boxOf(lattice, cells);
    const free = cells.filter((cell) => !badges.has(String(cell)));
    const cell = nearest(lattice, free, [(left + right) / 2, (top + bottom) / 2]);
    if (cell) badges.set(String(cell), { cell, text: points(part.points), shared: true });
  }
  return badges;
}

interface LinesProps {
  readonly lines: readonly Line[];
  readonly chosen: Line | undefined;
  readonly onPress: (line: Line) => void;
}

export function Lines({ lines, chosen, onPress }: LinesProps): VNode | null {
  if (lines.length === 0) return null;
  return (
    <div class="lines">
      {lines.map((line) => (
        <button
          key={line.key}
          class={classes(line.kind === "broken" && "broken")}
          aria-pressed={line === chosen}
          onClick={() => onPress(line)}
        >
          {line.kind === "broken" && <Icon name="warning" />}
          {line.name} {line.kind !== "broken" && <b>{points(line.points)}</b>}
        </button>
      ))}
    </div>
  );
}
