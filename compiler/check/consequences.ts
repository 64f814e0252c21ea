// Tells the mistakes that lowering finds in a mended file from the mere consequences of the mending.
import { CODES, type Code, type Path, type Problem } from "../diagnostics/index.js";
import { isObject, startsWith, valueAt, type Json } from "../parse/value.js";
import { STAND_IN, type Repair } from "./validate.js";

/** Keys under which a name is declared for expressions to use. */
const DECLARATIONS = new Set<Path[number] | undefined>(["defs", "zones", "inputs", "choices"]);

/** Complaints that something is nowhere in the game, which a lost value may have supplied. */
const ABSENCES = new Set<Code>([
  "unknown-value",
  "unknown-field",
  "unknown-name",
  "unknown-zone",
  "unknown-box",
  "unusable-function",
]);

const CARD_DEPTH = ["boxes", 0, "cards", 0].length;

function wordsIn(value: Json | undefined, words = new Set<string>()): Set<string> {
  if (Array.isArray(value)) for (const item of value) wordsIn(item, words);
  else if (isObject(value)) for (const key in value) wordsIn(value[key], words.add(key));
  else for (const word of [String(value), ...String(value).split(/[\s,;/]+/, 20)]) words.add(word);
  return words;
}

/** A rule's keys are read together, so one bad key spoils the rule. Those of a game, box, card or bonus are not. */
function spoiled(path: Path): Path {
  // So are the lines of a def.
  if (path[0] === "defs") return path.slice(0, 2);
  const depth = path[0] === "boxes" ? CARD_DEPTH : 0;
  const key = path[depth];
  const independent = depth + (key === "bonus" || key === "penalty" || key === "translations" ? 2 : 1);
  return path.length > independent && typeof path.at(-1) === "string" ? path.slice(0, -1) : path;
}

/** Whether a card or box, or the name of one, is gone without a trace. */
function losesName({ path, lost }: Repair): boolean {
  const key = path.at(-1);
  const names = path[0] === "boxes" && path.length <= CARD_DEPTH + 1 && (path.length <= CARD_DEPTH || key === "id");
  return names && [...wordsIn(lost ?? [])].join("") === "";
}

/** `ignored` has the values of duplicate keys. */
export function consequencesOf(repairs: readonly Repair[], ignored: Json[], game: Json): (problem: Problem) => boolean {
  if (repairs.length === 0 && ignored.length === 0) return () => false;
  const regions = repairs.map(({ path }) => spoiled(path));
  const anyNameLost = repairs.some(losesName);
  const lostWords = wordsIn(ignored);
  const damagedNames = new Set<string>();
  for (const { path, lost } of repairs) {
    wordsIn(lost, lostWords);
    const declared = path.findIndex((key) => DECLARATIONS.has(key));
    if (declared >= 0 && declared + 1 < path.length) damagedNames.add(String(path[declared + 1]));
  }

  return ({ code, path, span, message, suggestion = "", related = [] }) => {
    if (CODES[code].severity === "warning") return true;
    if ([message, suggestion, ...related.map((other) => other.message)].some((said) => said.includes(STAND_IN)))
      return true;
    const paths = [path, ...related.map((other) => other.path)];
    if (regions.some((region) => paths.some((at) => startsWith(at, region)))) return true;

    const value = valueAt(game, path);
    const text = typeof value === "string" ? value : "";
    const words = (part: string) => [part, part.slice(1, -1), ...part.split(/[^\p{L}\p{N}_$]+/u)];
    if (words(text).some((word) => damagedNames.has(word))) return true;
    if (!ABSENCES.has(code)) return false;
    if (anyNameLost || code === "unusable-function") return true;
    return [...words(text.slice(span?.start, span?.end)), String(path.at(-1))].some((word) => lostWords.has(word));
  };
}
