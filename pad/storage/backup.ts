// The file that Export writes and Import reads.
import { FORMAT, type Sheet } from "../model/sheet.js";
import { isNewer, readSheet, type Fault } from "./read.js";
import { isObject, natural, parseJson } from "./shapes.js";

export interface Backup {
  readonly sheets: readonly Sheet[];
  /** How many records in the file cannot be opened. */
  readonly skipped: number;
}

/** Every record goes in, whether this release can read it or not. One that is not even JSON goes in as a text. */
export function writeBackup(records: readonly string[]): string {
  return JSON.stringify({ format: FORMAT, sheets: records.map((text) => parseJson(text) ?? text) });
}

export function readBackup(json: string): Backup | Fault {
  const file = parseJson(json);
  if (isNewer(file)) return "newer";
  if (!isObject(file) || !natural(file["format"]) || !Array.isArray(file["sheets"])) return "damaged";
  const sheets = file["sheets"].map(readSheet).filter((sheet) => typeof sheet === "object");
  return { sheets, skipped: file["sheets"].length - sheets.length };
}
