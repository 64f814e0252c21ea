// Gathers the checker's notes into one for each place.
import type { Program } from "acorn";
import type { PathSite } from "../diagnostics/finding.js";
import type { Path } from "../diagnostics/index.js";
import { LimitReached } from "../lower/expression/cost.js";
import type { Mention, Name, NameKind, Notes, Source } from "../lower/notes.js";
import type { Place } from "../lower/problems.js";
import { describeMany } from "../lower/vocabulary.js";
import type { Type } from "../tree/expression.js";
import { guess, mend } from "./recovery.js";

/** Texts that can be compared with one another. To rename one is to rename it in all of them. */
export interface Circle {
  /** The fields and inputs among their sources. */
  readonly holders: Set<string>;
}

export interface Note extends Omit<Mention, "type" | "source" | "declaredAt"> {
  readonly site: PathSite;
  /** In words. A def may have another at each use. */
  readonly types: readonly string[];
  /** Only of a text. */
  readonly circle?: Circle | undefined;
  /** For a `const` or a parameter: the same for all its places in this game, and for no others. */
  readonly binding?: string | undefined;
}

interface Entry {
  readonly at: Place;
  mention: Mention;
  readonly types: string[];
  offers: Mention["offers"];
  source: Source | undefined;
  quoted: Mention["quoted"];
}

/** What is noted later at one place replaces what ranks below it. A literal may turn out to name a field, say. */
const RANKS: Partial<Record<NameKind, number>> = {
  unknown: 0,
  text: 1,
  global: 1,
  member: 1,
  def: 3,
  const: 3,
  parameter: 3,
};
const rankOf = ({ kind }: Name): number => RANKS[kind] ?? 2;

/** The checker's own limit on a game does not count what is read `later`. */
const MOST_NOTED = 2_000_000;

export const typeInWords = (type: Type): string =>
  type.kind === "list" ? `list of ${describeMany(type.of)}` : type.kind;

const keyOf = (path: Path): string => path.join("\0");

export class Notebook implements Notes {
  readonly expressions = new Map<string, { readonly path: Path; readonly text: string }>();
  readonly mend = mend;
  readonly #guesses = new Map<string, Program | undefined>();
  /** By path, and then by offset. A key has -1, and a whole value -2. */
  readonly #entries = new Map<string, Map<number, Entry>>();
  #last: { path: Path; entries: Map<number, Entry> } | undefined;
  readonly #leaders = new Map<Source, Source>();
  readonly #waiting: (() => void)[] = [];
  readonly #only: readonly string[] | undefined;
  #count = 0;

  constructor(only?: readonly string[]) {
    this.#only = only;
  }

  add(at: Place, mention: Mention): void {
    // A syntax error may leave a name out.
    if (at.span && at.span.start === at.span.end) return;
    this.#count++;
    if (this.#only && !this.#only.includes(mention.name)) return;
    const entries = this.#entriesAt(at.path);
    const offset = at.span?.start ?? (at.onKey ? -1 : -2);
    const { type, source, offers, quoted } = mention;
    const entry = entries.get(offset) ?? { at, mention, types: [], offers, source, quoted };
    entries.set(offset, entry);
    const known = entry.mention;
    if (rankOf(mention) > rankOf(known)) entry.mention = mention;
    else if (mention.example && !known.example) entry.mention = { ...known, example: mention.example };
    const words = type && typeInWords(type);
    if (words && !entry.types.includes(words)) entry.types.push(words);
    if (source !== undefined) this.meet([source, (entry.source ??= source)]);
    entry.offers = offers ?? entry.offers;
    entry.quoted ??= quoted;
  }

  meet(sources: readonly Source[]): void {
    let first: Source | undefined;
    for (const source of sources) {
      const leader = this.#leaderOf(source);
      if (leader !== (first ??= leader)) this.#leaders.set(leader, first);
    }
  }

  expression(path: Path, text: string): void {
    this.expressions.set(keyOf(path), { path, text });
  }

  later(read: () => void): undefined {
    this.#waiting.push(read);
  }

  guess(text: string): Program | undefined {
    if (!this.#guesses.has(text)) this.#guesses.set(text, guess(text));
    return this.#guesses.get(text);
  }

  /** Reading one part may leave more for later, which this loop then comes to. */
  readTheRest(): void {
    for (const read of this.#waiting) {
      try {
        if (this.#count < MOST_NOTED) read();
      } catch (error) {
        if (!(error instanceof LimitReached)) throw error;
      }
    }
  }

  /** Gives the circle of any source. Call it once all have met. */
  circles(): (source: Source) => Circle {
    const circles = new Map<Source, Circle>();
    const circleOf = (source: Source): Circle => {
      const leader = this.#leaderOf(source);
      const circle = circles.get(leader) ?? { holders: new Set() };
      circles.set(leader, circle);
      if (typeof source === "string") circle.holders.add(source);
      return circle;
    };
    for (const [source, leader] of this.#leaders) [source, leader].forEach(circleOf);
    return circleOf;
  }

  notes(siteOf: (at: Place) => PathSite, circleOf: (source: Source) => Circle): Note[] {
    const notes: Note[] = [];
    for (const [key, entries] of this.#entries) {
      for (const { at, mention, types, offers, source, quoted } of entries.values()) {
        const { kind, name, help, example, declares, declaredAt } = mention;
        const span = at.span && quoted ? { start: at.span.start + 1, end: at.span.end - +quoted.isClosed } : at.span;
        const site = siteOf(span === at.span ? at : { path: at.path, span });
        const circle = kind === "text" && source !== undefined ? circleOf(source) : undefined;
        const binding = declaredAt && `${key}\0${declaredAt.start}`;
        notes.push({ kind, name, help, example, declares, site, types, circle, binding, offers, quoted });
      }
    }
    return notes;
  }

  /** The notes on one expression come in a row. */
  #entriesAt(path: Path): Map<number, Entry> {
    if (this.#last?.path === path) return this.#last.entries;
    const key = keyOf(path);
    const entries = this.#entries.get(key) ?? new Map<number, Entry>();
    this.#entries.set(key, entries);
    this.#last = { path, entries };
    return entries;
  }

  #leaderOf(source: Source): Source {
    let leader = source;
    while (this.#leaders.has(leader)) leader = this.#leaders.get(leader)!;
    if (leader !== source) this.#leaders.set(source, leader);
    return leader;
  }
}
