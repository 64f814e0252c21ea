import { getSystemErrorMap } from "node:util";

/** A fault in what the user gave. The command line prints the message and exits with status 1. */
export class InputError extends Error {
  override name = "InputError";
}

/** What went wrong, in one line. A system error reads `<path>: <cause>`. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno, path, dest } = error as NodeJS.ErrnoException & { dest?: string };
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return cause === undefined || path === undefined ? error.message : `${dest ?? path}: ${cause}`;
}
