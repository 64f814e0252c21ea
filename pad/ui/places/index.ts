// Hands that have a shape: boards, and hosts with their slots. Only games that have one load this.
import "./places.css";

export { Board } from "./board.js";
export { brushOf, Palette } from "./palette.js";
export { Tableau } from "./tableau.js";
