// All of a position that no edit changes: its form, its boxes, the other seats and the earlier rounds.
import { fail, show } from "../error.js";
import { type Deck, deckOf } from "../model/deck.js";
import type { Game, Given, SeatState } from "../model/seat.js";
import { readHand } from "../reading/hand.js";
import { isRecord } from "../reading/keys.js";
import type { Form } from "../reading/plain.js";
import { readTable, seatsOf, type TableRules } from "../table/read.js";
import { checkEveryonePlays, copyProgress, isRounds, Progress, roundsOf } from "../table/rounds.js";
import { scoreSeats } from "../table/score.js";
import { SAFE_TOTAL } from "./sights.js";
import { copyToExtend, deepCopy, readable } from "./snapshot.js";

/** The edited seat's keys and its table's, or all of them in `own` for a lone hand. */
export interface Keys {
  readonly own: Record<string, unknown>;
  readonly shared: Record<string, unknown>;
}

/** What the rounds before the last have left. */
interface Earlier {
  readonly progress: Progress;
  /** The requirements that the edited seat broke in them. */
  readonly broken: readonly string[];
  readonly isSafe: boolean;
  /** The values that the last round gave to the inputs of the whole game. */
  readonly held: readonly unknown[];
}

export const isSafeTotal = (total: number): boolean => Math.abs(total) <= SAFE_TOTAL;

export class Frame {
  readonly game: Game;
  readonly rules: TableRules;
  /** The index of the edited seat, as written. */
  readonly place: number;
  readonly deck: Deck;
  /** The hands of the last table, unless it is a lone hand, and the rounds before it, if there are rounds. */
  readonly hands: readonly unknown[] | undefined;
  readonly rounds: readonly unknown[] | undefined;
  /** The cards, the zones and then the inputs that edits start from. They are the caller's, until they are taken. */
  private editable: readonly unknown[] | undefined;
  private readonly rest: Keys;
  private readonly isBareList: boolean;
  private played: Earlier | undefined = undefined;

  constructor(game: Game, rules: TableRules, input: unknown, place: unknown) {
    this.game = game;
    this.rules = rules;
    const rounds = rules.rounds && isRounds(input) ? roundsOf(input) : undefined;
    const table = rounds ? rounds.at(-1) : isRecord(input) && input.seats !== undefined ? input : undefined;
    const hands = rounds || table ? seatsOf(table) : [input];
    if (rounds) checkEveryonePlays(rounds);
    if (rounds) rules.rounds!.hold?.from(game, rounds);
    if (!Number.isInteger(place) || !((place as number) in hands))
      fail("seat-count", `There is no seat at index ${show(place)}.`, place, [], { min: 0, max: hands.length - 1 });
    const hand = hands[(this.place = (place as number) + 0)];
    if (rounds && hand === null) fail("seat-count", `The seat at index ${this.place} sits out the last round.`, place);

    this.isBareList = !isRecord(hand);
    const editable = (this.editable = Array<unknown>(1 + game.keys.length));
    if (!isRecord(hand)) editable[0] = hand;
    const own = isRecord(hand) ? split(game, hand, table ? "seat" : "hand", editable) : {};
    const shared = table ? split(game, table as Given, "table", editable) : own;
    if (table) shared["seats"] = hands.map((other, at) => (at === place ? null : deepCopy(game, other, "seat")));
    this.rest = { own, shared };
    this.hands = table ? (shared["seats"] as unknown[]) : undefined;
    this.rounds = rounds && deepCopy(game, rounds.slice(0, -1), "table");
    const boxesFrom = this.rounds?.length ? this.rounds[0] : shared;
    this.deck = deckOf(game, (boxesFrom as Given | null | undefined)?.boxes);
  }

  /** Can be called once. */
  takeEditable(): readonly unknown[] {
    const editable = this.editable!;
    this.editable = undefined;
    return editable;
  }

  /** Copies of the keys that stay, to which the caller adds those that are edited. */
  keys(): Keys {
    const own = copyToExtend(this.rest.own);
    return { own, shared: this.hands ? copyToExtend(this.rest.shared) : own };
  }

  /** The lone hand, or the last table. */
  last({ own, shared }: Keys): unknown {
    const hand = this.isBareList && Object.keys(own).length === 1 ? own["cards"] : own;
    if (this.hands) shared["seats"] = this.hands.map((other, at) => (at === this.place ? hand : other));
    return this.hands ? shared : hand;
  }

  whole(keys: Keys): unknown {
    return this.rounds ? { rounds: this.allRounds(keys) } : this.last(keys);
  }

  /** An input of the whole game that an edit has set changes in the earlier rounds that give it, too. */
  private allRounds(keys: Keys): unknown[] {
    let tables = this.rounds!;
    for (const name of this.rules.rounds!.hold?.names ?? []) {
      const value = keys.shared[name];
      const differs = (table: unknown): boolean =>
        isRecord(table) && table[name] !== undefined && table[name] !== value;
      if (value !== undefined)
        tables = tables.map((table) => (differs(table) ? { ...(table as Given), [name]: value } : table));
    }
    return [...tables, this.last(keys)];
  }

  /** As the last reading played them. */
  get earlier(): Earlier | undefined {
    return this.played;
  }

  /** They are played again only once an input of the whole game has changed. */
  private playEarlier(keys: Keys): Earlier {
    const held = this.rules.rounds!.hold?.names.map((name) => keys.shared[name]) ?? [];
    if (this.played?.held.every((value, i) => value === held[i])) return this.played;
    const tables = this.allRounds(keys);
    const progress = new Progress(this.game, this.rules, tables);
    const rounds = progress.play(tables.slice(0, -1), scoreSeats);
    const broken = rounds.flatMap((results) => results[this.place]?.broken ?? []);
    const numbers = [...progress.totals, ...rounds.flat().flatMap(({ total, tieBreaks }) => [total, ...tieBreaks])];
    return (this.played = { progress, broken, held, isSafe: numbers.every(isSafeTotal) });
  }

  /** Reads the lone hand into `alone`, or else the last table, and gives the edited seat. */
  read(keys: Keys, alone = this.game.seat): SeatState {
    if (!this.hands) return readHand(alone, keys.own);
    const table = this.last(keys);
    const { game, rules } = this;
    const earlier = this.rounds && this.playEarlier(keys);
    const { seats } = earlier ? copyProgress(earlier.progress).open(table) : readTable(game, rules, table);
    return seats.find(({ place }) => place === this.place)!;
  }
}

/** Puts what can be edited in `editable`, and gives a copy of the rest, but for a table's seats. */
function split(game: Game, given: Given, form: Form, editable: unknown[]): Record<string, unknown> {
  const { keys, sharedKeys } = game;
  const source = readable(game, given, form);
  let rest: Record<string, unknown> = {};
  for (const name in source) {
    const value = source[name];
    if (value === undefined || (form === "table" && name === "seats")) continue;
    let at = name === "cards" ? -1 : 0;
    while (at >= 0 && at < keys.length && keys[at]!.name !== name) at++;
    const belongs = at < keys.length && (form === "hand" || sharedKeys.includes(name) === (form === "table"));
    if (belongs) editable[at + 1] = value;
    else if (name === "boxes") rest["boxes"] = deepCopy(game, value, "entry");
    // Any key may be given, `__proto__` too.
    else rest = { ...rest, [name]: deepCopy(game, value, "entry") };
  }
  return rest;
}
