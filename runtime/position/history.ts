// The changes that have been made to a position. Each points to the one before it, so clones share their past.

/** In place of a zone: the change is of the input with that index. */
export const OF_INPUT = -1;

/** One piece that came, went or was replaced, or one input that was set. It also stands for the state after it. */
export interface Alteration {
  readonly zone: number;
  readonly index: number;
  readonly before: unknown;
  readonly after: unknown;
  /** The bits of the sights that it can change. */
  readonly stirs: number;
  /** The layout's `span` before it, and whether it is the first change of its edit. */
  readonly span: number;
  readonly opensEdit: boolean;
  /** How many changes lead to it. The state that a position starts in has none, and no `previous`. */
  readonly depth: number;
  readonly previous: Alteration | undefined;
}

export function newHistory(): Alteration {
  const none = undefined;
  return { zone: 0, index: 0, before: none, after: none, stirs: 0, span: 0, opensEdit: true, depth: 0, previous: none };
}

/** The change, had it brought something else. */
export function bringing(change: Alteration, after: unknown): Alteration {
  const { zone, index, before, stirs, span, opensEdit, depth, previous } = change;
  return { zone, index, before, after, stirs, span, opensEdit, depth, previous };
}

/** The latest state that led to both. They must be of one history. */
export function forkOf(one: Alteration, other: Alteration): Alteration {
  while (one !== other) {
    if (one.depth > other.depth) one = one.previous!;
    else other = other.previous!;
  }
  return one;
}

/** What the changes on the way from one state to the other stir. */
export function stirsBetween(one: Alteration, other: Alteration): number {
  let stirs = 0;
  while (one !== other) {
    const later = one.depth > other.depth ? one : other;
    stirs |= later.stirs;
    if (later === one) one = one.previous!;
    else other = other.previous!;
  }
  return stirs;
}

/** Puts an item in, or without one takes an item out. Unlike `splice`, it makes no array. */
export function spliceOne<Item>(items: Item[], index: number, come: Item | undefined): void {
  if (come === undefined) {
    for (let i = index + 1; i < items.length; i++) items[i - 1] = items[i]!;
    items.pop();
  } else {
    for (let i = items.push(come) - 1; i > index; i--) items[i] = items[i - 1]!;
    items[index] = come;
  }
}
