// What is said beside the total: why there is none, or what is wrong with the hand that has one.
import { needsOf } from "../model/needs.js";
import type { Problem } from "../model/scores.js";
import { cardName, gameText, seatName, zoneName, type Pad } from "./context.js";
import { questionLabel } from "./questions.js";

export interface Prompt {
  readonly text: string;
  /** Where a press on it leads: to the field that is missing, to a new seat, or to the seat at this index. */
  readonly leads?: "field" | "new-seat" | number;
}

function gapOf(pad: Pad, seat: number): string | undefined {
  const { game, deck, sheet, scores, say } = pad;
  const score = scores.seats[seat];
  if (!score?.problem) return undefined;
  const { zones, inputs, unanswered } = needsOf(game, deck, sheet, seat, score);
  if (unanswered) {
    return say("needValue", `${questionLabel(pad, unanswered.question)} (${cardName(pad, unanswered.row.card.id)})`);
  }
  const zone = zones.find(({ missing }) => missing);
  if (zone) return say("needZone", zoneName(pad, zone.zone));
  const input = inputs.find(({ missing }) => missing);
  return input && say("needValue", gameText(pad, input.input.name));
}

export function problemPrompt(pad: Pad, { code, subject, message = "" }: Problem): Prompt {
  const { say, game, sheet } = pad;
  const { min, max } = game.game.players;
  switch (code) {
    case "needs-table":
      return { text: say("needSeats"), leads: "new-seat" };
    case "seat-count":
      return { text: say("seatCount", min, max), ...(sheet.seats.length < min && { leads: "new-seat" }) };
    case "repeated-card":
      return { text: say("repeated", cardName(pad, String(subject))) };
    case "too-many-cards":
      return { text: say("tooManyCards") };
    case "too-many-choices":
      return { text: say("tooManyChoices") };
    case "conflicting-choices":
      return { text: say("conflict") };
    case "waiting": {
      const stuck = [...sheet.seats.keys()].filter((seat) => pad.scores.seats[seat]?.problem);
      const late = stuck.filter((seat) => pad.scores.seats[seat]?.problem?.code !== "waiting" || gapOf(pad, seat));
      const names = late.map((seat) => seatName(pad, sheet, seat)).join(", ");
      if (late[0] === undefined) return { text: say("cannotScore", message) };
      return { text: say("waiting", names), leads: late[0] };
    }
    default:
      return { text: say("cannotScore", message) };
  }
}

export function promptsFor(pad: Pad, seat: number): Prompt[] {
  const { scores, say } = pad;
  const score = scores.seats[seat];
  if (!score) return [];
  const prompts: Prompt[] = [];
  const gap = gapOf(pad, seat);
  const problem = score.problem ?? scores.problem;
  if (gap) prompts.push({ text: gap, leads: "field" });
  else if (problem) prompts.push(problemPrompt(pad, problem));
  // A game that can be played alone has a total for one seat, which is right only if nobody else played.
  else if (scores.standings && scores.seats.length === 1) prompts.push({ text: say("solo"), leads: "new-seat" });

  const leftOut = new Set(score.rows.filter(({ info }) => !info).map(({ card }) => cardName(pad, card.id)));
  if (leftOut.size > 0) prompts.push({ text: say("leftOut", [...leftOut].join(", ")) });
  // A hand that has not been started breaks nothing yet.
  const broken = score.rows.some(({ shared }) => !shared) ? (score.explanation?.broken ?? []) : [];
  return [...prompts, ...broken.map((name) => ({ text: say("broken", gameText(pad, name)) }))];
}
