// Makes a dialog modal by hand. The browser's own way makes the page inert, which restyles all of it on opening and
// again on closing, and a tableau opens a picker for each card.
import { lockPage } from "../dialog.js";

/** Tab goes round the dialog's controls. */
function wrapTab(dialog: HTMLElement, event: KeyboardEvent): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>("button, input, select")].filter((stop) => stop.offsetParent);
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  const beyond = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (document.activeElement && document.activeElement.compareDocumentPosition(from ?? dialog) & beyond) return;
  event.preventDefault();
  to?.focus();
}

/** Shows it, and keeps the focus and screen readers in it until the function that this gives is called. */
export function cover(dialog: HTMLDialogElement): () => void {
  const page = [...(dialog.parentElement?.children ?? [])].filter((part) => part !== dialog && !part.ariaHidden);
  // A locked page is painted anew too. Against a finger, the picker's styles keep it still, so it waits for keys or a wheel.
  let unlock: (() => void) | undefined;
  const lock = (): void => void (unlock ??= lockPage());
  if (!matchMedia("(pointer: coarse)").matches) lock();
  dialog.ariaModal = "true";
  dialog.show();
  for (const part of page) part.setAttribute("aria-hidden", "true");

  function onKey(event: KeyboardEvent): void {
    if (event.key === "Tab") wrapTab(dialog, event);
    else if (event.key === "Escape" && !event.isComposing && !event.defaultPrevented) dialog.close();
  }
  /** It may come from the browser's own controls. */
  function onFocus(event: FocusEvent): void {
    if (!page.some((part) => event.target instanceof Node && part.contains(event.target))) return;
    event.stopPropagation();
    dialog.querySelector("h2")?.focus();
  }
  const stop = new AbortController();
  for (const type of ["keydown", "wheel"]) addEventListener(type, lock, { signal: stop.signal });
  addEventListener("keydown", onKey, { signal: stop.signal });
  addEventListener("focus", onFocus, { capture: true, signal: stop.signal });
  return () => {
    stop.abort();
    unlock?.();
    for (const part of page) part.removeAttribute("aria-hidden");
  };
}
