// Compiles the draft as it changes, one version at a time, and passes over those that come meanwhile.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../desk/desk.js";
import type { Draft } from "../model/draft.js";
import type { Edition } from "../preview/protocol.js";
import type { Compiler } from "../workers/compiler.js";
import { connect, type Call } from "../workers/start.js";
import { useSame } from "./parts.js";

/** Shorter than most gaps between two keys, so the pad follows as one types. */
const REST_MS = 60;

export interface Compiled {
  readonly compiler: Call<Compiler>;
  /** The last version without errors. */
  readonly edition: Edition | undefined;
  /** Of the text as it now stands. */
  readonly state: "compiling" | "current" | "mistaken";
  readonly failure: string | undefined;
}

export function useEdition(draft: Draft): Compiled {
  const ending = useMemo(() => new AbortController(), []);
  const compiler = useMemo(() => connect<Compiler>("compiler", ending.signal), []);
  useLayoutEffect(() => () => ending.abort(), []);

  const { name, game } = draft;
  const files = draft.files.slice(0, -1);
  const source = useSame(files.flatMap(({ path, text, saved }) => [path, text ?? saved]));
  const [done, setDone] = useState<{
    source?: object;
    edition?: Edition | undefined;
    isGood?: boolean;
    failure?: string;
  }>({});
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => {
    if (isBusy || done.source === source) return undefined;
    async function compile(): Promise<void> {
      setBusy(true);
      try {
        const edition = await compiler((api) => api.edition({ name, game, files }));
        setDone({ source, edition: edition ?? done.edition, isGood: !!edition });
      } catch (error) {
        setDone({ source, edition: done.edition, failure: messageOf(error) });
      }
      setBusy(false);
    }
    const timer = setTimeout(() => void compile(), REST_MS);
    return () => clearTimeout(timer);
  }, [source, isBusy]);

  const state = done.source !== source ? "compiling" : done.isGood ? "current" : "mistaken";
  return { compiler, edition: done.edition, state, failure: done.failure };
}
