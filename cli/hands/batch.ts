// `--batch`: a line of JSON out for each line in, holding one chunk of input at a time.
import { once } from "node:events";
import { plural } from "../../compiler/diagnostics/text.js";
import type { AnyHand, AnyTable, RoundsStandings, Standings } from "../../runtime/api.js";
import type { TanteoError } from "../../runtime/error.js";
import { MAX_DEPTH, MAX_FILE_BYTES } from "../../compiler/schema/limits.js";
import { keysOnlyOfHands } from "../../compiler/schema/hand-keys.js";
import { isRefusal } from "../../compiler/inspect/refusals.js";
import { withoutQuotes } from "../../compiler/inspect/quoted.js";
import { withAdvice } from "./advice.js";
import { decodeStream, InputError, messageOf } from "../../disk/index.js";
import { isRecord, isSeated, withBestChoices, type Given } from "./given.js";
import type { GameModule } from "../games/load.js";
import { printNote, safe } from "../reports/terminal.js";

/** Whole lines, a chunk at a time. A line past the limit is cut just past it. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  let afterReturn = false;
  for await (const chunk of chunks) {
    const text: string = afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    afterReturn = text.endsWith("\r");
    const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = rest.length > MAX_FILE_BYTES ? rest : rest + lines[0];
    rest = lines.pop() ?? "";
    yield lines;
  }
  yield [rest];
}

function countKeys(value: unknown, depth: number): number {
  if (typeof value !== "object") return 0;
  if (depth > MAX_DEPTH) return NaN;
  let count = 0;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) if (typeof value[i] === "object") count += countKeys(value[i], depth + 1);
  } else {
    for (const key in value) count += 1 + countKeys((value as Record<string, unknown>)[key], depth + 1);
  }
  return count;
}

/** At least as many as the text has keys: a colon after a quote or white space. */
function countColons(text: string): number {
  let count = 0;
  for (let i = text.indexOf(":"); i >= 0; i = text.indexOf(":", i + 1)) if (text.charCodeAt(i - 1) <= 0x22) count++;
  return count;
}

/** Bytes that were not UTF-8, and escapes that may spell an accent apart from its letter. */
const SUSPECT = /\ufffd|\\u03/;

/** Undefined unless the line is plain JSON with no repeated key, which `JSON.parse` would drop in silence. */
function parseQuickly(text: string): unknown {
  const ascii = Buffer.byteLength(text) === text.length && !text.includes("\\");
  if (!ascii && SUSPECT.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(ascii ? text : text.normalize());
    if (typeof value !== "object" || value === null) return undefined;
    const colons = countColons(text);
    return colons === 0 || colons === countKeys(value, 1) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A worked example stands for its hand or table. No zone or input is an object, or is called `hand`. A line with keys
 * of a hand beside these is left for the game to refuse, as it would score without them.
 */
function givenIn(line: unknown, handKeys: readonly string[]): Given {
  if (!isRecord(line)) return line as Given;
  const [hand, table] = [line["hand"], isRecord(line["table"]) ? line["table"] : undefined];
  if ((hand === undefined) === (table === undefined)) return line as Given;
  const isMixed = handKeys.some((key) => Object.hasOwn(line, key));
  return (isMixed ? line : (hand ?? table ?? line)) as Given;
}

/** Broken requirements are named only where there are some. */
function answerHand(module: GameModule, given: AnyHand, best: boolean): string {
  const chosen = best ? module.best(given) : undefined;
  const total = chosen?.total ?? module.score(given);
  const broken = module.game.requires.length > 0 ? module.broken(chosen?.hand ?? given) : [];
  if (!chosen && broken.length === 0) return `{"total":${total}}`;
  return safe(JSON.stringify({ total, ...(broken.length > 0 && { broken }), hand: chosen?.hand }));
}

function answerTable({ totals, seats, ...rest }: Standings | RoundsStandings, table?: Given): string {
  const ranks = seats.map(({ rank }) => rank);
  const broken = seats.some((seat) => seat.broken.length > 0) ? seats.map((seat) => seat.broken) : undefined;
  const wins = seats.some((seat) => seat.wins?.length) ? seats.map((seat) => seat.wins) : undefined;
  const progress = "rounds" in rest && { rounds: rest.rounds.map((round) => round.totals), over: rest.over };
  const text = JSON.stringify({ totals, ranks, wins, broken, ...progress, table });
  return wins || broken || table ? safe(text) : text;
}

function answerScore(module: GameModule, given: Given, best: boolean): string {
  if (!isSeated(module.game, given)) return answerHand(module, given, best);
  const chosen = best ? withBestChoices(module, given) : undefined;
  return answerTable(module.scoreTable((chosen ?? given) as AnyTable), chosen);
}

function errorAnswer(error: unknown, line: number): string {
  const code = isRefusal(error) ? error.code : error instanceof InputError ? "bad-json" : "internal";
  const { path, subject, min, max, allowed }: Partial<TanteoError> = isRefusal(error) ? error : {};
  return safe(JSON.stringify({ error: { code, message: messageOf(error), path, subject, min, max, allowed }, line }));
}

export const scoreLines = (module: GameModule, fill: (given: Given) => Given, best: boolean): Promise<void> =>
  answerLines(module, fill, (given) => answerScore(module, given, best));

export async function answerLines(
  module: GameModule,
  fill: (given: Given) => Given,
  answer: (given: Given) => string,
): Promise<void> {
  // No trace is ever shown, and taking one costs more than scoring a hand.
  Error.stackTraceLimit = 0;
  const handKeys = keysOnlyOfHands(module.game);
  let careful: typeof import("./file.js") | undefined;
  let number = 0;
  let errors = 0;
  for await (const lines of linesOf(decodeStream(process.stdin))) {
    let output = "";
    for (const line of lines) {
      number++;
      let given: Given | undefined;
      try {
        if (line.length > MAX_FILE_BYTES) throw new InputError("The line is longer than the limit of 8 MiB.");
        // Trimming also drops a byte-order mark.
        const text = line.trim();
        if (text === "" || text.startsWith("//")) continue;
        const value = parseQuickly(text) ?? (careful ??= await import("./file.js")).parseLine(line);
        const whole = (given = fill(givenIn(value, handKeys)));
        output += `${withoutQuotes(module, whole, () => answer(whole))}\n`;
      } catch (error) {
        errors++;
        process.exitCode = 1;
        output += `${errorAnswer(withAdvice(error, module, given), number)}\n`;
      }
    }
    if (output !== "" && !process.stdout.write(output)) await once(process.stdout, "drain");
  }
  if (errors > 0) printNote(`${plural(errors, "line")} could not be scored.`);
}
