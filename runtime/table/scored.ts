// Requirements that read scores, and so are judged after the game rules. A game without any ships none of this.
import { unlessRefused } from "../error.js";
import type { SeatState } from "../model/seat.js";
import { scoreAlone, settle } from "../phases/score.js";
import { brokenAmong, type JudgeOfScores, type Requirement } from "./requirements.js";

function judge(seat: SeatState, requirements: readonly Requirement[], broken: string[], isScored: boolean): void {
  const judged = isScored ? requirements : requirements.map((one) => ({ ...one, holds: () => false }));
  const more = brokenAmong(seat, judged, true);
  if (more.length === 0) return;
  const names = [...broken.splice(0), ...more];
  for (const { name } of requirements) if (names.includes(name)) broken.push(name);
}

export const JUDGE_OF_SCORES: JudgeOfScores = {
  judge,
  scoreAndJudge(seat, requirements, broken) {
    if (!requirements.some(({ onScores, needsTable }) => onScores && !needsTable)) return;
    const total = unlessRefused(() => (seat.total = scoreAlone(settle(seat))), undefined);
    judge(seat, requirements, broken, total !== undefined);
  },
};
