// What should be looked at before the next round, or before the game is finished.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { batchesOf } from "../../model/batches.js";
import { confirm, isConfirmed, type Matter } from "../../model/confirmed.js";
import { finish } from "../../model/edits.js";
import type { Entry } from "../../model/entries.js";
import { implied } from "../../model/hand.js";
import { fitting } from "../../model/questions.js";
import { resultOf } from "../../model/scores.js";
import { areaOf, lateSeats, own, sitsOut, type Value } from "../../model/sheet.js";
import { hasRules } from "../../model/shelf.js";
import { unentered } from "../../model/unentered.js";
import { gameText, seatName, usePad, valueText, zoneName, type Pad } from "../context.js";
import { Dialog } from "../dialog.js";
import { excessTexts } from "../excess.js";
import { askedLabel, fieldKey } from "../labels.js";
import { faultsOf, promptsFor, type Prompt } from "../prompts.js";
import { follow } from "../warnings.js";

export type Step = "next" | "finish";

interface Doubt extends Prompt {
  /** Absent if it is about the game as a whole. */
  readonly matter?: Matter;
  readonly isBlank?: boolean;
}

function blankDoubt(pad: Pad, matter: Entry): Doubt {
  const { subject } = matter;
  // A default that is no 0 is named, since that is what will count.
  const at = (label: string, field: string, assumed?: Value): Doubt => {
    const text = assumed ? `${label}: ${valueText(pad, assumed)}` : label;
    return { matter, isBlank: true, text, lead: { field } };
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
  // What a guest's seat seems to break may only be waiting for the others.
  const isEarly = !pad.may("shared") && lateSeats(sheet, round).length > 0;
  const ofSeats = seats.filter(pad.may).flatMap((owner) => {
    const excess = excessTexts(pad, owner, round).map((text): Prompt => ({ text }));
    const faults = [...faultsOf(pad, owner, round), ...excess].map(({ text }) => text);
    const hasTotal = scores.rounds[round]?.seats[owner]?.explanation;
    return [...promptsFor(pad, owner, round), ...excess].flatMap((prompt): Doubt | [] => {
      const matter = { owner, round, key: prompt.text };
      const isElsewhere = typeof prompt.lead === "object" && "seat" in prompt.lead;
      const isFault = faults.includes(prompt.text);
      const stands = (isFault && isEarly) || ((isFault || hasTotal) && isConfirmed(sheet, matter));
      return isElsewhere || stands ? [] : { ...prompt, matter };
    });
  });
  const counts = game.game.inputs.flatMap((input): Doubt | [] => {
    const given = fitting(input, own(areaOf(sheet, { owner: "shared", round }).inputs, input.name));
    const seated = input.fromSeats ? implied({ ...pad, round }, input) : undefined;
    if (given === undefined || seated === undefined || given === seated || !pad.may("shared")) return [];
    const text = say("otherCount", gameText(pad, input.name), String(given), String(seated));
    const matter: Matter = { owner: "shared", round, key: text };
    return isConfirmed(sheet, matter) ? [] : { text, matter, lead: { field: input.name } };
  });
  return [...ofSeats, ...counts];
}

function doubtsOf(pad: Pad, step: Step): Doubt[] {
  const { say, sheet, scores } = pad;
  const [first, last] = step === "next" ? [pad.round, pad.round] : [0, scores.played - 1];
  const general = [
    ...sheet.seats.map(
      (_, seat) =>
        scores.rounds.slice(0, last + 1).every((_round, round) => sitsOut(sheet, seat, round)) &&
        `${seatName(pad, sheet, seat)}: ${say("emptySeat")}`,
    ),
    scores.standings && !scores.over && say("notOver"),
    sheet.local?.disputed && say("disputed"),
    sheet.game.rules !== undefined && !hasRules(sheet, pad.parts) && say("rulesChanged"),
  ];
  return [
    ...Array.from({ length: last - first + 1 }, (_, i) => faultDoubts(pad, first + i)).flat(),
    ...general.flatMap((text) => (text && step === "finish" ? { text } : [])),
    ...unentered(pad, scores, first, last).map((entry) => blankDoubt(pad, entry)),
  ];
}

/** The round after the one in view, whatever another phone has begun since. */
function goOn(pad: Pad): void {
  const round = pad.round + 1;
  const first = pad.sheet.seats.findIndex((_, seat) => pad.may(seat) && !sitsOut(pad.sheet, seat, round));
  pad.go(first < 0 ? pad.seat : first, round);
  scrollTo(0, 0);
}

function take(pad: Pad, step: Step, doubts: readonly Doubt[]): void {
  const matters = doubts.flatMap(({ matter }) => matter ?? []);
  const result = resultOf(pad.sheet, pad.scores);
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

/** One line for each text, with a button for each seat that it is about. */
function List({ doubts, step }: { doubts: readonly Doubt[]; step: Step }): VNode {
  const pad = usePad();
  const { say } = pad;
  function visit({ owner, round }: Matter, lead: Prompt["lead"]): void {
    pad.open(undefined);
    pad.go(owner === "shared" ? pad.seat : owner, round);
    scrollTo(0, 0);
    if (typeof lead === "object") requestAnimationFrame(() => follow(pad, lead, "reviewing"));
  }
  function whose({ owner, round }: Matter): string {
    const name = owner === "shared" ? say("shared") : seatName(pad, pad.sheet, owner);
    return step === "finish" && pad.game.game.rounds ? `${name} (${say("round", round + 1)})` : name;
  }
  return (
    <ul class="panel doubts">
      {[...new Set(doubts.map(({ text }) => text))].map((text) => (
        <li>
          <span>{text}</span>
          <div>
            {doubts.map(
              ({ matter, lead, text: its }) =>
                matter &&
                its === text && (
                  <button
                    class="button small"
                    aria-label={`${whose(matter)}: ${text}`}
                    onClick={() => visit(matter, lead)}
                  >
                    {whose(matter)}
                  </button>
                ),
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Doubts({ step }: { step: Step }): VNode {
  const pad = usePad();
  const { say, sheet, scores } = pad;
  const doubts = useMemo(() => doubtsOf(pad, step), [scores]);
  const [blanks, faults] = [doubts.filter(({ isBlank }) => isBlank), doubts.filter(({ isBlank }) => !isBlank)];
  const close = (): void => pad.open(undefined);
  const button = (label: string, act: () => void, kind = ""): VNode => (
    <button class={`button ${kind}`} onClick={() => [close(), act()]}>
      {label}
    </button>
  );
  const anyway = step === "next" ? "goOn" : "finishAnyway";
  const footer = (
    <div class="actions">
      {button(say("goBack"), close, "primary")}
      {/* The others may still be entering their cards, and the host must not have to call them 0 to go on. */}
      {step === "next" && !!sheet.local?.sharing && button(say("askLater"), () => goOn(pad))}
      {(step === "next" || resultOf(sheet, scores)) &&
        button(say(blanks.length > 0 ? "confirmRest" : anyway), () => take(pad, step, doubts))}
    </div>
  );
  return (
    <Dialog title={say(step === "next" ? "beforeNext" : "beforeFinish")} onClose={close} footer={footer}>
      {faults.length > 0 && <List doubts={faults} step={step} />}
      {blanks.length > 0 && [<p class="hint">{say("unentered")}</p>, <List doubts={blanks} step={step} />]}
    </Dialog>
  );
}
