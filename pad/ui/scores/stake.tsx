// The offer to play for a stake, and the place of the pot, which pad/sharing draws.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePad } from "../context.js";
import { useSharing } from "../shared.js";

export function Stake(): VNode {
  const { sheet, session, say, may } = usePad();
  const [asking, setAsking] = useState(false);
  const { stake } = sheet.table;
  const sharing = useSharing(session, asking || !!stake);
  return (
    <>
      {!stake && sheet.seats.length > 1 && may("shared") && (
        <button class="button small" onClick={() => setAsking(true)}>
          {say("addStake")}
        </button>
      )}
      {sharing && <sharing.Pot onChange={() => setAsking(true)} />}
      {sharing && asking && <sharing.StakeDialog onClose={() => setAsking(false)} />}
    </>
  );
}
