// Each card's gain, from a worker that starts only once the player asks for gains.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { gainsRequest, spansOf, type Span, type Trial } from "../../model/gains.js";
import type { Gain } from "../../model/optimise.js";
import type { Problem } from "../../model/scores.js";
import { usePad } from "../context.js";
import { useToggle } from "./toggle.js";

export interface Gains {
  readonly wanted: boolean;
  readonly toggle: () => void;
  /** Only ever for the sheet as it now stands. */
  readonly spans: ReadonlyMap<string, Span> | undefined;
}

/** `changes` are all that the trials depend on, besides the scores. */
export function useGains(trials: () => readonly Trial[], changes: readonly unknown[], onFailure: () => void): Gains {
  const pad = usePad();
  const [wanted, toggle] = useToggle("gains");
  const moment = useMemo(() => ({}), [pad.scores, pad.seat, pad.round, ...changes]);
  const [found, setFound] = useState<{ moment: object; spans: Map<string, Span> }>();
  // The worker answers in the order in which it was asked.
  const helper = useRef<{ worker: Worker; waiting: ((gains: readonly Gain[]) => void)[] } | undefined>(undefined);

  useEffect(() => {
    if (!wanted) return undefined;
    const worker = new Worker(pad.parts.optimiser, { type: "module" });
    const { waiting } = (helper.current = { worker, waiting: [] } as NonNullable<typeof helper.current>);
    worker.onmessage = ({ data }: MessageEvent<Gain[] | Problem>) => waiting.shift()?.(Array.isArray(data) ? data : []);
    worker.onerror = () => [toggle(), onFailure()];
    return () => worker.terminate();
  }, [wanted]);

  useEffect(() => {
    const request = wanted && gainsRequest(pad, pad.scores, pad.seat, trials());
    if (!request) return;
    helper.current?.waiting.push((gains) => setFound({ moment, spans: spansOf(request, gains) }));
    helper.current?.worker.postMessage(request);
  }, [wanted, moment]);

  return {
    wanted,
    toggle,
    spans: wanted && found?.moment === moment ? found.spans : undefined,
  };
}
