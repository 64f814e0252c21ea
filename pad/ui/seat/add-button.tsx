import type { VNode } from "preact";
import { usePad, type Picking } from "../context.js";
import { Icon } from "../icon.js";

export function AddButton({ name, request }: { name: string; request: Picking }): VNode | false {
  const { say, open, may } = usePad();
  return (
    may(request.place.owner) && (
      <button class="button small" aria-label={`${say("add")}: ${name}`} onClick={() => open(request)}>
        <Icon name="plus" />
        {say("add")}
      </button>
    )
  );
}
