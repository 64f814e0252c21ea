// The list functions that are more than a line, for working out an expression at compile time.

export function runLengths(numbers: readonly number[]): number[] {
  const copies = new Map<number, number>();
  for (const number of numbers) copies.set(number, (copies.get(number) ?? 0) + 1);
  const lengths: number[] = [];
  for (const [start, count] of copies) {
    for (let layer = copies.get(start - 1) ?? 0; layer < count; layer++) {
      let length = 1;
      while ((copies.get(start + length) ?? 0) > layer) length++;
      lengths.push(length);
    }
  }
  return lengths.sort((a, b) => b - a);
}

/** The items that share a key, in the order of their first items. A null key is in no group. */
export function groupsOf<Item>(items: readonly Item[], keys: readonly unknown[]): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const [index, item] of items.entries()) {
    const key = keys[index];
    if (key !== null) groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

/** For each item, a number that it shares with all those that it is linked to, either way round or through others. */
export function componentsOf(links: readonly (readonly unknown[])[]): number[] {
  let keys = [...links.keys()];
  for (const [a, row] of links.entries())
    for (const [b, isLinked] of row.entries()) {
      const [kept, joined] = [keys[a]!, keys[b]];
      if (isLinked && kept !== joined) keys = keys.map((key) => (key === joined ? kept : key));
    }
  return keys;
}

/** The most tests that can each be given a different item. A row says which items pass one test. */
export function mostMatched(passed: readonly (readonly unknown[])[]): number {
  const owners = new Map<number, readonly unknown[]>();
  const give = (row: readonly unknown[], tried: Set<number>): boolean =>
    row.some((passes, item) => {
      if (!passes || tried.has(item)) return false;
      const owner = owners.get(item);
      tried.add(item);
      if (owner && !give(owner, tried)) return false;
      owners.set(item, row);
      return true;
    });
  return passed.filter((row) => give(row, new Set())).length;
}
