// Reads a hand from the words on the command line.
import type { AnyEntry } from "../../runtime/api.js";
import type { Display } from "../../runtime/display.js";
import { quote } from "../diagnostics/text.js";
import { UsageError } from "./errors.js";
import { resolveBox, resolveCard, resolveKey } from "./names.js";

export interface TypedOptions {
  readonly box?: string[];
  readonly set?: string[];
  readonly lang?: string;
}

/** The hand's keys other than `cards`. */
export interface HandKeys {
  readonly boxes?: readonly string[];
  readonly [zoneOrInput: string]: unknown;
}

const commaSeparated = (text: string) => text.split(",").flatMap((word) => word.trim() || []);

/** Anything else goes on as text, for the game to refuse with the input's range. */
function inputValue(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return /^[+-]?\d+$/.test(text) ? Number(text) : text;
}

export function typedKeys(module: Display, { box, set = [], lang }: TypedOptions): HandKeys | undefined {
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

/** Each word is a card's id or name, or an entry in JSON with its choices. */
export async function typedCards(
  module: Display,
  words: readonly string[],
  options: Parameters<typeof resolveCard>[2],
): Promise<(string | AnyEntry)[]> {
  const cards: (string | AnyEntry)[] = [];
  for (const [i, word] of words.entries()) {
    if (!/^\{\s*["“'\w]+.*:/s.test(word)) cards.push(resolveCard(module, word, options));
    else cards.push((await import("./hand-file.js")).parseHand({ path: `card ${i + 1}`, text: word }) as AnyEntry);
  }
  return cards;
}
