// The player whose heading was pressed: the name, the team, sitting out and leaving.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePad } from "../context.js";
import { IconButton } from "../icon.js";
import { Identity } from "../seat/seat.js";
import "./naming.css";

export function Naming({ onClose, children }: { onClose: () => void; children: ComponentChildren }): VNode {
  const pad = usePad();
  const { seat, sheet, say } = pad;
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const name = tray.current?.querySelector("input");
    name?.focus();
    name?.select();
  }, [seat]);
  // It goes with its player, or else the next one's name would be selected, ready to be typed over.
  const shown = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (shown.current && !sheet.seats.some(({ id }) => id === shown.current)) close();
    shown.current = sheet.seats[seat]?.id;
  });
  function close(): void {
    document.querySelector<HTMLElement>(".paper thead [aria-current=true]")?.focus({ preventScroll: true });
    onClose();
  }
  function onKeyDown(event: KeyboardEvent): void {
    const next = sheet.seats.findIndex((_, other) => other > seat && pad.may(other));
    if (event.key === "Escape") close();
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (next < 0) close();
    else pad.go(next);
  }
  return (
    <div ref={tray} class="naming" onKeyDown={onKeyDown}>
      <Identity />
      <IconButton icon="check" label={say("done")} onClick={close} />
      {children}
    </div>
  );
}
