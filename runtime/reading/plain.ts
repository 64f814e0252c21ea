// Plain copies of what a caller gave. Spreading would miss getters, and other keys that are inherited or not enumerable.
import type { Card } from "../model/card.js";
import type { Game } from "../model/seat.js";
import { isRecord } from "./keys.js";

/** What an object is, which says the keys that are read from it. */
export type Form = "rounds" | "table" | "seat" | "hand" | "entry";

const printingsById = /* @__PURE__ */ new WeakMap<Game, Map<unknown, Card[]>>();

export function printingsOf(game: Game, id: unknown): readonly Card[] {
  let byId = printingsById.get(game);
  if (!byId) {
    printingsById.set(game, (byId = new Map<unknown, Card[]>()));
    for (const card of game.cards) {
      const { name } = card.printed;
      const all = [...(byId.get(name) ?? []), card];
      byId.set(name, all).set(name.normalize("NFD"), all);
    }
  }
  return byId.get(id) ?? [];
}

function keysRead(game: Game, form: Form, id: unknown): string[] {
  const { keys, sharedKeys } = game;
  if (form === "rounds") return ["rounds"];
  if (form === "table") return ["seats", "boxes", ...sharedKeys];
  const names = form === "entry" ? ["id"] : form === "hand" ? ["cards", "boxes"] : ["cards", "name", "team"];
  if (form === "entry")
    for (const { printed } of printingsOf(game, id)) for (const { name } of printed.keys) names.push(name);
  else for (const { name } of keys) if (form === "hand" || !sharedKeys.includes(name)) names.push(name);
  return names;
}

type Copy = Record<string, unknown>;

/** It goes one level deep. A bare id becomes an entry. `id` is for an entry that may not give its own. */
export function plainCopy(game: Game, given: unknown, form: Form, id?: string): Copy {
  if (!isRecord(given)) return (Array.isArray(given) ? given.slice() : { id: given }) as Copy;
  const copy: Copy = { ...given };
  for (const name of keysRead(game, form, id ?? given.id)) {
    const value = name && copy[name] === undefined ? given[name] : undefined;
    if (value !== undefined) copy[name] = value;
  }
  return copy;
}
