// Standings, the score sheet and finishing. A sheet with one empty seat has no use for them.
import "./scores.css";

export { Doubts, Finished, RulesChanged } from "./finish.js";
export { Standings } from "./standings.js";
