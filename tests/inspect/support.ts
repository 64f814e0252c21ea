import { check } from "../../compiler/check/index.js";
import { formatDiagnostic } from "../../compiler/diagnostics/index.js";
import { loadFiles } from "../support/compile.js";

export const WITH_RUNTIME = { runtimeImport: "../tanteo-runtime/index.js" };

export function checked(source) {
  const result = check(source);
  if (!result.game) throw new Error(result.diagnostics.map((one) => formatDiagnostic(one)).join("\n"));
  return result;
}

export const load = (files) => loadFiles(files.map(({ path, text }) => ({ path: `game/${path}`, text })));
