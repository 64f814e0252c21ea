// The result of a finished game, and the notice that its rules have changed.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { changeLocal } from "../../model/edits.js";
import { isBlank, type Result, type Sheet } from "../../model/sheet.js";
import { hasRules } from "../../model/shelf.js";
import { dateOf, gameText, points, usePad, type Pad } from "../context.js";
import { exportGames } from "../export.js";
import { Icon } from "../icon.js";
import { Notice } from "../notices.js";
import { tryTo } from "./doubts.js";
import { BgStats, useFragile } from "./keeping.js";
import { sidesOf, verdict, winsOf } from "./sides.js";

/** Changes what this device knows of the sheet, which is no edit of the game. */
function amend({ session: { store } }: Pad, change: (sheet: Sheet) => Sheet): void {
  if (store.open !== undefined && store.sheet) store.replace(store.open, change(store.sheet));
}

export function RulesChanged(): VNode | null {
  const pad = usePad();
  const { sheet, parts, say } = pad;
  if (pad.locked || isBlank(sheet) || hasRules(sheet, parts)) return null;
  return (
    <Notice text={say(sheet.game.rules === undefined ? "rulesUnknown" : "rulesChanged")}>
      <button class="button small" onClick={() => amend(pad, (now) => ({ ...now, game: parts.id }))}>
        {say("ok")}
      </button>
    </Notice>
  );
}

export function Correcting({ result }: { result: Result }): VNode | null {
  const pad = usePad();
  // A guest is told by the table's own bar.
  if (!pad.may("shared")) return null;
  return (
    <div class="notice ending" role="status">
      <p>{pad.say("correcting", dateOf(pad, result.finished))}</p>
      <button class="button small primary" onClick={() => tryTo(pad, "finish")}>
        {pad.say("finish")}
      </button>
    </div>
  );
}

export function Finished({ result }: { result: Result }): VNode {
  const pad = usePad();
  const { say, sheet, session } = pad;
  const sides = sidesOf(pad, result);
  const totals = sides.map(({ name, total }) => `${name}: ${points(total)}`).join(" · ");
  const wins = new Set(sides.flatMap((side) => (side.rank === 1 ? winsOf(pad, side) : [])));
  const banner = useRef<HTMLElement>(null);
  const fragile = useFragile();
  useEffect(() => banner.current?.focus(), []);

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
      {wins.size > 0 && <b>{[...wins].map((name) => gameText(pad, name)).join(" · ")}</b>}
      {sides.length > 1 && <p>{totals}</p>}
      <p>{say("finishedOn", dateOf(pad, result.finished))}</p>
      {pad.saved && !(sheet.local?.only && hasRules(sheet, pad.parts)) && <p>{say("rescored")}</p>}
      <BgStats result={result} />
      {sheet.local?.visitor
        ? offer(say("visitor"), say("claim"), () => amend(pad, (now) => changeLocal(now, { visitor: false })))
        : fragile && offer(say("fragile"), say("export"), () => exportGames(session.store))}
    </section>
  );
}
