// The inputs of the seats and the table, in a game that has any.
export { provisional } from "../../model/provisional.js";
export { SeatInputs } from "./seat-inputs.js";
export { TableInputs } from "./table-inputs.js";
