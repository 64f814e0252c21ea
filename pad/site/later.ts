// A blank sheet says little. The other words, and a game's other texts, come with the first part that loads apart.
type Load = () => Promise<void>;

const waiting: Load[] = [];
let loading: Promise<unknown> | undefined;

/** Loads it now if a part has been wanted, and otherwise when one is. */
export async function withParts(load: Load): Promise<void> {
  if (loading) await load();
  else waiting.push(load);
}

/** No part is shown before this is done. */
export function loadAllTexts(): Promise<unknown> {
  return (loading ??= Promise.all(waiting.map((load) => load())).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}
