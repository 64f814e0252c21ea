// The runtime's names, as generated code uses them. One that the runtime does not export does not compile.
import type * as Runtime from "../../runtime/index.js";
import { identifier, type Name } from "./code.js";

type RuntimeType =
  | "ByName"
  | "Guide"
  | "CardInput"
  | "PrintedRow"
  | "Count"
  | "CulpritFinder"
  | "Game"
  | "Loan"
  | "Notes"
  | "Safety"
  | "Sights"
  | "Snapshot"
  | "TableRules";

export const rt = new Proxy({} as Readonly<Record<keyof typeof Runtime | RuntimeType, Name>>, {
  get: (_names, name) => identifier(String(name)),
});
