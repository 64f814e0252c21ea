import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { GameFile } from "../schema/index.js";

/** A hash of everything in a game that can bear on a score, which tells two versions of its rules apart. */
export function fingerprintOf(file: GameFile): string {
  const { $schema: _schema, id: _id, version: _version, description: _description, author: _author, ...rest } = file;
  const { translations: _translations, layouts: _layouts, bggId: _bggId, ...rules } = rest;
  if (rules.grid) {
    const { colors: _colors, ...grid } = rules.grid;
    rules.grid = grid;
  }
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(rules)))).slice(0, 16);
}
