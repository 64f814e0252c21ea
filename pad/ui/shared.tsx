// The places on the page that pad/sharing fills, once a sheet, a link or the server has a use for it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isOver, mayChange } from "../model/sheet.js";
import { announced } from "../sharing/news.js";
import type { Session } from "../storage/session.js";
import { usePad, type Look } from "./context.js";
import { useModule } from "./load.js";

export interface SharedProps {
  readonly session: Session;
  readonly look: Look;
}

export function useSharing(session: Session, wanted: boolean): typeof import("../sharing/index.js") | undefined {
  return useModule(loadSharing, wanted, () => session.notify("notLoaded"));
}

export const loadSharing = () => import("../sharing/index.js");

function Notices(props: SharedProps): VNode | null {
  const { session } = props;
  const used =
    session.store.sheet?.local?.sharing ?? announced.get(session) ?? document.documentElement.dataset["live"];
  const sharing = useSharing(session, !!used);
  return sharing ? <sharing.Notices {...props} /> : null;
}

function Pot({ session, look }: SharedProps): VNode {
  const { sheet } = usePad();
  const [asking, setAsking] = useState(false);
  const { stake } = sheet.table;
  const sharing = useSharing(session, asking || !!stake);
  const offered = !stake && sheet.seats.length > 1 && !isOver(sheet) && mayChange(sheet, "shared");
  return (
    <>
      {offered && (
        <button class="button small" onClick={() => setAsking(true)}>
          {look.say("addStake")}
        </button>
      )}
      {sharing && <sharing.Pot onChange={() => setAsking(true)} />}
      {sharing && asking && <sharing.StakeDialog onClose={() => setAsking(false)} />}
    </>
  );
}

export function Shared({ place, ...props }: SharedProps & { place: "Notices" | "Pot" }): VNode {
  return place === "Pot" ? <Pot {...props} /> : <Notices {...props} />;
}
