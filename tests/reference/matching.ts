/** Whether one item can be taken from each list, and no item twice. Tries every way. */
export function canAllDiffer<T>([first, ...rest]: T[][], taken: T[] = []): boolean {
  return !first || first.some((item) => !taken.includes(item) && canAllDiffer(rest, [...taken, item]));
}
