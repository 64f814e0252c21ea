// Lists the doubts, leads to each, and confirms the rest.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Matter } from "../../model/confirmed.js";
import { resultOf } from "../../model/scores.js";
import { inputThatMends } from "../../model/unentered.js";
import { seatName, usePad, type Pad } from "../context.js";
import { Dialog } from "../dialog.js";
import type { Lead } from "../prompts.js";
import { follow } from "../warnings.js";
import { doubtsOf, goOn, take, type Doubt, type Step } from "./doubts.js";

/** A bonus that is folded away is unfolded first. */
function reveal(pad: Pad, lead: Exclude<Lead, string>): void {
  const fold = "field" in lead && document.querySelector<HTMLElement>(`[data-folded~="${CSS.escape(lead.field)}"]`);
  if (!fold) return follow(pad, lead, "reviewing");
  fold.click();
  requestAnimationFrame(() => follow(pad, lead, "reviewing"));
}

/** One line for each text, with a button for each seat that it is about. */
function List({ doubts, step }: { doubts: readonly Doubt[]; step: Step }): VNode {
  const pad = usePad();
  const { say } = pad;
  function visit({ owner, round }: Matter, { lead: known, requirement }: Doubt): void {
    const seat = owner === "shared" ? pad.seat : owner;
    const field = requirement && inputThatMends({ ...pad, round }, seat, requirement);
    const lead = field ? { field } : known;
    pad.open(undefined);
    pad.go(seat, round);
    scrollTo(0, 0);
    if (typeof lead === "object") requestAnimationFrame(() => reveal(pad, lead));
  }
  function whose({ owner, round }: Matter): string {
    const name = owner === "shared" ? say("shared") : seatName(pad, pad.sheet, owner);
    return step === "finish" && pad.game.game.rounds ? `${name} (${say("round", round + 1)})` : name;
  }
  function link(doubt: Doubt): VNode | null {
    const { matter, lead, text } = doubt;
    // What is about the game as a whole has no place to go to.
    if (!matter || (matter.owner === "shared" && !lead)) return null;
    return (
      <button class="button small" aria-label={`${whose(matter)}: ${text}`} onClick={() => visit(matter, doubt)}>
        {whose(matter)}
      </button>
    );
  }
  // Doubts come seat by seat, but are read in the order of the sheet's rows.
  const rowOf = ({ matter }: Doubt): number => pad.game.game.inputs.findIndex(({ name }) => name === matter?.key);
  return (
    <ul class="panel doubts">
      {[...new Set([...doubts].sort((a, b) => rowOf(a) - rowOf(b)).map(({ text }) => text))].map((text) => (
        <li>
          <span>{text}</span>
          <div>{doubts.filter((doubt) => doubt.text === text).map(link)}</div>
        </li>
      ))}
    </ul>
  );
}

export function Doubts({ step }: { step: Step }): VNode | null {
  const pad = usePad();
  const { say, sheet, scores } = pad;
  const doubts = useMemo(() => doubtsOf(pad, step), [scores]);
  const [blanks, faults] = [doubts.filter(({ isBlank }) => isBlank), doubts.filter(({ isBlank }) => !isBlank)];
  const close = (): void => pad.open(undefined);
  // A step that was asked for before the scorer had come may have nothing against it.
  const [isClear] = useState(doubts.length === 0);
  useLayoutEffect(() => {
    if (!isClear) return;
    close();
    take(pad, step, []);
  }, []);
  if (isClear) return null;
  const button = (label: string, act: () => void, kind = ""): VNode => (
    <button class={`button ${kind}`} onClick={() => [close(), act()]}>
      {label}
    </button>
  );
  const anyway = step === "next" ? "goOn" : "finishAnyway";
  const confirming = blanks.some(({ assumed }) => assumed) ? "confirmListed" : "confirmRest";
  const footer = (
    <div class="actions">
      {button(say("goBack"), close, "primary")}
      {/* The others may still be entering their cards, and the host must not have to call them 0 to go on. */}
      {step === "next" && !!sheet.local?.sharing && button(say("askLater"), () => goOn(pad))}
      {(step === "next" || resultOf(sheet, scores)) &&
        button(say(blanks.length > 0 ? confirming : anyway), () => take(pad, step, doubts))}
    </div>
  );
  return (
    <Dialog title={say(step === "next" ? "beforeNext" : "beforeFinish")} onClose={close} footer={footer}>
      {faults.length > 0 && <List doubts={faults} step={step} />}
      {blanks.length > 0 && [<p class="hint">{say("unentered")}</p>, <List doubts={blanks} step={step} />]}
    </Dialog>
  );
}
