// What in a game no example has made act. The game is compiled with probes and without the optimiser, so that each
// part runs just where the rule as written reaches it.
import type { AnyHand, AnyTable, CardPlace, Explanation, Scorer } from "../../runtime/api.js";
import type { Card as HeldCard } from "../../runtime/model/card.js";
import type { SeatState } from "../../runtime/model/seat.js";
import { isRecord } from "../../runtime/reading/keys.js";
import { filesOf, type Checked } from "../check/index.js";
import { compileChecked, type CompileOptions, type OutputFile } from "../compile.js";
import type { Place } from "../diagnostics/index.js";
import { placerOf } from "../check/places.js";
import { inLine } from "../lower/def-lines.js";
import { PASSES } from "../passes/index.js";
import { type Given, type Listener, listening, type Play, playOf, type Probes } from "./probes.js";
import { type Part, type Watched, watched, type WatchedRule } from "./watched.js";

export interface CoverageModule extends Pick<Scorer, "explain" | "explainTable"> {
  readonly probes: Probes;
}

export interface Missed extends Pick<Part, "kind" | "id" | "says"> {
  readonly place: Place;
}

/** For one card's blank or clear rule at one seat: the indexes of the cards that it matched. */
interface Matches {
  readonly rule: WatchedRule;
  readonly round: number;
  readonly seat: number;
  readonly self: number;
  readonly cards: Set<number>;
}

/** A match alone is not enough: the card may be protected, or have no penalty to clear. */
function hasActed({ rule, self, cards: matched }: Matches, { cards }: Explanation): boolean {
  const names = (places: readonly CardPlace[], card: number): boolean => places.some(({ index }) => index === card);
  const some = (test: (card: number) => boolean): boolean => [...matched].some(test);
  const { blankedBy } = cards[self]!;
  if (!("strategy" in rule)) {
    if (rule.word === undefined) return some((card) => names(cards[card]!.clearedBy, self));
    return some((card) => cards[card]!.struck.some(({ word, by }) => word === rule.word && by.index === self));
  }
  if (rule.strategy === "otherCards") return some((card) => names(cards[card]!.blankedBy, self));
  if (!names(blankedBy, self)) return false;
  if (rule.strategy === "myselfWith") return some((card) => names(blankedBy, card));
  return !some((card) => rule.first || rule.late || !cards[card]!.blanked);
}

const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export class Coverage {
  private readonly checked: Checked;
  private readonly watched: Watched;
  private readonly acted = new Set<Part>();
  /** The cards that were held, but blanked. */
  private readonly blanked = new Set<Part>();

  constructor(checked: Checked) {
    this.checked = checked;
    this.watched = watched(checked);
  }

  /** The files of the module for `add`. */
  compile(options: Pick<CompileOptions, "emit" | "runtimeImport"> = {}): Promise<OutputFile[]> {
    return compileChecked(this.checked.game, {
      ...options,
      probed: { game: this.watched.game },
      without: Object.keys(PASSES),
      only: ["explain", "explainTable", "probes"],
      declarations: false,
      format: false,
    });
  }

  /** Notes what acts in a hand, a table or rounds. If the module refuses them, it notes nothing and throws. */
  add(module: CoverageModule, given: Given): void {
    const play = playOf(given, !!this.checked.game.rounds);
    const acted = new Set<Part>();
    const matches = new Map<string, Matches>();
    const listener: Listener = (id, value, ...more) => {
      const { rule, actedBy } = this.watched.probes[id]!;
      if (!rule) {
        for (const part of actedBy(value, more)) acted.add(part);
        return value;
      }
      const [card, { position: self }, seat] = more as [HeldCard, HeldCard, SeatState];
      const at = { round: play.roundOf(seat), seat: seat.place, self };
      const key = [id, at.round, at.seat, self].join();
      if (!matches.has(key)) matches.set(key, { ...at, rule, cards: new Set() });
      if (value) matches.get(key)!.cards.add(card.position);
      return value;
    };
    const rounds = listening(module.probes, listener, (): (readonly Explanation[])[] => {
      if (!play.isTable) return [[module.explain(play.given as AnyHand)]];
      const explained = module.explainTable(play.given as AnyTable);
      return ("rounds" in explained ? (explained.rounds as (typeof explained)[]) : [explained]).map(
        ({ seats }) => seats,
      );
    });
    for (const one of matches.values()) if (hasActed(one, rounds[one.round]![one.seat]!)) acted.add(one.rule.part);
    for (const part of acted) this.acted.add(part);
    this.addCards(play, rounds.flat());
    for (const name of rounds.flat().flatMap(({ broken }) => broken))
      this.acted.add(this.watched.requirements.get(name)!);
  }

  private addCards({ tables }: Play, seats: readonly Explanation[]): void {
    const { game } = this.checked;
    const boxes = listOf(tables[0]!.boxes ?? game.boxes.slice(0, 1));
    // A later box replaces the card of an earlier one.
    const inPlay = game.cards.filter(({ box }) => boxes.includes(game.boxes[box]));
    const parts = new Map<unknown, Part>(inPlay.map(({ id, index }) => [id, this.watched.cards[index]!]));
    for (const { id, blanked } of seats.flatMap(({ cards }) => cards))
      (blanked ? this.blanked : this.acted).add(parts.get(id)!);
    // An explanation leaves out the zones that do not score.
    const holders = tables.flatMap((table) => [table, ...table.seats]).filter(isRecord);
    for (const { name } of game.zones)
      for (const entry of holders.flatMap((holder) => listOf(holder[name])))
        this.acted.add(parts.get(String(isRecord(entry) ? entry.id : entry).normalize())!);
  }

  /** Every part that can act. */
  get parts(): readonly Part[] {
    return this.watched.parts;
  }

  /** In the order of the files. */
  missed(): Missed[] {
    const { game, origin, source } = this.checked;
    const parts = this.parts.filter((part) => !this.acted.has(part));
    const sites = parts.map(({ at }) => inLine(at, game.file)).map(({ path, span }) => ({ ...origin(path), span }));
    const { place } = placerOf(sites.map((site) => ({ site })));
    const missed = parts.map((part, i) => {
      const says = this.blanked.has(part) ? "is always blanked" : part.says;
      return { kind: part.kind, id: part.id, says, place: place(sites[i]!) };
    });
    const files = filesOf(source).map(({ path }) => path);
    const rank = ({ file }: Place): number => files.indexOf(file);
    return missed.sort(({ place: a }, { place: b }) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
  }
}
