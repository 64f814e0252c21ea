// The picker's switches. Each stays as it is for the next picker too.
import type { VNode } from "preact";
import { useState } from "preact/hooks";

const switchedOn = new Set<string>();

export function useToggle(name: string): [on: boolean, toggle: () => void] {
  const [, redraw] = useState({});
  return [switchedOn.has(name), () => redraw({ now: switchedOn.delete(name) || switchedOn.add(name) })];
}

export function Toggle(props: { label: string; sign: string; on: boolean; onPress: () => void }): VNode {
  const { label, sign, on, onPress } = props;
  return (
    <button
      class="button toggle"
      aria-pressed={on}
      aria-label={label}
      title={label}
      data-sign={sign}
      onClick={onPress}
    />
  );
}
