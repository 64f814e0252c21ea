// What the runtime needs for tables and rounds. Its evaluators go beside the other rules.
import { changesCards, keepsRounds } from "../analyse/expressions.js";
import { askedWhenRead, needsOfAll, needsOfEarlier } from "../analyse/needs.js";
import { acts } from "../analyse/order.js";
import { anyReads, readsOtherSeats } from "../facts/reads.js";
import type { Expression } from "../tree/expression.js";
import { printExpression } from "../tree/print.js";
import { allExpressions } from "../tree/roots.js";
import { nodesOf } from "../tree/walk.js";
import { needChecks } from "./cards/inputs.js";
import { call, type Code, code, json, list, object, type Part, pureCall } from "./code.js";
import { inputNumber, textOf } from "./constants.js";
import { evaluatorOf } from "./functions.js";
import { procedure, sharedKeys, whereReadCheck } from "./game.js";
import { camelCase } from "./names.js";
import type { Output } from "./output.js";
import { rt } from "./runtime.js";
import { SEAT } from "./scope.js";

interface Written {
  readonly rule: string;
  readonly name: string;
  readonly source: string | undefined;
}

function evaluator(output: Output, { rule, name, source }: Written, value: Expression, isScored = true): Code {
  output.owner = name;
  const header = { name, doc: source ?? printExpression(value) };
  const phase = isScored ? "scored" : "listed";
  return output.share(evaluatorOf(output, { phase, blame: { rule, of: "game" } }, header, [value]));
}

function orderOf(output: Output): Part {
  const { order, orderInput, inputs, title } = output.plan.game;
  const input = inputs.find(({ name }) => name === orderInput);
  if (!input) return order;
  const needed = input.default === undefined ? [code`${call(rt.needKey, SEAT.name, title, input.name)};`] : [];
  const isLowest = code`${SEAT.name}.inputs[${inputNumber(output, input.name)}] === ${textOf(output, "lowest")}`;
  const body = [...needed, code`return ${isLowest} ? "lowest" : "highest";`];
  const seat = { ...SEAT, type: rt.SeatState };
  return output.declare({ name: "orderAsGiven", parameters: [seat], returns: code`"highest" | "lowest"`, body });
}

/** Refuses a round that lacks what `until` reads, or what a later round may. */
function roundChecks(output: Output): Code | undefined {
  const { written } = output.plan;
  const until = written.rounds?.until;
  const ofUntil = until
    ? needChecks(output, { ...needsOfAll(written, [until]), cardInputs: new Set() }, written.title)
    : [];
  const later = needsOfEarlier(written);
  const fields = [...askedWhenRead(written)].filter(({ name }) => later.cardInputs.has(name));
  const ofCards = procedure(
    output,
    "checkCardsForLater",
    fields.flatMap((field) => whereReadCheck(output, field)),
  );
  return procedure(output, "checkEndNeeds", [
    ...ofUntil,
    ...needChecks(output, later, written.title),
    ...(ofCards ? [code`${SEAT.name}.seats.forEach(${ofCards});`] : []),
  ]);
}

function roundsOf(output: Output, wins: Code | undefined): Code | undefined {
  const { game, written } = output.plan;
  const { rounds } = game;
  if (!rounds) return undefined;
  const held = game.inputs.flatMap(({ name, per, fromSeats }) => (per === "game" ? json({ name, fromSeats }) : []));
  const until =
    rounds.until && evaluator(output, { rule: "until", name: "isOver", source: rounds.source }, rounds.until);
  const roots = allExpressions(written);
  const readsCardTotals = (): boolean =>
    anyReads(roots, "cardTotal") || nodesOf(roots, "finalTotal").some(({ of }) => of.type.kind === "card");
  return object({
    max: rounds.max,
    hold: held.length > 0 ? pureCall(rt.holdInputs, list(held)) : undefined,
    history: keepsRounds(written) ? pureCall(rt.keepRounds, readsCardTotals(), changesCards(written)) : undefined,
    until: wins ? pureCall(rt.untilWon, wins, ...(until ? [until] : [])) : until,
    checkNeeds: roundChecks(output),
  });
}

export function tableRulesOf(output: Output): Code {
  const { game, written } = output.plan;
  const requirements = game.requires.map(({ name, test, source, onScores }, i) =>
    object({
      name,
      holds: evaluator(output, { rule: name, name: `${camelCase(name, "requirement")}Holds`, source }, test, onScores),
      needsTable: readsOtherSeats(written.requires[i]!.test),
      onScores: onScores || undefined,
    }),
  );
  const tieBreaks = game.tieBreaks.map(({ order, text, source, value }) =>
    object({
      order,
      value: evaluator(output, { rule: "tieBreak", name: camelCase(`${text ?? ""} tie break`, "game"), source }, value),
    }),
  );
  const ways = game.wins.map(({ name, test, source }) =>
    object({
      name,
      holds: evaluator(output, { rule: name, name: camelCase(`wins by ${name}`, "game"), source }, test),
    }),
  );
  const wins = ways.length > 0 ? output.declareConstant("winsOfSeats", pureCall(rt.winsBy, list(ways))) : undefined;
  const defaulting = (source: "fromSeats" | "fromRound"): Code =>
    list(game.inputs.filter((input) => input[source]).map(({ name }) => name));
  const share = call(rt.shareTable, code`seating`, code`round`, defaulting("fromSeats"), defaulting("fromRound"));
  return object({
    players: json(game.players),
    order: orderOf(output),
    requirements: list(requirements),
    scored: game.requires.some(({ onScores }) => onScores) ? rt.JUDGE_OF_SCORES : undefined,
    tieBreaks: list(tieBreaks),
    wins,
    seatings: list([]),
    share: sharedKeys(game).length > 0 ? code`(seating, round) => ${share}` : undefined,
    settle: game.cards.some(acts) ? rt.settleSeats : undefined,
    rounds: roundsOf(output, wins),
  });
}
