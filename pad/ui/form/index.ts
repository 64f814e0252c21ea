// The inputs of the seats and the table, in a game that has any.
export { SeatInputs } from "./seat-inputs.js";
export { TableInputs } from "./table-inputs.js";
