// The parts of the page that scoring a game does not need. They load when one is first opened.
import "../scores/scores.css";
import "./extras.css";

export { History } from "./history.js";
export { Setup, Welcome } from "./setup.js";
