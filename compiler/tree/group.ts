// Grouping and counting. Node 20 has no `Map.groupBy`.

/** The values of each key, in order. */
export function grouped<Key, Value>(pairs: Iterable<readonly [Key, Value]>): Map<Key, [Value, ...Value[]]> {
  const groups = new Map<Key, [Value, ...Value[]]>();
  for (const [key, value] of pairs) if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  return groups;
}

/** How often each key comes. */
export function counted<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
