// The end of a game: what should be looked at first, and the result.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { changeLocal, finish } from "../../model/edits.js";
import { fitting } from "../../model/questions.js";
import { resultOf } from "../../model/scores.js";
import { areaOf, isBlank, isEmpty, own, type Result, type Sheet } from "../../model/sheet.js";
import { dateOf, gameText, points, seatName, usePad, type Pad } from "../context.js";
import { Dialog } from "../dialog.js";
import { exportGames } from "../export.js";
import { Icon } from "../icon.js";
import { Notice } from "../notices.js";
import { promptsFor } from "../prompts.js";
import { sidesOf, verdict } from "./sides.js";

interface Doubt {
  readonly text: string;
  readonly seat?: number;
  readonly round?: number;
}

function doubtsOf(pad: Pad): Doubt[] {
  const { say, sheet, scores, game } = pad;
  const doubts: Doubt[] = [];
  for (let round = 0; round < scores.played; round++) {
    const when = game.game.rounds ? ` (${say("round", round + 1)})` : "";
    for (const seat of sheet.seats.keys()) {
      const empty = isEmpty(areaOf(sheet, { owner: seat, round })) ? [{ text: say("emptySeat") }] : [];
      for (const { text } of [...empty, ...promptsFor(pad, seat, round)]) {
        doubts.push({ text: `${seatName(pad, sheet, seat)}${when}: ${text}`, seat, round });
      }
    }
    for (const input of game.game.inputs.filter(({ fromSeats }) => fromSeats && sheet.seats.length > 1)) {
      const given =
        fitting(input, own(areaOf(sheet, { owner: "shared", round }).inputs, input.name)) ?? sheet.seats.length;
      if (given !== sheet.seats.length)
        doubts.push({ text: say("otherCount", gameText(pad, input.name), String(given), sheet.seats.length) });
    }
  }
  const general = [
    scores.standings && !scores.over && say("notOver"),
    sheet.local?.disputed && say("disputed"),
    sheet.game.rules !== undefined && sheet.game.rules !== pad.parts.id.rules && say("rulesChanged"),
  ];
  return [...doubts, ...general.flatMap((text) => (text ? { text } : []))];
}

function record(pad: Pad): void {
  const result = resultOf(pad.sheet, pad.scores);
  if (result) pad.edit((now) => finish({ ...now, game: pad.parts.id }, result));
}

export function tryToFinish(pad: Pad): void {
  if (doubtsOf(pad).length > 0) pad.open("finish");
  else record(pad);
}

export function Doubts(): VNode {
  const pad = usePad();
  const { say } = pad;
  function leave({ seat, round }: Partial<Doubt>): void {
    pad.open(undefined);
    if (seat === undefined) return;
    pad.go(seat, round);
    scrollTo(0, 0);
  }
  const footer = (
    <div class="actions">
      <button class="button primary" onClick={() => leave({})}>
        {say("goBack")}
      </button>
      {resultOf(pad.sheet, pad.scores) && (
        <button class="button" onClick={() => [leave({}), record(pad)]}>
          {say("finishAnyway")}
        </button>
      )}
    </div>
  );
  return (
    <Dialog title={say("beforeFinish")} onClose={() => leave({})} footer={footer}>
      <div class="panel prompts doubts">
        {doubtsOf(pad).map((doubt) => (
          <button onClick={() => leave(doubt)}>
            <Icon name="warning" />
            {doubt.text}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** Changes what this device knows of the sheet, which is no edit of the game. */
function amend({ session: { store } }: Pad, change: (sheet: Sheet) => Sheet): void {
  if (store.open !== undefined && store.sheet) store.replace(store.open, change(store.sheet));
}

export function RulesChanged(): VNode | null {
  const pad = usePad();
  const { sheet, parts, say } = pad;
  if (pad.locked || isBlank(sheet) || sheet.game.rules === parts.id.rules) return null;
  return (
    <Notice text={say(sheet.game.rules === undefined ? "rulesUnknown" : "rulesChanged")}>
      <button class="button small" onClick={() => amend(pad, (now) => ({ ...now, game: parts.id }))}>
        {say("ok")}
      </button>
    </Notice>
  );
}

export function Finished({ result }: { result: Result }): VNode {
  const pad = usePad();
  const { say, sheet, session } = pad;
  const sides = sidesOf(pad, result);
  const totals = sides.map(({ name, total }) => `${name}: ${points(total)}`).join(" · ");
  const banner = useRef<HTMLElement>(null);
  const [fragile, setFragile] = useState(false);
  useEffect(() => {
    banner.current?.focus();
    // Asks the browser not to clear the saved games when the device runs low on space. Only a secure page may.
    const asked = isSecureContext ? navigator.storage.persist().catch(() => false) : Promise.resolve(false);
    void asked.then((granted) => setFragile(!granted));
  }, []);

  const offer = (text: string, label: string, onClick: () => void): VNode => (
    <div class="offer">
      <p>{text}</p>
      <button class="button small" onClick={onClick}>
        {label}
      </button>
    </div>
  );
  return (
    <section ref={banner} class="finished" tabIndex={-1}>
      <Icon name="crown" />
      <h2>{verdict(pad, sides) || totals}</h2>
      {sides.length > 1 && <p>{totals}</p>}
      <p>{say("finishedOn", dateOf(pad, result.finished))}</p>
      {pad.saved && <p>{say("rescored")}</p>}
      {sheet.local?.visitor
        ? offer(say("visitor"), say("claim"), () => amend(pad, (now) => changeLocal(now, { visitor: false })))
        : fragile && offer(say("fragile"), say("export"), () => exportGames(session.store))}
    </section>
  );
}
