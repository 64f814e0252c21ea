// The runtime keeps its messages short, since every app ships them. The command line can say more.
import type { Path } from "../../compiler/diagnostics/index.js";
import { valueAt, type Json } from "../../compiler/parse/value.js";
import { formOf } from "../../search/entries.js";
import type { TanteoError } from "../../runtime/error.js";
import { didYouMean } from "../../compiler/diagnostics/suggest.js";
import { isRefusal } from "../../compiler/inspect/refusals.js";
import { entriesOf, isRecord, isRounds, type Given } from "./given.js";
import type { GameModule } from "../games/load.js";

const MOST_LISTED = 12;
const SEE_OPTIONS = "See options().";

function listed(values: readonly (string | number)[]): string {
  const shown = values.slice(0, MOST_LISTED).map((value) => JSON.stringify(value));
  const more = values.length > MOST_LISTED ? ` and ${values.length - MOST_LISTED} more` : "";
  return values.length === 0 ? "nothing" : shown.join(", ") + more;
}

/** For a game without cards. */
export function howToGiveInputs({ game }: GameModule): string {
  const inputs = listed(game.inputs.map(({ name }) => name));
  return `The game has no cards. Give --set NAME=VALUE, --hand FILE or --batch. It takes ${inputs}.`;
}

/** The choices open to the entry that `path` leads through. */
function legalChoices(module: GameModule, whole: Given, path: Path): string | undefined {
  // Of rounds, `options` reads the last.
  const given = isRounds(module.game, whole) ? { rounds: whole.rounds.slice(0, Number(path[1]) + 1) } : whole;
  const onPath = path.map((_, i) => valueAt(given as Json, path.slice(0, i + 1)));
  const at = path.indexOf("seats") + 1;
  const seat = at > 0 ? Number(path[at]) : 0;
  const entries: unknown[] = entriesOf(module.game, at > 0 ? onPath[at] : given);
  // An id may also be the value of a choice, so an entry that is an object comes first.
  const entry =
    onPath.findLast((value) => isRecord(value) && entries.includes(value)) ??
    onPath.findLast((value) => value !== undefined);
  const index = entries.indexOf(entry);
  if (index < 0) return undefined;
  try {
    const { copy, convert, clear, protect, choices } = module.options(given, { seat, index });
    const picks = Object.entries({ copy, convert, clear, protect }).flatMap(([name, pick]) =>
      pick ? { name, values: pick.cards } : [],
    );
    const legal = [...picks, ...choices].map(({ name, values }) => `"${name}" can take ${listed(values)}`);
    return legal.length > 0 ? `Here ${legal.join("; ")}.` : undefined;
  } catch (error) {
    // The hand has a second fault.
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

function adviceOn({ code, message, subject, path }: TanteoError, module: GameModule, given: Given): string | undefined {
  if (code === "illegal-choice") return legalChoices(module, given, path);
  if (code === "missing-value" && message.endsWith(SEE_OPTIONS)) {
    return `${legalChoices(module, given, path) ?? ""} With --best it is chosen for you.`.trim();
  }
  if (typeof subject !== "string") return undefined;
  if (code !== "unknown-card") return undefined;
  return didYouMean(
    subject,
    module.cardsInPlay(module.game.boxes).map(({ id }) => id),
  );
}

/** The same error. A refusal of `given` has what would be accepted added to its message, where that is known. */
export function withAdvice(error: unknown, module: GameModule, given: Given | undefined): unknown {
  if (!isRefusal(error) || given === undefined) return error;
  const advice = adviceOn(error, module, given);
  if (advice) error.message = `${error.message.replace(/ (See options\(\)|Check its id)\.$/, "")} ${advice}`;
  return error;
}

function flagsFor({ code, subject }: TanteoError, module: GameModule, hand: Given): string | undefined {
  const { game } = module;
  const { boxes = game.boxes.slice(0, 1) } = hand as { boxes?: readonly string[] };
  if (code === "needs-table") return "Give one with --hand FILE.";
  if (typeof subject !== "string") return undefined;
  if (code === "not-in-play") {
    const box = game.boxes.find((name) => module.cardsInPlay([name]).some(({ id }) => id === subject));
    const wanted = game.boxes.filter((name) => name === box || boxes.includes(name));
    return `Give ${wanted.map((name) => `--box ${name}`).join(" ")}.`;
  }
  const deck = module.cardsInPlay(boxes);
  if (code === "wrong-zone") {
    const [zone] = deck.find(({ id }) => id === subject)?.zones ?? [];
    return zone === undefined || zone === "cards" ? undefined : `Give --set ${zone}=${subject}.`;
  }
  if (code !== "missing-value") return undefined;
  if (game.zones.some(({ name }) => name === subject)) {
    return `Give --set ${subject}=CARD,... or, if it is empty, --set ${subject}=`;
  }
  const input = [...game.inputs, ...deck.flatMap(({ inputs }) => inputs)].find(({ name }) => name === subject);
  const isCount = deck.some(({ counts }) => counts.some(({ name }) => name === subject));
  const whose = game.inputs.some((each) => each === input) ? "" : " for every card, or write this one in JSON";
  return input || isCount ? `Give --set ${subject}=${formOf(input)}${whose}.` : undefined;
}

/** The same error. The refusal of a hand that was typed as words says how to mend it on the command line. */
export function withFlags(error: unknown, module: GameModule, hand: Given): unknown {
  if (!isRefusal(error)) return error;
  const flags = flagsFor(error, module, hand);
  if (flags) error.message = `${error.message.replace(/ Add (it to the hand|".*" to "boxes")\.$/, "")} ${flags}`;
  return error;
}
