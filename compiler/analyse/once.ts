/** Keeps a function's result for each game, as several stages ask for the same analysis. */
export function once<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, { readonly result: Result }>();
  return (key) => {
    const kept = results.get(key) ?? { result: work(key) };
    results.set(key, kept);
    return kept.result;
  };
}
