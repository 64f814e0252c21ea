/** Options or arguments that make no sense together: exit status 2. */
export class UsageError extends Error {
  override name = "UsageError";
}
