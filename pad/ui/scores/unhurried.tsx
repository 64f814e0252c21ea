import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Settled } from "../settled.js";

/** Out of view, its children are redrawn only in a pause. They are then a moment behind, so they must make no edit. */
export function Unhurried({ children }: { children: ComponentChildren }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(!!entries.at(-1)?.isIntersecting));
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="unhurried">
      <Settled covered={!isInView}>{children}</Settled>
    </div>
  );
}
