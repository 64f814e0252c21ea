// What a search knows of the requirements before it starts. They see only how many cards of each class a hand holds,
// so each such mix is judged once, and the hands of an illegal one are never walked, counted or dealt.

export interface Supply {
  /** Its `cardIndex`. */
  readonly card: number;
  /** How many every hand holds already, and how many more it may take. */
  readonly held: number;
  readonly spare: number;
}

/** Mixes of up to `picks` cards, numbered from the empty one so that none comes before a smaller. Plain data. */
export interface Mixes {
  readonly classes: number;
  /** The class of each supply. */
  readonly classOf: readonly number[];
  /** At `mix * classes + class`: that mix with one more card of that class, or -1. */
  readonly next: readonly number[];
  readonly sizes: readonly number[];
  /** Whether it is a whole hand that may be legal. */
  readonly open: readonly boolean[];
  /** Whether every hand of an open mix is legal. If not, each must be checked. */
  readonly decided: boolean;
}

/** For a search that checks each hand, or need check none: a mix is then just a number of cards. */
export function bySizeAlone(supplies: readonly Supply[], picks: number, decided: boolean): Mixes {
  const sizes = Array.from({ length: picks + 1 }, (_, size) => size);
  const next = sizes.map((size) => (size < picks ? size + 1 : -1));
  return {
    classes: 1,
    classOf: supplies.map(() => 0),
    next,
    sizes,
    open: sizes.map((size) => size === picks),
    decided,
  };
}

const MAX_MIXES = 20_000;

/**
 * `labels` has the game's class for each supply, and `isLegal` judges the cards that a hand adds. Undefined if there
 * are more mixes than `room`.
 */
export function judgeMixes(
  supplies: readonly Supply[],
  labels: readonly number[],
  picks: number,
  room: number,
  isLegal: (added: readonly number[]) => boolean,
): Mixes | undefined {
  const distinct = [...new Set(labels)];
  const classOf = labels.map((label) => distinct.indexOf(label));
  // The first cards of a class stand for any.
  const examples = distinct.map((): number[] => []);
  supplies.forEach(({ card, spare }, i) =>
    examples[classOf[i]!]!.push(...Array<number>(Math.min(spare, picks)).fill(card)),
  );

  /** Each mix as its classes, in rising order. */
  const mixes: number[][] = [[]];
  const numbers = new Map<string, number>();
  const next: number[] = [];
  for (const mix of mixes) {
    for (const [added, cards] of examples.entries()) {
      if (mix.length === picks || mix.filter((each) => each === added).length === cards.length) {
        next.push(-1);
        continue;
      }
      const larger = [...mix, added].sort((a, b) => a - b);
      if (!numbers.has(String(larger))) numbers.set(String(larger), mixes.push(larger) - 1);
      next.push(numbers.get(String(larger))!);
    }
    if (mixes.length > Math.min(room, MAX_MIXES) || next.length > 50 * MAX_MIXES) return undefined;
  }

  const handOf = (mix: readonly number[]) => mix.map((each, i) => examples[each]![i - mix.indexOf(each)]!);
  const open = mixes.map((mix) => mix.length === picks && isLegal(handOf(mix)));
  if (mixes.every((mix, i) => open[i] || mix.length < picks)) return bySizeAlone(supplies, picks, true);
  return { classes: distinct.length, classOf, next, sizes: mixes.map((mix) => mix.length), open, decided: true };
}
