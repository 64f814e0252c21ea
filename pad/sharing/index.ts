// All that passes between devices, and the pot. The page loads it on first use.
import "./sharing.css";

export { arrive } from "./arrive.js";
export { Notices } from "./ui/notices.js";
export { Balances, balancesOf, Pot, StakeDialog } from "./ui/pot.js";
export { Share } from "./ui/share.js";
