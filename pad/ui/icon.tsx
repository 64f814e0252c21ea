import type { VNode } from "preact";
import { useSay } from "./context.js";

/** Strokes on a grid of 24. */
const PATHS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  sign: "M12 4v10M7 9h10M7 19h10",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 4 4L19 7",
  down: "m6 9 6 6 6-6",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  history: "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5M12 8v4l3 2",
  search: "M11 4a7 7 0 1 0 .1 0M16 16l5 5",
  star: "m12 3 2.3 6.7L21 12l-6.7 2.3L12 21l-2.3-6.7L3 12l6.7-2.3z",
  crown: "M5 18h14l2-11-5 4-4-6-4 6-5-4z",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  back: "m15 6-6 6 6 6",
  erase: "M21 5H9l-6 7 6 7h12zM12 9.5l5 5M17 9.5l-5 5",
  next: "m9 6 6 6-6 6",
  podium: "M3 20v-8h6M9 20V5h6v15M15 14h6v6H3",
  pointer: "m6 3 13 10-6 1-3 6z",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eraser: "M20 20H8l-4-4L15 5l6 6-9 9M9 11l6 6",
  cards: "M9 4h11v14H9zM5 8v13h11M14.5 8.5v5M12 11h5",
  join: "M9 4a4 4 0 1 0 .1 0M2 21a7 6 0 0 1 14 0M19 8v6M16 11h6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: (event: MouseEvent) => void;
}

/** It stays focusable when disabled: a button that has just done its last job must not drop the keyboard's place. */
export function IconButton({ icon, label, disabled = false, onClick }: IconButtonProps): VNode {
  return (
    <button
      class={`tool ${icon}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={(event) => disabled || onClick(event)}
    >
      <Icon name={icon} />
    </button>
  );
}

const DOUBLE_TAP = { ms: 400, pixels: 24 };

/** Once something is removed, another lies under the finger. The second half of a double tap must not reach it. */
function ignoreEcho(tap: MouseEvent): void {
  function swallow(next: MouseEvent): void {
    if (Math.hypot(next.clientX - tap.clientX, next.clientY - tap.clientY) > DOUBLE_TAP.pixels || next.detail === 0)
      return;
    next.stopPropagation();
    next.preventDefault();
  }
  addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP.ms) });
}

export function RemoveButton({ icon, name, onClick }: { icon: IconName; name: string; onClick: () => void }): VNode {
  const label = useSay()("remove", name);
  return <IconButton icon={icon} label={label} onClick={(event) => [ignoreEcho(event), onClick()]} />;
}
