// What each phase has settled, and so may read.
import { cards } from "../tree/build.js";
import { HAND, type Expression } from "../tree/expression.js";
import type { Phase } from "./context.js";

/**
 * What is settled over the course of scoring, in order. `state` is anything that is not printed on the candidate,
 * `changes` a field that only `modify` gives, and `late` one that only late rules and choices give.
 */
const SETTLED = ["state", "choices", "changes", "cleared", "blanked", "late", "seats", "before", "totals"] as const;

export type Subject = (typeof SETTLED)[number];

const from = (first: Subject): Subject[] => SETTLED.slice(SETTLED.indexOf(first));

const PHASES: Record<Phase, { readonly unsettled: readonly Subject[]; readonly reason: string }> = {
  printed: {
    unsettled: from("state"),
    reason: "layouts, slots and `copy` from `all` or `neighbours` see only the printed fields of `card`",
  },
  requires: {
    unsettled: from("choices").filter((subject) => subject !== "seats"),
    reason: "`requires` sees the cards as listed, before any choice, change or blanking, unless it reads a score",
  },
  choices: {
    unsettled: from("choices"),
    reason: "a choice is judged on its own seat's cards as listed, and on the choices above it on its card",
  },
  changes: {
    unsettled: from("cleared"),
    reason: "this rule runs on its own seat, before clearing and blanking are settled",
  },
  blanks: { unsettled: from("blanked"), reason: "blank rules run on their own seat, before blanking is settled" },
  late: { unsettled: from("seats"), reason: "late rules run on their own seat, before any card scores" },
  bonus: { unsettled: from("totals"), reason: "the cards are still being scored" },
  rules: { unsettled: [], reason: "" },
  judging: { unsettled: [], reason: "" },
  tieBreak: { unsettled: [], reason: "" },
  wins: { unsettled: [], reason: "" },
  until: { unsettled: [], reason: "" },
};

const WAYS_OUT: Partial<Record<Subject, string>> = {
  late: 'Read it in a bonus, or in a rule with `"after": "blanking"`.',
  before: "Read it in a bonus, a penalty, `rules`, `requires`, `tieBreak`, `wins` or `until`.",
  totals: "Read totals in a line of the game's `rules`, or in `requires`, `tieBreak` or `wins`.",
};

export interface Unsettled {
  readonly message: string;
  readonly suggestion: string | undefined;
}

/** Why the phase cannot read `name`, if it cannot. */
export function whyUnsettled(phase: Phase, subject: Subject, name: string): Unsettled | undefined {
  const { unsettled, reason } = PHASES[phase];
  if (!unsettled.includes(subject)) return undefined;
  return { message: `${name} cannot be read here: ${reason}.`, suggestion: WAYS_OUT[subject] };
}

export const maySearch = (phase: Phase): boolean =>
  ["requires", "bonus", "rules", "judging", "tieBreak", "wins"].includes(phase);

/** Whether `hand` leaves out the blanked cards. */
export const followsBlanking = (phase: Phase): boolean => !PHASES[phase].unsettled.includes("blanked");

export const handOf = (seat: Expression, phase: Phase): Expression => cards(seat, HAND, followsBlanking(phase));
