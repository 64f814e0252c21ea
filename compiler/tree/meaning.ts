// What each stand-in stands for. Facts, shapes and comments all follow from this, so a pass states it only once.
import * as build from "./build.js";
import { type Expression, HAND, type NodeOf, type StandInKind } from "./expression.js";
import { once } from "./once.js";
import { replace, substitute } from "./walk.js";

export type Plain = Exclude<Expression, { kind: StandInKind }>;

const { MEASURED, read } = build;

function tallied({ seat, zone, part, lane }: NodeOf<"tally">): Expression {
  const [place, own] = [read(MEASURED), build.SELF].map((card) => build.status(card, "position"));
  const sides = [part.before || "<", part.self || "===", part.after || ">"] as const;
  const tests = sides.flatMap((side) => (side === true ? [] : build.not(build.compare(side, place!, own!))));
  const cards = build.filter(build.cards(seat, zone, true), MEASURED, build.and([lane.test, ...tests]));
  if (build.isLiteral(lane.value, 1)) return build.reduce(lane.word.isSum ? "length" : "any", cards);
  const sum = build.reduce("sum", build.map(cards, MEASURED, lane.value));
  return lane.word.isSum ? sum : build.compare(">", sum, build.ZERO);
}

function recalled({ seat, key, keyed, value }: NodeOf<"remembered">): Expression {
  const ofSeat = replace(value, (node) => (node.kind === "seat" && node.which === "me" ? seat : undefined));
  return key && keyed ? substitute(ofSeat, keyed.variable, key) : ofSeat;
}

function neighbouring({ list, variable, other, body }: NodeOf<"areas">): Expression {
  const touches = build.includes(build.place(read(variable), "neighbours", true), read(other));
  return build.ofPairs("linked", list, [variable, other], build.and([touches, body]));
}

function lyingAt({ seat, unblanked, x, y, offsets }: NodeOf<"onCells">): Expression {
  const hand = build.cards(seat, HAND, unblanked);
  const card = build.itemOf("card", hand);
  const isAt = (axis: "x" | "y", origin: Expression, by: number): Expression => {
    const own = build.place(read(card), axis, unblanked);
    const back = by === 0 ? own : build.arithmetic(by < 0 ? "+" : "-", own, build.literal(Math.abs(by)));
    return build.compare("===", back, origin);
  };
  return build.filter(hand, card, build.or(offsets.map(([dx, dy]) => build.and([isAt("x", x, dx), isAt("y", y, dy)]))));
}

function slotsInUse({ card }: NodeOf<"filledSlots">): Expression {
  const attached = build.place(card, "attached", false);
  const each = build.itemOf("c", attached);
  return build.reduce("length", build.distinct(build.map(attached, each, build.place(read(each), "slot", false))));
}

function unplanned(node: NodeOf<StandInKind>): Expression {
  switch (node.kind) {
    case "call":
    case "metered":
      return node.value;
    case "tally":
      return tallied(node);
    case "typesHeld":
      return node.meaning;
    case "longRuns":
      return build.runs(node.list);
    case "argument":
      return build.bind(node.variable, node.value, node.body);
    case "remembered":
      return recalled(node);
    case "stretch":
      return build.slice(build.cards(node.seat, node.zone, node.unblanked), node.from, node.to);
    case "onCells":
      return lyingAt(node);
    case "areas":
      return neighbouring(node);
    case "measured":
      return substitute(node.value, MEASURED, node.card);
    case "distinctBits":
      return build.distinct(node.list);
    case "firstFound":
      return build.reduce("any", node.list);
    case "firstItem":
      return build.at(node.list, build.ZERO);
    case "filledSlots":
      return slotsInUse(node);
    case "hasTypes":
      return build.or(
        node.types.map((type) => build.includes(build.field(node.card, node.field), build.literal(type))),
      );
  }
}

// prettier-ignore
const STAND_INS: Readonly<Record<StandInKind, true>> = {
  tally: true, typesHeld: true, longRuns: true, call: true, argument: true, remembered: true,
  stretch: true, areas: true, measured: true, distinctBits: true, firstFound: true, hasTypes: true,
  firstItem: true, filledSlots: true, metered: true, onCells: true,
};

export const isStandIn = (node: Expression): node is NodeOf<StandInKind> => node.kind in STAND_INS;

const meaningOfStandIn: (node: NodeOf<StandInKind>) => Plain = once((node) => meaningOf(unplanned(node)));

/** The node itself, unless it stands for another. Its children may be of any kind. */
export const meaningOf = (node: Expression): Plain => (isStandIn(node) ? meaningOfStandIn(node) : node);
