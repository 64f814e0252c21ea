// Keeps what the player is working on at its place on the screen, whatever comes and goes on the page round it.
// Browsers anchor the scroll too, but not all of them, not at the top of a page, and not to what was touched.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const topOf = (element: Element): number => element.getBoundingClientRect().top + scrollY;

/** From a touch or a key in the element until one elsewhere on the sheet. `parts` selects those that count by themselves. */
export function useStill<Root extends HTMLElement>(parts: string): RefObject<Root | null> {
  const root = useRef<Root>(null);
  const held = useRef<{ anchor: Element; top: number; width: number } | undefined>(undefined);

  function keep(): void {
    const { anchor, top = 0, width } = held.current ?? {};
    if (!root.current || !anchor?.isConnected || width !== innerWidth || Math.abs(topOf(anchor) - top) < 0.5) return;
    const { style } = root.current;
    const onScreen = top - scrollY;
    style.marginTop = "";
    // The page cannot scroll up past its top, so a gap stays where something was.
    const wanted = topOf(anchor) - onScreen;
    if (wanted < 0) style.marginTop = `${-wanted}px`;
    document.body.style.minHeight = `${Math.max(0, wanted) + innerHeight}px`;
    scrollTo(scrollX, Math.max(0, wanted));
    held.current = { anchor, top: topOf(anchor), width };
  }

  useLayoutEffect(keep);
  useLayoutEffect(() => {
    const { style } = document.body;
    function hold({ target }: Event): void {
      if (!(target instanceof Element) || !target.closest("main")) return;
      const anchor = root.current?.contains(target) ? (target.closest(parts) ?? root.current) : undefined;
      held.current = anchor && { anchor, top: topOf(anchor), width: innerWidth };
      // A page that got shorter would pull its end down.
      style.minHeight = anchor ? `${scrollY + innerHeight}px` : "";
      style.setProperty("overflow-anchor", anchor ? "none" : "");
    }
    const stop = new AbortController();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, hold, { capture: true, signal: stop.signal });
    const observer = new ResizeObserver(keep);
    const main = root.current?.closest("main");
    for (const part of [main, ...(main?.parentElement?.children ?? [])]) if (part) observer.observe(part);
    return () => {
      stop.abort();
      observer.disconnect();
      for (const name of ["min-height", "overflow-anchor"]) style.removeProperty(name);
    };
  }, []);
  return root;
}
