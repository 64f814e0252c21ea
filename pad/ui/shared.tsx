// The places on the page that pad/sharing fills, once a sheet or the server has a use for it.
import type { VNode } from "preact";
import type { Session } from "../storage/session.js";
import type { Look } from "./context.js";
import { useModule } from "./load.js";

export interface SharedProps {
  readonly session: Session;
  readonly look: Look;
}

export function useSharing(session: Session, wanted: boolean): typeof import("../sharing/index.js") | undefined {
  return useModule(loadSharing, wanted, () => session.notify("notLoaded"));
}

const loadSharing = () => import("../sharing/index.js");

export function Shared({ place, ...props }: SharedProps & { place: "Notices" | "Pot" }): VNode | null {
  const { sheet } = props.session.store;
  const used = !!(sheet?.local?.sharing ?? sheet?.table.stake) || "live" in document.documentElement.dataset;
  const Part = useSharing(props.session, used)?.[place];
  return Part ? <Part {...props} /> : null;
}
