// The frame that holds the pad, and which version of the game it shows.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FromFrame, PadTable, Stored, ToFrame } from "../preview/protocol.js";
import type { Compiled } from "./use-edition.js";

interface PreviewProps {
  readonly compiled: Compiled;
  readonly stored: Stored;
  readonly onTable: (table: PadTable, stored: Stored) => void;
}

/** Without `allow-same-origin`, which is what keeps it from the saved games of a pad on this origin. */
const SANDBOX = "allow-scripts allow-forms allow-downloads";

function statusOf(state: Compiled["state"], hasGame: boolean): string {
  if (state === "current") return "Up to date with your files";
  if (state === "compiling") return hasGame ? "Catching up with your edit…" : "Building the score pad…";
  return hasGame ? "An older version: mend the mistakes" : "Mend the mistakes to see the pad";
}

export function Preview({ compiled, stored, onTable }: PreviewProps): VNode {
  const { edition, state } = compiled;
  const frame = useRef<HTMLIFrameElement>(null);
  const [starts, setStarts] = useState(0);
  const [crash, setCrash] = useState<string>();
  onmessage = ({ source, data }: MessageEvent<FromFrame>) => {
    if (!source || source !== frame.current?.contentWindow) return;
    if (data.kind === "ready") setStarts(starts + 1);
    else if (data.kind === "table") onTable(data.table, data.stored);
    else setCrash(`The pad cannot show this game: ${data.message}`);
  };
  useLayoutEffect(() => {
    if (!edition || starts === 0) return;
    setCrash(undefined);
    frame.current?.contentWindow?.postMessage({ edition, stored } satisfies ToFrame, "*");
  }, [edition, starts]);

  const failure = compiled.failure ?? crash;
  const shown = failure ? "mistaken" : state === "current" && starts === 0 ? "compiling" : state;
  return (
    <section class={`preview ${shown}`} aria-label="Score pad">
      <p class="version">{failure ?? statusOf(shown, !!edition && starts > 0)}</p>
      <iframe ref={frame} title="Score pad" sandbox={SANDBOX} src={document.documentElement.dataset["preview"]} />
    </section>
  );
}
