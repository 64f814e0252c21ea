import type { Place } from "./state.js";

const SQUARE = ["1,0", "0,-1", "-1,0", "0,1"];
const HEX = ["1,0", "1,-1", "0,-1", "-1,0", "-1,1", "0,1"];

/** The side of one place's cell that touches the other's, or -1. */
export function sideBetween(shape: string | undefined, from: Place | undefined, to: Place | undefined): number {
  if (!from?.cell || !to?.cell) return -1;
  return (shape === "hex" ? HEX : SQUARE).indexOf(`${to.cell[0] - from.cell[0]},${to.cell[1] - from.cell[1]}`);
}
