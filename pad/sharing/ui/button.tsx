import type { VNode } from "preact";

export function Button({ text, kind = "", onClick }: { text: string; kind?: string; onClick: () => void }): VNode {
  return (
    <button class={`button ${kind}`} onClick={onClick}>
      {text}
    </button>
  );
}
