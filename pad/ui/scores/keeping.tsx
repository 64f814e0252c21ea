// Ways to keep a finished game beyond this browser.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bgStatsLink } from "../../model/bg-stats.js";
import { orderIn } from "../../model/inputs.js";
import { roundCount, type Result } from "../../model/sheet.js";
import { canLink, seatName, usePad } from "../context.js";

/** Asks the browser never to clear the saved games, and says whether it still may. */
export function useFragile(): boolean {
  const [fragile, setFragile] = useState(false);
  useEffect(() => {
    async function ask(): Promise<void> {
      if (await navigator.storage.persisted()) return;
      // Firefox asks the player, who may never answer.
      setFragile(true);
      setFragile(!(await navigator.storage.persist()));
    }
    // A page that is not secure has no `navigator.storage`, and nor have some browsers.
    ask().catch(() => setFragile(true));
  }, []);
  return fragile;
}

export function BgStats({ result }: { result: Result }): VNode | null {
  const pad = usePad();
  if (!canLink()) return null;
  const { game, name, sheet } = pad;
  const order = orderIn(game, sheet, roundCount(sheet) - 1);
  const link = bgStatsLink({ game: game.game, name, order, result, seatName: (seat) => seatName(pad, result, seat) });
  return (
    <a class="button small" href={link} target="_blank" rel="noreferrer">
      {pad.say("bgStats")}
    </a>
  );
}
