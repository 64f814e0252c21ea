import stringWidth from "string-width";
import { safe } from "./terminal.js";

/** Lines up rows of users' text. A row of `null` is a rule across the table. */
export function columns(align: readonly ("left" | "right")[], rows: readonly (readonly string[] | null)[]): string {
  const cells = rows.map((row) => row?.map(safe));
  const widths = align.map((_, i) => cells.reduce((most, row) => Math.max(most, stringWidth(row?.[i] ?? "")), 0));
  const rule = widths.map((width, i) => "─".repeat(i === align.length - 1 ? Math.min(width, 40) : width));

  function pad(cell: string, i: number): string {
    const space = " ".repeat((widths[i] ?? 0) - stringWidth(cell));
    return align[i] === "right" ? space + cell : cell + space;
  }
  return cells.map((row) => (row ?? rule).map(pad).join("  ").trimEnd()).join("\n");
}
