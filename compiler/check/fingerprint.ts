import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { GameFile } from "../schema/index.js";

/** A hash of everything in a game that can bear on a score, which tells two versions of its rules apart. */
export function fingerprintOf(file: GameFile): string {
  const { $schema: _schema, id: _id, version: _version, description: _description, author: _author, ...rest } = file;
  const { translations: _translations, layouts: _layouts, ...rules } = rest;
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(rules)))).slice(0, 16);
}
