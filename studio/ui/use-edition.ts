// Compiles the draft as it changes, one version at a time, and passes over those that come meanwhile.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Diagnostic } from "../../compiler/diagnostics/index.js";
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
  readonly errors: readonly Diagnostic[];
  readonly failure: string | undefined;
}

interface Done {
  readonly source?: object;
  readonly edition?: Edition | undefined;
  readonly errors?: readonly Diagnostic[];
  readonly failure?: string;
}

export function useEdition(draft: Draft): Compiled {
  const ending = useMemo(() => new AbortController(), []);
  const compiler = useMemo(() => connect<Compiler>("compiler", ending.signal), []);
  useLayoutEffect(() => () => ending.abort(), []);

  const { name, game } = draft;
  const files = draft.files.slice(0, -1);
  const source = useSame(files.flatMap(({ path, text, saved }) => [path, text ?? saved]));
  const [done, setDone] = useState<Done>({});
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => {
    if (isBusy || done.source === source) return undefined;
    async function compile(): Promise<void> {
      setBusy(true);
      try {
        const found = await compiler((api) => api.edition({ name, game, files }));
        setDone(Array.isArray(found) ? { source, edition: done.edition, errors: found } : { source, edition: found });
      } catch (error) {
        setDone({ source, edition: done.edition, failure: messageOf(error) });
      }
      setBusy(false);
    }
    const timer = setTimeout(() => void compile(), REST_MS);
    return () => clearTimeout(timer);
  }, [source, isBusy]);

  const state = done.source !== source ? "compiling" : (done.errors ?? done.failure) ? "mistaken" : "current";
  return { compiler, edition: done.edition, state, errors: done.errors ?? [], failure: done.failure };
}
