// What should be looked at before the next round, or before the game is finished.
import { batchesOf } from "../../model/batches.js";
import { awaitedSeats, isConfirmed, type Matter } from "../../model/confirmed.js";
import { changeLocal, confirm, finish } from "../../model/edits.js";
import type { Fillable } from "../../model/fillable.js";
import { implied } from "../../model/hand.js";
import { givenValue } from "../../model/inputs.js";
import { resultOf } from "../../model/scores.js";
import { roundCount, sitsOut, type Owner, type Value } from "../../model/sheet.js";
import { hasRules } from "../../model/shelf.js";
import { isEarly, unentered } from "../../model/unentered.js";
import { gameText, valueText, zoneName, type Pad } from "../context.js";
import { excessTexts } from "../excess.js";
import { askedLabel, fieldKey } from "../labels.js";
import { faultsOf, problemText, promptsFor, type Prompt } from "../prompts.js";

export type Step = "next" | "finish";

export interface Doubt extends Prompt {
  /** Absent if it cannot be confirmed. */
  readonly matter?: Matter;
  readonly isBlank?: boolean;
  /** What a blank counts as, if that is not 0. */
  readonly assumed?: Value | undefined;
}

/** A step counts every blank, and so looks past the scores that are only for showing. */
function asCounted(pad: Pad): Pad {
  return { ...pad, scores: pad.scores.unsettled?.counted ?? pad.scores };
}

function blankDoubt(pad: Pad, matter: Fillable): Doubt {
  const { subject } = matter;
  // A default that is no 0 is named, since that is what will count.
  const at = (label: string, field: string, assumed?: Value): Doubt => {
    const text = assumed ? `${label}: ${valueText(pad, assumed)}` : label;
    return { matter, isBlank: true, text, lead: { field }, assumed };
  };
  if (!subject) return { matter, isBlank: true, text: pad.say("emptySeat") };
  if ("zone" in subject) return at(zoneName(pad, subject.zone), subject.zone);
  if ("input" in subject) return at(gameText(pad, subject.input.name), subject.input.name, subject.input.default);
  if ("batch" in subject) {
    const name = batchesOf(pad.deck)?.name ?? "";
    return at(`${gameText(pad, name)} ${subject.batch}`, `${name} ${subject.batch}`);
  }
  const { question } = subject;
  return at(askedLabel(pad, subject), fieldKey(subject), "input" in question ? question.input.default : undefined);
}

/** What is wrong with what has been entered in a round. Only what stands in the way of a total comes back once confirmed. */
function faultDoubts(pad: Pad, round: number): Doubt[] {
  const { say, sheet, game, scores } = pad;
  const seats = [...sheet.seats.keys()];
  const ofSeats = seats.filter(pad.may).flatMap((owner) => {
    const excess = excessTexts(pad, owner, round).map((text): Prompt => ({ text }));
    const faults = [...faultsOf(pad, owner, round), ...excess].map(({ text }) => text);
    const hasTotal = scores.rounds[round]?.seats[owner]?.explanation;
    return [...promptsFor(pad, owner, round), ...excess].flatMap((prompt): Doubt | [] => {
      const matter = { owner, round, key: prompt.requirement ? `breaks ${prompt.requirement}` : prompt.text };
      const isElsewhere = typeof prompt.lead === "object" && "seat" in prompt.lead;
      const isFault = faults.includes(prompt.text);
      const stands = (isFault && isEarly(sheet, round)) || ((isFault || hasTotal) && isConfirmed(sheet, matter));
      return isElsewhere || stands ? [] : { ...prompt, matter };
    });
  });
  const counts = game.game.inputs.flatMap((input): Doubt | [] => {
    if (input.per === "game" && round > 0) return [];
    const given = givenValue(sheet, { owner: "shared", round }, input);
    const seated = input.fromSeats ? implied({ ...pad, round }, input) : undefined;
    if (given === undefined || seated === undefined || given === seated || !pad.may("shared")) return [];
    const text = say("otherCount", gameText(pad, input.name), String(given), String(seated));
    const matter: Matter = { owner: "shared", round, key: `${input.name} ${given} for ${seated}` };
    return isConfirmed(sheet, matter) ? [] : { text, matter, lead: { field: input.name } };
  });
  return [...ofSeats, ...counts];
}

