// The exact best total over a seat's open choices.
import { TanteoError, unlessRefused } from "../error.js";
import { MAX_INTEGER } from "../limits.js";
import type { SeatState } from "../model/seat.js";
import { totalOfCard } from "../phases/bonus.js";
import { scoreAlone } from "../phases/score.js";
import { STEPS_PER_REFUSAL } from "./budget.js";
import type { Guide } from "./guide.js";
import type { OtherSeats } from "./other-seats.js";
import { type Parts, partsOf } from "./parts.js";
import { type Move, OPEN, PINNED } from "./plan.js";
import { Walk } from "./walk.js";

/** Below any total. While parts are tried, each card that cannot be scored takes this off. */
const FAILED = -1e10;

export class Optimiser extends Walk {
  private others: OtherSeats | undefined = undefined;
  /** While parts are tried: what is done with each combination, in place of keeping the best. */
  private onReach: (() => void) | undefined = undefined;

  /**
   * The best total of the plan, which must have been given its choices. Undefined if no combination can be scored and
   * reaches `bar`.
   */
  run(seat: SeatState, sign: number, bar: number, maxSteps: number, others?: OtherSeats): number | undefined {
    const { inForce, plan, budget } = this;
    this.seat = seat;
    this.sign = sign;
    this.ticks = 0;
    this.others = others;
    this.refusal = this.onReach = undefined;
    this.prunes = !others?.sharesChoices;
    inForce.start(seat, !this.prunes);
    plan.finish();
    budget.start(seat, plan.openCount > 0 ? maxSteps : Infinity);
    if (seat.game.late) this.findOffers();
    const short = (this.toBeat = Math.max(Math.ceil(sign * bar), -MAX_INTEGER - 1) - 1);
    const parts = plan.openCount > 1 && this.prunes && !seat.game.laterRules ? partsOf(plan, inForce) : undefined;
    if (!parts || !this.tryParts(parts)) this.walk();
    return this.toBeat === short ? undefined : sign * this.toBeat + 0;
  }

  protected override reach(): void {
    if (this.onReach) return this.onReach();
    const { others, sign } = this;
    if (others?.scoresAll) this.budget.spend(this.budget.ofTable);
    const total = sign * (others?.scoresAll ? others.totalAtTable() : scoreAlone(this.seat));
    if (total <= this.toBeat) return;
    if (others && !others.scoresAll) {
      this.budget.spend(this.budget.ofTable);
      others.totalAtTable();
    }
    this.toBeat = total;
    const { moves, size } = this.plan;
    for (let i = 0; i < size; i++) moves[i]!.best = moves[i]!.value;
  }

  /** Walks through some choices, with all the others pinned. */
  private walkOnly(open: readonly Move[], onReach?: () => void): void {
    for (const move of open) move.kind = OPEN;
    this.onReach = onReach;
    this.budget.spend(this.budget.ofSeat);
    this.walk();
    for (const move of open) move.kind = PINNED;
  }

  /** False if a refusal may have tied the parts together after all. */
  private tryParts({ core, parts }: Parts): boolean {
    const all = this.plan.choices();
    const { toBeat } = this;
    const cores: unknown[][] = [];
    const pin = (moves: readonly Move[], values: readonly unknown[]): void =>
      moves.forEach((move, i) => (move.value = values[i]));
    for (const move of all) move.kind = PINNED;
    this.prunes = false;
    this.refusals = 0;
    this.walkOnly(core, () => {
      this.budget.spend(STEPS_PER_REFUSAL);
      cores.push(core.map(({ value }) => value));
    });
    for (let i = 0; i < cores.length && this.refusals === 0; i++) {
      pin(all, []);
      pin(core, cores[i]!);
      // A part that comes later may have been failing while the earlier ones were tried.
      if (!this.improve(parts)) this.improve(parts);
      this.walkOnly([]);
    }
    for (const move of all) move.kind = OPEN;
    this.onReach = undefined;
    this.prunes = true;
    if (this.refusals > 0) this.toBeat = toBeat;
    return this.refusals === 0;
  }

  /** Pins each part in turn to its best. False if some card could not be scored with any of a part's options. */
  private improve(parts: Parts["parts"]): boolean {
    let isSound = true;
    for (const part of parts) {
      let most = -Infinity;
      let values: unknown[] = [];
      this.walkOnly(part, () => {
        const total = this.totalOrFailures();
        if (total > most) [most, values] = [total, part.map(({ value }) => value)];
      });
      part.forEach((move, i) => (move.value = values[i]));
      isSound &&= most > FAILED;
    }
    return isSound;
  }

  private totalOrFailures(): number {
    const { seat } = this;
    try {
      return this.sign * scoreAlone(seat);
    } catch (error) {
      if (!(error instanceof TanteoError)) throw error;
      const cards = [0, ...seat.game.scoringZones].flatMap((zone) => seat.zones[zone]!);
      const failures = cards.filter((card) => unlessRefused(() => !isFinite(totalOfCard(seat, card)), true)).length;
      if (failures === 0) throw error;
      this.budget.spend(STEPS_PER_REFUSAL * (1 + failures));
      return FAILED * failures;
    }
  }
}

const optimisers = /* @__PURE__ */ new WeakMap<Guide, Optimiser>();

/** One serves call after call, as the cards do. */
export function optimiserOf(guide: Guide): Optimiser {
  let optimiser = optimisers.get(guide);
  if (!optimiser) optimisers.set(guide, (optimiser = new Optimiser(guide)));
  return optimiser;
}
