// Stands for Rolldown when the compiler is bundled for a browser, where a native binary cannot run.
import { transform } from "sucrase";

export const onlyStripsTypes = true;

export function transformSync(
  _path: string,
  text: string,
  { typescript }: { readonly typescript: { readonly declaration?: object } },
): { code: string; errors: never[] } {
  if (typescript.declaration) throw new Error("In a browser, `compile` cannot write declarations.");
  return { code: transform(text, { transforms: ["typescript"], disableESTransforms: true }).code, errors: [] };
}

export function build(): never {
  throw new Error('In a browser, `compile` can only emit "ts" or "js".');
}
