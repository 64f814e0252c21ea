// The export `probes`, through which `inspect/` listens to a module. No other module has it.
import { textNames } from "./explain.js";
import { code, json, object } from "./code.js";
import { type Output, PROBES } from "./output.js";

export function declareProbes(output: Output, notes: unknown): void {
  const hear = code`<Value>(_id: number, value: Value, ..._given: unknown[]): Value => value`;
  const value = object({ hear, texts: textNames(output), notes: json(notes) });
  output.add({ kind: "const", name: PROBES, value, exported: true }, "numbers");
}
