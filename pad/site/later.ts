// A blank sheet needs little. The rest comes at the first touch or key: the other words, and a game's scorer and texts.
type Load = () => Promise<void>;

const waiting: Load[] = [];
let loading: Promise<unknown> | undefined;

export const isRestWanted = (): boolean => !!loading;

/** Loads it now if the rest has been wanted, and otherwise when it is. */
export async function withRest(load: Load): Promise<void> {
  if (loading) await load();
  else waiting.push(load);
}

export function loadRest(): Promise<unknown> {
  return (loading ??= Promise.all(waiting.map((load) => load())).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}
