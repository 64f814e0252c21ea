// A card as the game file prints it.
import type { ModifyRule } from "../asks/modify.js";
import type { ClearRule } from "../phases/clear.js";
import type { BlankRule } from "../phases/links.js";
import { type Ask, inOneShape } from "../phases/transform.js";
import { ABSENT, Card, cardLike, type Effect, type Evaluator } from "./card.js";

const nothing: Evaluator = () => 0;
const bonusAndPenalty: Evaluator = (seat, self) => self.printed.bonus(seat, self) + self.printed.penalty(seat, self);

function evaluatorOf(bonus: Evaluator, penalty: Evaluator): Evaluator | undefined {
  if (penalty === nothing) return bonus === nothing ? undefined : bonus;
  return bonus === nothing ? penalty : bonusAndPenalty;
}

export class Printing<Fields extends object = object> {
  name = "";
  id = ABSENT;
  points = 0;
  types = 0;
  fields = {} as Fields;
  unique = false;
  copies = Infinity;
  zones: readonly string[] = ["cards"];

  /** What it wants from a hand: choices, inputs and zones. */
  asks: readonly Ask[] = [];
  /** The same when it lies in a scoring zone, if that differs. */
  asksInZone: readonly Ask[] | undefined = undefined;
  modify: readonly ModifyRule[] = [];
  clears: readonly ClearRule[] = [];
  protects: readonly ClearRule[] = [];
  blanks: readonly BlankRule[] = [];
  bonus = nothing;
  penalty = nothing;
  /** Removes the fields that do not survive blanking, if any do. */
  remnant: Effect | undefined = undefined;
  lines0 = 0;
  lines1 = 0;
  feeds = 0;
  provokedBy = 0;

  // Worked out from the above.
  evaluate: Evaluator | undefined = undefined;
  hasPenalty = false;
  /** Its place in the game file. */
  serial = 0;
  box = "";
  /** A card that copies rules gets a blended printing. These say where its parts came from. */
  original: Printing<Fields> = this;
  bonusFrom: Printing = this;
  penaltyFrom: Printing = this;
}

export function printing<Fields extends object>(
  given: Partial<Printing<Fields>>,
  changes: Partial<Printing<Fields>>,
): Printing<Fields> {
  const printed = Object.assign(new Printing<Fields>(), given, changes);
  const { bonus, penalty } = printed;
  printed.evaluate = evaluatorOf(bonus, penalty);
  printed.hasPenalty = penalty !== nothing || printed.blanks.length > 0;
  return printed;
}

/** The object that is dealt for the first copy of a card. */
export function defineCard<Fields extends object>(given: Partial<Printing<Fields>>): Card<Fields> {
  const printed = printing(given, { asks: given.asks?.map(inOneShape) ?? [] });
  const { id, points, types, lines0, lines1, feeds, provokedBy } = printed;
  return cardLike(
    Object.assign(new Card(printed, printed.fields), { id, points, types, lines0, lines1, feeds, provokedBy }),
  );
}
