// The unit of speed. A floor is the time to look the ids of a hand or table up in a Map.
import type { AnyEntry } from "../runtime/api.js";
import type { GameInfo } from "../runtime/display.js";
import { compare, duration, timeOf, type Figure } from "./measure.js";

export const idOf = (entry: string | AnyEntry): string => (typeof entry === "string" ? entry : entry.id);

/** The ids that score in a hand, a table or rounds: `cards`, what is attached to them, and the scoring zones. */
export function idsIn(played: unknown, game: GameInfo): string[] {
  if (typeof played === "string") return [played];
  if (Array.isArray(played)) return played.flatMap((item) => idsIn(item, game));
  if (!played) return [];
  const lists = [...game.slots, ...game.zones.filter(({ scoring }) => scoring)].map(({ name }) => name);
  return ["id", "rounds", "seats", "cards", ...lists].flatMap((key) => idsIn((played as AnyEntry)[key], game));
}

/** As a server or a saved game would give it: no string is the module's own. */
export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** One floor for each list: looking each id up in a Map and adding a number. Ratios to it hold across machines. */
export function floorOf(idLists: readonly (readonly string[])[]): () => number {
  // Keys of an object are interned, as literals in a program are.
  const ids = Object.keys(Object.fromEntries(idLists.flat().map((id) => [id, 0])));
  const interned = new Map(ids.map((id) => [id, id]));
  const points = new Map(ids.map((id, i) => [id, i]));
  const lists = idLists.map((list) => list.map((id) => interned.get(id) ?? id));
  return () => {
    let sum = 0;
    for (const list of lists) for (let i = 0; i < list.length; i++) sum += points.get(list[i] as string) as number;
    return sum;
  };
}

/** Calls `call` on every item. It is one loop for all rows, so that no row's call is inlined into it. */
export function each<T>(items: readonly T[], call: (item: T) => unknown): () => unknown {
  return () => {
    let last;
    for (const item of items) last = call(item);
    return last;
  };
}

/** `run` goes once through the hands whose ids are given. */
export async function inFloors(run: () => unknown, idLists: readonly (readonly string[])[]): Promise<Figure> {
  const floor = floorOf(idLists);
  await timeOf(run, { time: 300 });
  const { ratio, ours } = await compare(
    () => timeOf(run),
    () => timeOf(floor),
  );
  return { value: ratio, note: `${duration(ours / idLists.length)} each` };
}

/** The mean cost of a call on each of these hands or tables, read from JSON. */
export function callInFloors<T>(game: GameInfo, dealt: readonly T[], call: (played: T) => unknown): Promise<Figure> {
  return inFloors(
    each(throughJson(dealt), call),
    dealt.map((played) => idsIn(played, game)),
  );
}
