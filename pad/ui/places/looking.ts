// What of a board is looked at: a line, a card, or whatever another part of the page has lit up. None of it edits.
import { useMemo, useState } from "preact/hooks";
import type { ScorePart } from "../../../runtime/api.js";
import type { Row } from "../../model/rows.js";
import type { Stacks } from "../../model/stacks.js";
import { usePad } from "../context.js";
import { useLit } from "../seat/lit.js";
import { captionOf, holds, linesOf, sightOf, usualParts, type Line } from "./lines.js";

export interface Looking {
  readonly lines: readonly Line[];
  readonly line: Line | undefined;
  /** The key of the chosen cell. */
  readonly cell: string | undefined;
  readonly caption: string | undefined;
  /** Those that show their points. */
  readonly parts: readonly ScorePart[];
  /** Whether any card is lit. */
  readonly any: boolean;
  readonly isLit: (row: Row) => boolean;
  /** Each look at one cell goes a card further down. */
  readonly atCell: (key: string) => void;
  readonly atLine: (line: Line) => void;
  readonly away: () => void;
}

export function useLooking(board: Stacks, byKind: boolean): Looking {
  const pad = usePad();
  const lit = useLit();
  const lines = useMemo(() => linesOf(pad, byKind), [pad.score, pad.language]);
  const [chosen, choose] = useState<{ line?: string | undefined; cell?: string; depth?: number }>({});
  const line = lines.find(({ key }) => key === chosen.line && lit.key?.startsWith(key));
  const rule = line?.kind === "rule" ? line : undefined;
  const rowsAt = (key: string | undefined, of: Line | undefined): Row[] =>
    (board.get(key ?? "") ?? []).filter((row) => !of || holds(pad, of, row)).reverse();
  const row = rowsAt(chosen.cell, rule)[chosen.depth ?? 0];
  const sight = row && sightOf(pad, lines, row, rule);
  const ofCell = !!lit.key?.includes("at cell");

  function away(): void {
    choose({});
    lit.light();
  }

  function atCell(cell: string): void {
    const within = rule && rowsAt(cell, rule).length > 0 ? rule : undefined;
    const depth = cell === chosen.cell && ofCell ? (chosen.depth ?? 0) + 1 : 0;
    const next = rowsAt(cell, within)[depth];
    if (!next) {
      away();
      // A cell without cards may have one of an earlier round.
      return depth === 0 ? choose({ cell }) : undefined;
    }
    choose({ line: within?.key, cell, depth });
    lit.light(`${within?.key ?? ""} at cell ${cell} ${depth}`, sightOf(pad, lines, next, within).places);
  }

  function atLine(pressed: Line): void {
    if (lit.key === pressed.key) return away();
    choose({ line: pressed.key });
    lit.light(pressed.key, pressed.causes);
  }

  function parts(): readonly ScorePart[] {
    if (!lit.any) return usualParts(pad, lines);
    if (ofCell) return sight?.part ? [sight.part] : [];
    const isShown = (part: ScorePart): boolean =>
      pad.score.rows.some((each) => holds(pad, part, each) && lit.isLit(each));
    return line?.parts?.filter(isShown) ?? [];
  }

  const ofLine = line && (line.kind === "broken" ? line.name : captionOf(pad, line.name, line));
  return {
    lines,
    line,
    cell: chosen.cell,
    caption: ofCell || lit.key === undefined ? sight?.caption : ofLine,
    parts: parts(),
    any: lit.any,
    isLit: lit.isLit,
    atCell,
    atLine,
    away,
  };
}
