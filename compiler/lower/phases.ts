// What each phase has settled, and so may read.
import { cards } from "../tree/build.js";
import { HAND, type Expression } from "../tree/expression.js";
import type { Phase } from "./context.js";

/** `state` is anything that is not printed on the candidate; `changes` is a field that only `modify` gives. */
export type Subject = "state" | "choices" | "changes" | "cleared" | "blanked" | "seats";

const PHASES: Record<Phase, { readonly unsettled: readonly Subject[]; readonly reason: string }> = {
  printed: {
    unsettled: ["state", "choices", "changes", "cleared", "blanked", "seats"],
    reason: "layouts and `copy` from `all` see only the printed fields of `card`",
  },
  requires: {
    unsettled: ["choices", "changes", "cleared", "blanked"],
    reason: "`requires` sees the cards as listed, before any choice, change or blanking",
  },
  choices: {
    unsettled: ["choices", "changes", "cleared", "blanked", "seats"],
    reason: "a choice is judged on its own seat's cards as listed",
  },
  changes: {
    unsettled: ["cleared", "blanked", "seats"],
    reason: "this rule runs on its own seat, before clearing and blanking are settled",
  },
  blanks: { unsettled: ["blanked", "seats"], reason: "blank rules run on their own seat, before blanking is settled" },
  bonus: { unsettled: [], reason: "" },
  tieBreak: { unsettled: [], reason: "" },
};

/** Why the phase cannot read `name`, if it cannot. */
export function whyUnsettled(phase: Phase, subject: Subject, name: string): string | undefined {
  const { unsettled, reason } = PHASES[phase];
  return unsettled.includes(subject) ? `${name} cannot be read here: ${reason}.` : undefined;
}

export function handOf(seat: Expression, phase: Phase): Expression {
  return cards(seat, HAND, phase === "bonus" || phase === "tieBreak");
}
