// Reads a hand as a person types it: words on the command line, and names where the game wants ids.
import { isRecord } from "../../runtime/reading/read.js";
import type { Display } from "../../runtime/display.js";
import { quote } from "../../compiler/diagnostics/text.js";
import { UsageError } from "../errors.js";
import type { HandOrTable } from "./given.js";
import { resolveBox, resolveCard, resolveKey } from "./names.js";

export interface TypedOptions {
  readonly box?: string[];
  readonly set?: string[];
  readonly lang?: string;
}

export const commaSeparated = (text: string) => text.split(",").flatMap((word) => word.trim() || []);

/** Anything else goes on as text, for the game to refuse with the input's range. */
export function inputValue(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return /^[+-]?\d+$/.test(text) ? Number(text) : text;
}

/** The keys of a hand that `--box` and `--set` give. */
export function typedKeys(module: Display, { box, set = [], lang }: TypedOptions): object | undefined {
  if (!box && set.length === 0) return undefined;
  const boxes = box?.map((name) => resolveBox(module, name));
  const zones = module.game.zones.map(({ name }) => name);
  const names = [...zones, ...module.game.inputs.map(({ name }) => name)];
  const keys = new Map<string, unknown>(boxes && [["boxes", boxes]]);
  for (const setting of set) {
    const [, typed, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (typed === undefined || value === undefined)
      throw new UsageError(`--set takes NAME=VALUE, not ${quote(setting)}.`);
    const name = resolveKey(module, "zone or input", names, typed);
    if (keys.has(name)) throw new UsageError(`--set gives ${quote(name)} twice. Separate a zone's cards with commas.`);
    const cardsOf = () => commaSeparated(value).map((card) => resolveCard(module, card, { boxes, language: lang }));
    keys.set(name, zones.includes(name) ? cardsOf() : inputValue(value.trim()));
  }
  return Object.fromEntries(keys);
}

/** Each word is a card, or an entry in JSON with its choices. */
export async function typedCards(words: readonly string[]): Promise<unknown[]> {
  const cards: unknown[] = [];
  for (const [i, word] of words.entries()) {
    if (!/^\{.*:/s.test(word)) cards.push(word);
    else cards.push((await import("./file.js")).parseHand({ path: `card ${i + 1}`, text: word }));
  }
  return cards;
}

/** The keys of a hand, a table or an entry under which cards are named, apart from the game's zones. */
const NAMING_KEYS = ["seats", "cards", "id", "copy", "convert", "card", "clear", "protect"];

/** Puts an id in the place of each card's name. Whatever is malformed is left for the game to refuse. */
export function withIds(module: Display, given: HandOrTable, language: string | undefined): HandOrTable {
  const keys = new Set([...NAMING_KEYS, ...module.game.zones.map(({ name }) => name)]);
  const named: unknown = isRecord(given) ? given.boxes : undefined;
  const boxes = Array.isArray(named) ? module.game.boxes.filter((box) => named.includes(box)) : undefined;

  function resolve(value: unknown): unknown {
    if (typeof value === "string") return resolveCard(module, value, { boxes, language });
    if (Array.isArray(value)) return value.map(resolve);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, keys.has(key) ? resolve(item) : item]));
  }
  return resolve(given) as HandOrTable;
}
