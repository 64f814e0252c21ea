import type { TanteoError } from "../runtime/error.js";

/** Options or arguments that make no sense together: exit status 2. */
export class UsageError extends Error {
  override name = "UsageError";
}

/** Each compiled game has its own copy of the class, so `instanceof` cannot tell. */
export function isRefusal(error: unknown): error is TanteoError {
  return error instanceof Error && error.name === "TanteoError";
}
