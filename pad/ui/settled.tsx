import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PadContext, usePad } from "./context.js";

const PAUSE_MS = 250;

/** While `covered`, as by a dialog, redraws its children only in a pause, so that a tap pays for none of it. */
export function Settled({ covered, children }: { covered: boolean; children: ComponentChildren }): VNode {
  const pad = usePad();
  const latest = <PadContext.Provider value={pad}>{children}</PadContext.Provider>;
  const shown = useRef(latest);
  const [, redraw] = useState(pad);
  if (!covered) shown.current = latest;
  useEffect(() => {
    if (!covered) return undefined;
    const timer = setTimeout(() => {
      shown.current = latest;
      redraw(pad);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [pad, covered]);
  return shown.current;
}
