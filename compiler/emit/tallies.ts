// The names of the tallies' words and lanes, and the functions that read them.
import { INTEGER, ME } from "../tree/build.js";
import { HAND, type Lane, type NodeOf, type Word } from "../tree/expression.js";
import { printExpression } from "../tree/print.js";
import { call, type Code, code, property } from "./code.js";
import { describe, nameOfValue } from "./describe.js";
import { camelCase, pascalCase, upperCase } from "./names.js";
import type { Output } from "./output.js";
import { SEAT, SELF, signature } from "./scope.js";

export const wordName = ({ isSum, index }: Word): Code => property(`${isSum ? "tally" : "flags"}${index}`);

/** On a card: the tally of those before it. */
export const runningName = ({ index }: Word): Code => property(`before${index}`);

/** On a card: a value that it holds ready. The number keeps it apart from the names of fields. */
export const measureName = (output: Output, index: number): Code =>
  property(
    `measure${index}${pascalCase(nameOfValue(output.plan.measures[index]!) ?? describe(output.plan.measures[index]!) ?? "")}`,
  );

/** On a seat: the tally of a zone. */
export const zoneWordName = (output: Output, { index }: Word, zone: string): Code =>
  property(`${camelCase(zone, "zone")}${output.plan.storage.zones.indexOf(zone)}Tally${index}`);

function wordsFor({ value, test }: Lane, otherwise: string): string {
  const words = describe(value, test);
  return words === undefined ? otherwise : words || "Cards";
}

type Tally = NodeOf<"tally">;

/** What is counted, as a rule would say it. */
const docOf = (node: Tally): string => printExpression({ ...node, seat: ME }, { namesDefs: true });

/** Where a count starts, or the bit of a flag. */
export function laneConstant(output: Output, lane: Lane): Code {
  const { word, shift } = lane;
  const words = upperCase(wordsFor(lane, `${wordName(word).text} bit ${shift}`), "CARDS");
  const [name, value] = word.isSum ? [`${words}_LANE`, code`${shift}`] : [`HAS_${words}`, code`1 << ${shift}`];
  const part = { before: true, self: true, after: true };
  const doc = docOf({ kind: "tally", seat: ME, zone: HAND, part, lane, type: INTEGER });
  return output.number("lanes", `${wordName(word).text} ${shift}`, [name], value, doc);
}

function packedWord(output: Output, { zone, part, lane: { word } }: Tally): Code {
  if (zone !== HAND) return code`${SEAT.name}.${zoneWordName(output, word, zone)}`;
  const [whole, own] = [SEAT, SELF].map(({ name }) => code`${name}.${wordName(word)}`);
  const before = code`${SELF.name}.${runningName(word)}`;
  if (!part.after) return code`(${part.before ? before : 0}${part.self ? code` + ${own!}` : code``})`;
  return code`(${whole!}${part.before ? code`` : code` - ${before}`}${part.self ? code`` : code` - ${own!}`})`;
}

function partName({ zone, part }: Tally): string {
  if (zone !== HAND) return `In${pascalCase(zone)}`;
  if (part.before && part.after) return part.self ? "" : "BesidesSelf";
  return part.after ? (part.self ? "FromSelf" : "AfterSelf") : part.self ? "UpToSelf" : "BeforeSelf";
}

/** A call that reads the lane, so that no rule depends on where it lies. */
export function laneReader(output: Output, node: Tally, seat: Code): Code {
  const { lane } = node;
  const [packed, place] = [packedWord(output, node), laneConstant(output, lane)];
  const { isSum } = lane.word;
  const body = [
    isSum ? code`return (${packed} >> ${place}) & ${2 ** lane.width - 1};` : code`return (${packed} & ${place}) !== 0;`,
  ];
  const words = wordsFor(lane, `For${pascalCase(output.owner) || "Game"}`);
  const name = `${isSum ? (lane.value.kind === "literal" ? "count" : "sum") : "holds"}${words}${partName(node)}`;
  const parameters = signature(body, SEAT, SELF);
  const reader = output.share(
    { name, doc: docOf(node), parameters, returns: isSum ? code`number` : code`boolean`, body },
    "numbers",
  );
  return call(reader, ...[seat, SELF.name].slice(0, parameters.length));
}
