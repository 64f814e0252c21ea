/** The most lists from each of which an item can be taken, and no item twice. Tries every way. */
export function mostThatDiffer<T>([first, ...rest]: T[][], taken: T[] = []): number {
  if (!first) return 0;
  let most = 0;
  for (const item of first)
    if (most <= rest.length && !taken.includes(item)) most = Math.max(most, 1 + mostThatDiffer(rest, [...taken, item]));
  return most >= rest.length ? most : Math.max(most, mostThatDiffer(rest, taken));
}

/** The same for more lists than can be tried in every way: each takes a free item, or one whose holder can take another. */
export function mostBySwapping<T>(lists: T[][]): number {
  const holders = new Map<T, T[]>();
  const takes = (list: T[], asked: Set<T>): boolean =>
    list.some((item) => {
      if (asked.has(item)) return false;
      const holder = holders.get(item);
      asked.add(item);
      return (!holder || takes(holder, asked)) && Boolean(holders.set(item, list));
    });
  return lists.filter((list) => takes(list, new Set())).length;
}

export const canAllDiffer = <T>(lists: T[][]): boolean => mostThatDiffer(lists) === lists.length;

/** Every choice of `min` to `max` items, in dictionary order of their indexes. */
export function subsets<T>(items: T[], min: number, max = min): T[][] {
  if (max < 0) return [];
  const longer = items.flatMap((item, i) =>
    subsets(items.slice(i + 1), min - 1, max - 1).map((rest) => [item, ...rest]),
  );
  return min <= 0 ? [[], ...longer] : longer;
}

/** The groups of items that are joined, directly or through others. Every pair is tested, both ways round. */
export function connected<T>(items: T[], linked: (a: T, b: T) => boolean): T[][] {
  let labels = [...items.keys()];
  for (const [i, a] of items.entries())
    for (const [j, b] of items.entries()) {
      const [from, to] = [labels[i], labels[j] ?? j];
      if (i !== j && linked(a, b) && from !== to) labels = labels.map((label) => (label === from ? to : label));
    }
  return [...new Set(labels)].map((label) => items.filter((_, i) => labels[i] === label));
}
