// The player whose heading was pressed: the name, the team, sitting out and leaving.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePad } from "../context.js";
import { IconButton } from "../icon.js";
import { Presence } from "../rounds/index.js";
import { Identity } from "../seat/seat.js";

export function Naming({ onClose }: { onClose: () => void }): VNode {
  const pad = usePad();
  const { seat, sheet, say } = pad;
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const name = tray.current?.querySelector("input");
    name?.focus();
    name?.select();
  }, [seat]);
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
      <Presence />
    </div>
  );
}
