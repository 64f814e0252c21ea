// A sheet's edits share all that they leave alone, so what was worked out for an unchanged part can be used again.

export type Memo<T> = (part: object, others: readonly unknown[], make: () => T) => T;

/** Keeps the last result for each part, for as long as the others that it depends on stay the same. */
export function memo<T>(): Memo<T> {
  const known = new WeakMap<object, { others: readonly unknown[]; result: T }>();
  return (part, others, make) => {
    let last = known.get(part);
    if (!last?.others.every((other, i) => other === others[i])) known.set(part, (last = { others, result: make() }));
    return last.result;
  };
}
