// The program that each toolchain builds. It puts every game through its API, and must print what the package does.
import { readFileSync } from "node:fs";
import { parse } from "jsonc-parser";
import { packagePath } from "../../disk/index.js";
import type { App } from "./app.js";

interface Example {
  readonly hand?: unknown;
  readonly table?: unknown;
}

function callsFor(game: string, module: string): string[] {
  const examples = parse(readFileSync(packagePath("games", game, "examples.json"), "utf8")) as Example[];
  const calls = examples.flatMap(({ hand, table }) => {
    const input = `JSON.parse(${JSON.stringify(JSON.stringify(hand ?? table))})`;
    const names = hand ? ["score", "explain", "best"] : ["scoreTable", "explainTable"];
    return [...names, "validate"].map((name) => `${name}(${input})`);
  });
  return [...calls, "cardsInPlay()", 'gameTitle("es")'].map((call) => `() => ${module}.${call}`);
}

export interface ProgramOptions {
  /** The specifier of a game's module. */
  readonly from: (game: string) => string;
  readonly syntax?: "import" | "require";
}

/** JavaScript that is also strict TypeScript, and leaves its result in `report`. */
export function program({ games }: App, { from, syntax = "import" }: ProgramOptions): string {
  const load = (name: string, specifier: string) =>
    syntax === "import" ? `import * as ${name} from "${specifier}";` : `const ${name} = require("${specifier}");`;
  return `${games.map((game, i) => load(`game${i}`, from(game))).join("\n")}
const calls = [${games.flatMap((game, i) => callsFor(game, `game${i}`)).join(",\n")}];
const report = calls.map((call) => {
  try {
    return JSON.stringify(call());
  } catch (error) {
    if (error instanceof game0.TanteoError) return JSON.stringify([error.code, error.message, error.path]);
    throw error;
  }
}).join("\\n");
`;
}
