import { TanteoError } from "../../runtime/error.js";

/** What a call returns, or the code with which it is refused. Any other error is thrown on. */
export function outcome(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof TanteoError) return error.code;
    throw error;
  }
}
