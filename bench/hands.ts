// The built games, and seeded hands and tables to time them on.
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parse } from "jsonc-parser";
import type { GameModule } from "../cli/games/load.js";
import { packagePath } from "../disk/package.js";
import { streamsOf } from "../search/random.js";
import type { AnyEntry, AnyFullHand, AnyHand, AnyTable } from "../runtime/api.js";
import type { CardInfo } from "../runtime/display.js";
import { compare, duration, timeOf, type Figure } from "./measure.js";

export interface Deal {
  readonly size: number;
  readonly boxes?: readonly string[];
  /** How many cards each zone gets. */
  readonly zones?: Readonly<Record<string, number>>;
  readonly seats?: number;
}

export const GAMES = {
  "fantasy-realms": {
    small: { size: 3, seats: 2 },
    large: {
      size: 8,
      seats: 6,
      boxes: ["base", "cursed_hoard", "cursed_items"],
      zones: { discard: 10, cursed_items: 3 },
    },
  },
  everdell: { small: { size: 4, seats: 2 }, large: { size: 17, seats: 4, zones: { events: 3 } } },
  faraway: { small: { size: 2, seats: 2 }, large: { size: 8, seats: 6, zones: { sanctuaries: 5 } } },
  "sushi-go": { small: { size: 5, seats: 2 }, large: { size: 21, seats: 5 } },
} satisfies Record<string, Record<"small" | "large", Deal>>;

export const settings = { seed: 1 };

export const builtPath = (game: string): string => packagePath("dist", "generated", game, "index.js");
export const sourcePath = (game: string): string => packagePath("games", game, "game.json");
export const readGame = (game: string): unknown => parse(readFileSync(sourcePath(game), "utf8"));

/** A module's exports are plain functions, which can be passed around. */
export type BuiltGame = { readonly [Name in keyof GameModule]: OmitThisParameter<GameModule[Name]> };

export const loadBuilt = async (game: string): Promise<BuiltGame> =>
  (await import(pathToFileURL(builtPath(game)).href)) as GameModule;

/** A file of the outside material, where that lies beside the project. */
export function sharedFile(path: string): string | undefined {
  const file = packagePath("..", "shared", path);
  return existsSync(file) ? file : undefined;
}

/** As a server or a saved game would give it: no string is the module's own. */
export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export class Dealer {
  private readonly module: GameModule;
  private readonly deal: Deal;
  private readonly random: () => number;
  private readonly deck: readonly CardInfo[];
  private pile: CardInfo[] = [];

  constructor(module: GameModule, deal: Deal) {
    const streams = streamsOf(settings.seed);
    streams.open(0);
    this.module = module;
    this.deal = deal;
    this.random = streams.next;
    const copiesOf = (card: CardInfo): number => card.copies ?? (card.unique ? 1 : 10);
    this.deck = module.cardsInPlay(deal.boxes).flatMap((card) => Array.from({ length: copiesOf(card) }, () => card));
  }

  private between(min: number, max: number): number {
    return min + Math.floor(this.random() * (max - min + 1));
  }

  private pick<T>(items: readonly T[] = []): T | undefined {
    return items[this.between(0, items.length - 1)];
  }

  private entryOf({ id, inputs, counts }: CardInfo): string | AnyEntry {
    const keys = inputs.map(({ name, type, min, max }): [string, unknown] => {
      const value = this.between(min, max);
      return [name, type === "boolean" ? value === 1 : value];
    });
    if (counts.length > 0)
      keys.push(["counts", Object.fromEntries(counts.map(({ name }) => [name, this.between(0, 6)]))]);
    return keys.length > 0 ? { id, ...Object.fromEntries(keys) } : id;
  }

  private draw(zone: string, count: number): (string | AnyEntry)[] {
    const drawn: CardInfo[] = [];
    for (let tries = 0; drawn.length < count; tries++) {
      if (tries > 1e5) throw new Error(`The deck has too few cards for ${zone}.`);
      const place = this.between(0, this.pile.length - 1);
      const card = this.pile[place];
      if (card?.zones.includes(zone) && !(card.unique && drawn.includes(card)))
        drawn.push(...this.pile.splice(place, 1));
    }
    return drawn.map((card) => this.entryOf(card));
  }

  private zones(shared: boolean): Record<string, unknown> {
    const { zones = {} } = this.deal;
    const wanted = this.module.game.zones.filter((zone) => zone.shared === shared && zone.name in zones);
    return Object.fromEntries(wanted.map(({ name }) => [name, this.draw(name, zones[name] ?? 0)]));
  }

  private seat(): AnyFullHand {
    return { cards: this.draw("cards", this.deal.size), ...this.zones(false) };
  }

  /** Shuffles, and gives what a table's seats share. */
  private start(deck: readonly CardInfo[]): Record<string, unknown> {
    const { boxes, seats = 2 } = this.deal;
    this.pile = [...deck];
    const counted = boxes ? this.module.game.inputs.filter(({ fromSeats }) => fromSeats) : [];
    return {
      ...(boxes && { boxes }),
      ...this.zones(true),
      ...Object.fromEntries(counted.map(({ name }) => [name, seats])),
    };
  }

  hands(count: number): AnyFullHand[] {
    const deck = this.deck.filter(({ needs }) => !needs.table);
    return Array.from({ length: count }, () => ({ ...this.start(deck), ...this.seat() }));
  }

  tables(count: number): AnyTable[] {
    const seats = (): AnyFullHand[] => Array.from({ length: this.deal.seats ?? 2 }, () => this.seat());
    return Array.from({ length: count }, () => ({ ...this.start(this.deck), seats: seats() }));
  }

  /** The hand with its choices made at random. One that a later choice would spoil is left open. */
  withChoices(hand: AnyFullHand): AnyFullHand {
    const idAt = (name: string | number): string => (typeof name === "string" ? name : idOf(hand.cards[name] ?? ""));
    return hand.cards.reduce<AnyFullHand>((before, entry, index) => {
      const { copy, convert, clear, protect } = this.module.options(before, index);
      const [copied, converted, cleared, guarded] = [copy, convert, clear, protect].map((choice) =>
        this.pick(choice?.cards),
      );
      const choices = {
        ...(copied !== undefined && { copy: idAt(copied) }),
        ...(converted !== undefined && { convert: { card: converted, types: [this.pick(convert?.types) ?? ""] } }),
        ...(cleared !== undefined && { clear: [cleared] }),
        ...(guarded !== undefined && { protect: [guarded] }),
      };
      if (Object.keys(choices).length === 0) return before;
      const after = { ...before, cards: before.cards.with(index, { id: idOf(entry), ...choices }) };
      try {
        this.module.score(after);
        return after;
      } catch {
        return before;
      }
    }, hand);
  }
}

export const idOf = (entry: string | AnyEntry): string => (typeof entry === "string" ? entry : entry.id);

/** The ids in a hand or table that score: `cards`, and the zones named. */
export function idsIn(played: AnyHand | AnyTable, zones: readonly string[] = []): string[] {
  if (Array.isArray(played)) return (played as (string | AnyEntry)[]).map(idOf);
  const lists = played as Record<string, AnyHand | undefined>;
  if ("seats" in played) return (played as AnyTable).seats.flatMap((seat) => idsIn(seat, zones));
  return ["cards", ...zones].flatMap((zone) => idsIn(lists[zone] ?? []));
}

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

/** Seven base cards of Fantasy Realms as bare ids: the hands on which the headline figures are taken. */
export function baseHands(module: GameModule, count: number): string[][] {
  return new Dealer(module, { size: 7 }).hands(count).map((hand) => idsIn(hand));
}
