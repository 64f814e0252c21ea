// The runtime keeps its messages short, since every app ships them. The command line can say more.
import type { AnyHand } from "../../runtime/api.js";
import type { CardInfo } from "../../runtime/display.js";
import type { TanteoError } from "../../runtime/error.js";
import { didYouMean } from "../../compiler/diagnostics/suggest.js";
import { isRefusal } from "../errors.js";
import { isTable, type HandOrTable } from "./given.js";
import type { GameModule } from "../games/load.js";

const MOST_LISTED = 12;

function listed(values: readonly (string | number)[]): string {
  const shown = values.slice(0, MOST_LISTED).map((value) => JSON.stringify(value));
  const more = values.length > MOST_LISTED ? ` and ${values.length - MOST_LISTED} more` : "";
  return values.length === 0 ? "nothing" : shown.join(", ") + more;
}

function legalChoices(module: GameModule, hand: AnyHand, card: string): string | undefined {
  try {
    const { copy, convert, clear, protect, choices } = module.options(hand, card);
    const picks = Object.entries({ copy, convert, clear, protect }).flatMap(([name, pick]) =>
      pick ? { name, values: pick.cards } : [],
    );
    const legal = [...picks, ...choices].map(({ name, values }) => `"${name}" can take ${listed(values)}`);
    return legal.length > 0 ? `Here ${legal.join("; ")}.` : undefined;
  } catch (error) {
    // Several cards may have that id.
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

function adviceOn({ code, subject }: TanteoError, module: GameModule, given: HandOrTable): string | undefined {
  if (typeof subject !== "string") return undefined;
  if (code === "illegal-choice" && !isTable(given)) return legalChoices(module, given, subject);
  if (code !== "unknown-card") return undefined;
  return didYouMean(
    subject,
    module.cardsInPlay(module.game.boxes).map(({ id }) => id),
  );
}

/** The same error. A refusal of `given` has what would be accepted added to its message, where that is known. */
export function withAdvice(error: unknown, module: GameModule, given: HandOrTable | undefined): unknown {
  if (!isRefusal(error) || given === undefined) return error;
  const advice = adviceOn(error, module, given);
  if (advice) error.message = `${error.message.replace(/ (See options\(\)|Check its id)\.$/, "")} ${advice}`;
  return error;
}

/** How an entry in JSON gives each count and input that the card must have. */
function entryFor({ id, counts, inputs }: CardInfo): string {
  const values = inputs
    .filter((input) => input.default === undefined)
    .map((input) => [input.name, input.type === "boolean" ? true : input.min] as const);
  const counted = counts.length > 0 && { counts: Object.fromEntries(counts.map(({ name }) => [name, 0])) };
  return JSON.stringify({ id, ...Object.fromEntries(values), ...counted });
}

function flagsFor({ code, subject }: TanteoError, module: GameModule, hand: AnyHand): string | undefined {
  const { game } = module;
  const { cards, boxes = game.boxes.slice(0, 1) } = (Array.isArray(hand) ? { cards: hand } : hand) as {
    cards: readonly unknown[];
    boxes?: readonly string[];
  };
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
  const asking = deck.find(
    ({ id, counts, inputs }) => cards.includes(id) && [...counts, ...inputs].some(({ name }) => name === subject),
  );
  if (asking) return `Write the card as '${entryFor(asking)}', with your own values.`;
  const input = game.inputs.find(({ name }) => name === subject);
  return input && `Give --set ${subject}=${input.type === "boolean" ? "true|false" : "N"}.`;
}

/** The same error. The refusal of a hand that was typed as words says how to mend it on the command line. */
export function withFlags(error: unknown, module: GameModule, hand: AnyHand): unknown {
  if (!isRefusal(error)) return error;
  const flags = flagsFor(error, module, hand);
  if (flags) error.message = `${error.message.replace(/ Add (it to the hand|".*" to "boxes")\.$/, "")} ${flags}`;
  return error;
}
