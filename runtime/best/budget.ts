// The bound on the work of one call. A step is a few operations of a rule, so it is the same on every machine.
import { fail, show } from "../error.js";
import { hasPenalty } from "../expressions/lists.js";
import type { Card } from "../model/card.js";
import { clock, type SeatState } from "../model/seat.js";
import { type RuleGuide, USUAL_CARDS } from "./guide.js";
import type { RulesInForce } from "./in-force.js";
import type { Plan } from "./plan.js";

export const DEFAULT_MAX_STEPS = 2_000_000_000;

/** What the phases' own loops cost, and what making an error does. */
const STEPS_PER_CARD = 12;
const STEPS_PER_MOVE = 4;
export const STEPS_PER_REFUSAL = 4000;
const MOST_NAMED = 12;

const weigh = ({ steps, growth }: RuleGuide, n: number): number =>
  STEPS_PER_CARD + (n > USUAL_CARDS ? steps * (n / USUAL_CARDS) ** growth : steps);

export class Budget {
  private readonly inForce: RulesInForce;
  private readonly plan: Plan;
  private maxSteps = 0;
  spent = 0;
  /** What scoring the seat once costs, and what scoring its whole table does. */
  ofSeat = 0;
  ofTable = 0;

  constructor(inForce: RulesInForce, plan: Plan) {
    this.inForce = inForce;
    this.plan = plan;
  }

  start(seat: SeatState, maxSteps: number): void {
    const { seats } = seat;
    this.maxSteps = maxSteps;
    // Earlier rounds have left their steps on the clock.
    this.spent = 0 - clock.steps;
    this.ofTable = 0;
    let n = 0;
    for (let s = 0; s < seats.length; s++)
      for (let z = 0; z < seat.zones.length; z++) n = Math.max(n, seats[s]!.zones[z]!.length);
    for (let s = 0; s < seats.length; s++) {
      const { hand, zones, game } = seats[s]!;
      let steps = weigh(this.inForce.rules, n) + this.weighAll(hand, n);
      for (let z = 0; z < game.scoringZones.length; z++) steps += this.weighAll(zones[game.scoringZones[z]!]!, n);
      if (seats[s] === seat) this.ofSeat = steps + this.plan.size * STEPS_PER_MOVE;
      if (seat.table) this.ofTable += steps + weigh(this.inForce.table, n);
    }
  }

  private weighAll(cards: readonly Card[], n: number): number {
    let steps = 0;
    let most = 0;
    let mostOfPenalty = 0;
    let bonusTakers = 0;
    let penaltyTakers = 0;
    for (let i = 0; i < cards.length; i++) {
      const guide = this.inForce.guideOf(cards[i]!);
      const own = weigh(guide, n);
      steps += own;
      most = Math.max(most, own);
      if (hasPenalty(cards[i]!)) mostOfPenalty = Math.max(mostOfPenalty, own);
      if (guide.takes?.bonus) bonusTakers++;
      else if (guide.takes?.penalty) penaltyTakers++;
    }
    return steps + bonusTakers * most + penaltyTakers * mostOfPenalty;
  }

  /** Comes before the work. What rules count themselves is paid one combination late, and each starts afresh. */
  spend(steps: number): void {
    this.spent += steps + clock.steps;
    clock.steps = 0;
    if (this.spent > this.maxSteps)
      this.refuse(`take more than ${this.maxSteps} steps to try`, ', or raise "maxSteps"');
  }

  refuse(why: string, otherWay = ""): never {
    const names = [...new Set(this.plan.choices().map(({ card }) => card.printed.original.name))];
    const rest = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
    const cards = names.slice(0, MOST_NAMED).map(show).join(", ") + rest;
    fail("too-many-choices", `The open choices of ${cards} ${why}. Make or decline some${otherWay}.`, names[0]);
  }
}
