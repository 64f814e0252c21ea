// All that passes between devices, and the pot. The page loads it on first use.
import type { Session } from "../storage/session.js";
import { phoneOf } from "./ui/context.js";
import "./sharing.css";

export { Notices } from "./ui/notices.js";
export { Balances, Pot, StakeDialog } from "./ui/pot.js";
export { Share } from "./ui/share.js";

export const arrive = (fragment: string, session: Session): Promise<void> => phoneOf(session).arrive(fragment);
