// Finds the best choices in a worker, which the player can stop.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bestRequest, withBest } from "../model/best.js";
import type { BestAnswer } from "../model/optimise.js";
import type { Problem } from "../model/scores.js";
import { usePad } from "./context.js";
import { problemText } from "./prompts.js";

export function useBest(): { running: boolean; toggle: () => void } {
  const pad = usePad();
  const latest = useRef(pad);
  latest.current = pad;
  const [running, setRunning] = useState(false);
  // The search begins again if what it was asked changes under it.
  const request = running ? JSON.stringify(bestRequest(pad, pad.scores, pad.seat)) : undefined;
  useLayoutEffect(() => setRunning(false), [pad.sheet.id, pad.seat, pad.round, pad.locked]);

  useLayoutEffect(() => {
    if (!request) return undefined;
    const worker = new Worker(pad.parts.optimiser, { type: "module" });
    function end(message: string, undoable?: boolean): void {
      setRunning(false);
      pad.tell(message, undoable);
    }
    worker.onerror = () => end(pad.say("notLoaded"));
    worker.onmessage = ({ data }: MessageEvent<BestAnswer | Problem>) => {
      const now = latest.current;
      if (!("total" in data)) return end(problemText(now, data));
      const better = withBest(now, now.scores, now.seat, data);
      if (better) now.edit(() => better);
      end(now.say(better ? "bestMade" : "alreadyBest"), !!better);
    };
    worker.postMessage(JSON.parse(request));
    return () => worker.terminate();
  }, [request]);
  return { running, toggle: () => setRunning(!running) };
}
