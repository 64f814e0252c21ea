// The place above the sheet that pad/sharing fills, once a sheet, a link or the server has a use for it.
import type { VNode } from "preact";
import type { Session } from "../storage/session.js";
import type { Look } from "./context.js";
import { useModule } from "./load.js";
import { loadSharing } from "./parts.js";

export interface SharedProps {
  readonly session: Session;
  readonly look: Look;
}

export function useSharing(session: Session, wanted: boolean): Awaited<ReturnType<typeof loadSharing>> | undefined {
  return useModule(loadSharing, wanted, () => session.notify("notLoaded"));
}

export function Shared(props: SharedProps): VNode | null {
  const { sheet, keeper } = props.session.store;
  const sharing = useSharing(
    props.session,
    !!(sheet?.local?.sharing ?? keeper ?? document.documentElement.dataset["live"]),
  );
  return sharing ? <sharing.Notices {...props} /> : null;
}
