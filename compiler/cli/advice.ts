// The runtime keeps its messages short, since every app ships them. The command line can say more.
import type { AnyHand } from "../../runtime/api.js";
import type { TanteoError } from "../../runtime/error.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { isRefusal } from "./errors.js";
import { isTable, type HandOrTable } from "./hands.js";
import type { GameModule } from "./load.js";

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
