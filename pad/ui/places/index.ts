// Hands that have a shape: boards, and hosts with their slots. Only games that have one load this.
import "./board.css";
import "./cells.css";
import "./palette.css";
import "./tableau.css";

export { Board } from "./board.js";
export { Tableau } from "./tableau.js";