/** What speaks against ending the game now. */
function finishDoubts(pad: Pad): Doubt[] {
  const { say, sheet, scores } = pad;
  const round = scores.played - 1;
  const once = (owner: Owner, key: string, text: string): Doubt[] =>
    isConfirmed(sheet, { owner, round, key }) ? [] : [{ text, matter: { owner, round, key } }];
  const absent = [...sheet.seats.keys()].filter((seat) =>
    scores.rounds.slice(0, scores.played).every((_, i) => sitsOut(sheet, seat, i)),
  );
  const tooFew = sheet.seats.length < pad.game.game.players.min && !resultOf(sheet, scores);
  const others = [
    tooFew && problemText(pad, { code: "seat-count" }),
    sheet.local?.disputed && say("disputed"),
    sheet.game.rules !== undefined && !hasRules(sheet, pad.parts) && say("rulesChanged"),
  ];
  return [
    ...absent.flatMap((seat) => once(seat, "plays no round", say("emptySeat"))),
    ...(scores.standings && !scores.over && !pad.game.game.rounds?.openEnded
      ? once("shared", "not over", say("notOver"))
      : []),
    ...others.flatMap((text) => (text ? { text } : [])),
  ];
}

export function doubtsOf(shown: Pad, step: Step): Doubt[] {
  const pad = asCounted(shown);
  // A setting of the whole game is in view all along, and can wait until the end.
  const isDue = ({ owner, key }: Fillable): boolean =>
    step === "finish" ||
    owner !== "shared" ||
    !pad.game.game.inputs.some(({ name, per }) => name === key && per === "game");
  const [first, last] = step === "next" ? [pad.round, pad.round] : [0, pad.scores.played - 1];
  return [
    ...Array.from({ length: last - first + 1 }, (_, i) => faultDoubts(pad, first + i)).flat(),
    ...(step === "finish" ? finishDoubts(pad) : []),
    ...unentered(pad, pad.scores, first, last)
      .filter(isDue)
      .map((entry) => blankDoubt(pad, entry)),
  ];
}

/** The round after the one in view, whatever another phone has begun since. On paper, it passes those that are done. */
function nextRound({ sheet, scores, round, onPaper, may }: Pad): number {
  const isDone = (later: number): boolean => onPaper && !awaitedSeats(sheet, later).some(may);
  let next = round + 1;
  while (next < scores.rounds.length - 1 && isDone(next)) next++;
  return next;
}

export function goOn(pad: Pad): void {
  const { sheet, onPaper } = pad;
  const round = nextRound(pad);
  const first = sheet.seats.findIndex((_, seat) => pad.may(seat) && !sitsOut(sheet, seat, round));
  // Without this, a reload would open the round before, and the next figures would be written over its own.
  const { store } = pad.session;
  if (store.open && store.sheet && round >= roundCount(store.sheet))
    store.replace(store.open, changeLocal(store.sheet, { begun: round }));
  pad.go(first < 0 ? pad.seat : first, round);
  if (!onPaper) scrollTo(0, 0);
  // Those who list their cards have no use for the keypad.
  const types =
    onPaper && awaitedSeats(sheet, round).includes(first) && pad.view.seats.every(({ rows }) => rows.length === 0);
  const find = (selector: string): HTMLElement | null => document.querySelector(selector);
  requestAnimationFrame(() => ((types && find("[data-field] > button.entry")) || find(".this-round"))?.focus());
}

export function take(pad: Pad, step: Step, doubts: readonly Doubt[]): void {
  // The blanks that were not worth asking about are left as they are too. An empty round is no part of a finished game.
  const ended = step === "next" ? pad.round : Math.min(pad.round, pad.scores.played - 1);
  const left = pad.scores.unsettled?.awaited.filter(({ owner, round }) => round === ended && pad.may(owner)) ?? [];
  const matters = [...doubts.flatMap(({ matter }) => matter ?? []), ...left];
  const result = resultOf(pad.sheet, asCounted(pad).scores);
  if (step === "next") {
    if (matters.length > 0) pad.edit((now) => confirm(now, matters));
    goOn(pad);
  } else if (result) pad.edit((now) => finish({ ...confirm(now, matters), game: pad.parts.id }, result));
}

/** Takes the step at once if there is nothing to ask. */
export function tryTo(pad: Pad, step: Step): void {
  if (doubtsOf(pad, step).length > 0) pad.open(step);
  else take(pad, step, []);
}
