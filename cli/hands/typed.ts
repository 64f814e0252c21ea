// Reads a hand as a person types it: words on the command line, and names where the game wants ids.
import type { Path } from "../../compiler/diagnostics/index.js";
import { atPath } from "../../compiler/inspect/refusals.js";
import { InputError } from "../../disk/index.js";
import type { Display, GameInfo } from "../../runtime/display.js";
import { boxesOf, isRecord, type Given } from "./given.js";
import { resolveCard } from "./names.js";

/** Each word is a card, an entry in JSON with its choices or, on a grid, a `-` for a gap. */
export async function typedCards({ grid }: GameInfo, words: readonly string[]): Promise<unknown[]> {
  const cards: unknown[] = [];
  for (const [i, word] of words.entries()) {
    if (/^\{.*:/s.test(word)) cards.push((await import("./file.js")).parseHand({ path: `card ${i + 1}`, text: word }));
    else cards.push(grid && (word === "-" || word === "null") ? null : word);
  }
  return cards;
}

/** The keys under which an entry names cards, apart from the game's slots. */
const ENTRY_KEYS = ["id", "copy", "convert", "card", "clear", "protect"];

/** Puts an id in the place of each card's name. Whatever is malformed is left for the game to refuse. */
export function withIds(module: Display, given: Given, language: string | undefined): Given {
  const { game } = module;
  const boxes = boxesOf(game, given);
  const zones = game.zones.map(({ name }) => name);
  const handKeys = [...(game.rounds ? ["rounds"] : []), "seats", "cards", ...zones];
  const entryKeys = [...ENTRY_KEYS, ...game.slots.map(({ name }) => name)];
  const ids = new Map<string, string>();

  function idOf(typed: string, path: Path): string {
    try {
      const id = ids.get(typed) ?? resolveCard(module, typed, { boxes, language });
      ids.set(typed, id);
      return id;
    } catch (error) {
      throw error instanceof InputError ? new InputError(atPath(path, error.message)) : error;
    }
  }

  function resolve(value: unknown, path: Path): unknown {
    if (typeof value === "string") return idOf(value, path);
    if (Array.isArray(value)) return value.map((item, i) => resolve(item, [...path, i]));
    if (!isRecord(value)) return value;
    const keys = "id" in value || path.at(-1) === "convert" ? entryKeys : handKeys;
    const entries = Object.entries(value);
    return Object.fromEntries(
      entries.map(([key, item]) => [key, keys.includes(key) ? resolve(item, [...path, key]) : item]),
    );
  }
  return resolve(given, []) as Given;
}
