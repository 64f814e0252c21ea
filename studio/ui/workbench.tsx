// One draft: its files, the pad beside them, and the panels under them.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Desk } from "../desk/desk.js";
import type { Draft } from "../model/draft.js";
import type { PadTable, Stored } from "../preview/protocol.js";
import { Examples, ExamplesBadge, useVerdicts } from "./examples.js";
import { Files } from "./files.js";
import { Guide } from "./guide.js";
import { Tabs } from "./parts.js";
import { Preview } from "./preview.js";
import { Trying } from "./trying.js";
import { useEdition } from "./use-edition.js";

type Panel = "guide" | "try" | "examples";

export function Workbench({ desk, draft }: { desk: Desk; draft: Draft }): VNode {
  const compiled = useEdition(draft);
  const verdicts = useVerdicts(compiled, draft);
  const [table, setTable] = useState<PadTable>();
  const [panel, setPanel] = useState<Panel | undefined>(draft.isWorkedOn ? "examples" : "guide");
  // A narrow screen has room for one of the two.
  const [side, setSide] = useState<"files" | "pad">("files");

  const title = compiled.edition?.listing.id.title;
  useLayoutEffect(() => {
    if (title && title !== draft.title) desk.change({ title });
  }, [title]);
  function onTable(now: PadTable, pad: Stored): void {
    setTable(now);
    if (JSON.stringify(pad) !== JSON.stringify(draft.pad))
      desk.change({ pad, ...(!now.isBlank && { isWorkedOn: true }) });
  }

  function turnTo(chosen: typeof side): void {
    setSide(chosen);
    if (chosen === "pad") setPanel(undefined);
  }

  return (
    <main class={`shows-${side}`}>
      <Tabs
        label="View"
        tabs={
          [
            ["files", "Files"],
            ["pad", "Score pad"],
          ] as const
        }
        current={side}
        onChoose={turnTo}
      />
      <Files desk={desk} draft={draft} errors={compiled.state === "mistaken" ? compiled.errors : []} />
      <Preview compiled={compiled} stored={draft.pad} onTable={onTable} />
      <section class="panels" aria-label="Tools">
        <Tabs<Panel>
          label="Tool"
          tabs={[
            ["guide", "Guide"],
            ["try", "Try an expression"],
            ["examples", <ExamplesBadge verdicts={verdicts} />],
          ]}
          current={panel}
          onChoose={(chosen) => setPanel(chosen === panel ? undefined : chosen)}
        />
        <div class="body" hidden={!panel} tabindex={0}>
          {panel === "guide" && <Guide />}
          <Trying isShown={panel === "try"} compiled={compiled} table={table} />
          {panel === "examples" && <Examples {...{ desk, draft, compiled, table, verdicts }} />}
        </div>
      </section>
    </main>
  );
}
