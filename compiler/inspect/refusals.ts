// What a compiled game throws at a hand that it cannot score.
import type { TanteoError } from "../../runtime/error.js";

/** As `instanceof TanteoError`, for a command that has no other reason to load the class. */
export function isRefusal(error: unknown): error is TanteoError {
  return error instanceof Error && error.name === "TanteoError";
}

/** A message that ends with its place, such as `seats[1].cards[3]`. In a lone hand, naming the card or key is enough. */
export function atPath(path: readonly (string | number)[], message: string): string {
  if (path.length < 2 || (path[0] !== "seats" && path[0] !== "rounds")) return message;
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key.slice(0, 80)}`));
  return `${message} (At ${steps.join("").slice(1)})`;
}
