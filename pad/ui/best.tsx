// Finds the best choices in a worker, which the player can stop.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bestRequest, hasChoices, withBest } from "../model/best.js";
import type { BestAnswer } from "../model/optimise.js";
import type { Problem } from "../model/scores.js";
import { withDeclined } from "../model/unentered.js";
import { usePad } from "./context.js";
import { Icon } from "./icon.js";
import { gapOf, problemText } from "./prompts.js";
import { follow } from "./warnings.js";

export function BestButton(): VNode | null {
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
      if (!("total" in data)) {
        // The choices cannot be weighed until a value is given, so the player is led there.
        const gap = data.code === "missing-value" ? gapOf(now, now.seat, now.round, data.subject) : undefined;
        if (gap?.lead) follow(now, gap.lead);
        return end(gap?.text ?? problemText(now, data));
      }
      const better = withBest(now, now.scores, now.seat, data);
      const chosen = withDeclined({ ...now, sheet: better ?? now.sheet }, now.seat);
      if (chosen !== now.sheet) now.edit(() => chosen);
      end(now.say(better ? "bestMade" : "alreadyBest"), !!better);
    };
    worker.postMessage(JSON.parse(request));
    return () => worker.terminate();
  }, [request]);

  if (!pad.may(pad.seat) || !pad.score.rows.some(hasChoices)) return null;
  return (
    <button class="button best" onClick={() => setRunning(!running)}>
      <Icon name={running ? "close" : "star"} />
      {pad.say(running ? "stop" : "best")}
    </button>
  );
}
