// The stake, the pot, and who owes whom.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../model/history.js";
import { finalResult, isOver, MAX_STAKE, mayChange, type Sheet, type Stake } from "../../model/sheet.js";
import { dateOf, seatName, usePad, type Look } from "../../ui/context.js";
import { Dialog } from "../../ui/dialog.js";
import { copiesOf } from "../copies.js";
import { HOST } from "../merge/tokens.js";
import { accountsOf, debtsOf, gainsOf, leftOut, type Player } from "../pot.js";
import { Button } from "./button.js";
import { nameOf, phoneOf, useWords } from "./context.js";

const MAX_UNIT = 24;

export function amountOf({ locale }: Look, amount: number, unit: string, signed = false): string {
  const number = amount.toLocaleString(locale, { signDisplay: signed ? "exceptZero" : "auto" }).replace("-", "−");
  return `${number} ${unit}`.trim();
}

function Debt({ from, to, amount, unit }: { from: string; to: string; amount: number; unit: string }): VNode | null {
  const [pad, word] = [usePad(), useWords()];
  return amount > 0 ? (
    <li>
      <span>{word("owes", from, to)}</span> <b>{amountOf(pad, amount, unit)}</b>
    </li>
  ) : null;
}

export function StakeDialog({ onClose }: { onClose: () => void }): VNode {
  const { sheet, say, edit, session } = usePad();
  const word = useWords();
  // Balances add up by unit, so the last one used is offered again.
  const last = sheet.table.stake ?? session.store.sheets().find((saved) => saved.sheet.table.stake)?.sheet.table.stake;
  const [typed, setTyped] = useState(String(last?.amount ?? 1));
  const [unit, setUnit] = useState(last?.unit ?? "");
  const amount = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
  const valid = amount >= 1 && amount <= MAX_STAKE;

  function save(stake: Stake | undefined): void {
    edit((now) => {
      const { stake: _, ...table } = now.table;
      return { ...now, table: { ...table, ...(stake && { stake }) } };
    });
    onClose();
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (valid) save({ amount, unit: unit.trim() });
  }

  return (
    <Dialog title={word("stake")} onClose={onClose}>
      <p>{word("stakeHint")}</p>
      <form class="sharing" onSubmit={submit}>
        <div class="paste">
          <label>
            <small>{word("amount")}</small>
            <input
              class="link"
              inputMode="numeric"
              aria-invalid={!valid}
              value={typed}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <label>
            <small>{word("unit")}</small>
            <input
              class="link"
              maxLength={MAX_UNIT}
              autoCapitalize="none"
              placeholder={word("unitExample")}
              value={unit}
              onInput={(event) => setUnit(event.currentTarget.value)}
            />
          </label>
        </div>
        {!valid && <p role="alert">{word("wholeUnits", MAX_STAKE)}</p>}
        <div class="actions">
          <button class="button primary">{say("done")}</button>
          <button type="button" class="button" onClick={() => save(undefined)}>
            {word("noStake")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function Pot({ onChange }: { onChange: () => void }): VNode | null {
  const pad = usePad();
  const word = useWords();
  const { sheet } = pad;
  const result = finalResult(sheet);
  const { stake } = result ?? sheet.table;
  if (!stake) return null;
  const { seats } = result ?? sheet;
  const ranks = result?.seats.map(({ rank }) => rank) ?? seats.map(() => 1);
  const gains = gainsOf(stake.amount, ranks);
  const name = (seat: number): string => seatName(pad, result ?? sheet, seat);
  return (
    <section class="pot" aria-label={word("stake")}>
      <div>
        <p>
          <b>{word("pot", amountOf(pad, stake.amount * seats.length, stake.unit))}</b>
          <small>{word("each", amountOf(pad, stake.amount, stake.unit))}</small>
        </p>
        {!isOver(sheet) && mayChange(sheet, "shared") && (
          <Button text={word("stake")} kind="small" onClick={onChange} />
        )}
      </div>
      {isOver(sheet) && (
        <ul class="rows">
          {gains.every((gain) => gain === 0) && <li>{word("returned")}</li>}
          {debtsOf(gains).map(({ from, to, amount }) => (
            <Debt from={name(from)} to={name(to)} amount={amount} unit={stake.unit} />
          ))}
        </ul>
      )}
    </section>
  );
}

/** Over every game on this device, whatever its title. */
export function Balances(): VNode | null {
  const pad = usePad();
  const word = useWords();
  const sheets = pad.session.store.sheets().map(({ sheet }) => sheet);
  const whoIs = ({ name, only }: Player): string =>
    only ? `${nameOf(pad, name, only.seat)} (${dateOf(pad, only.finished)})` : name;
  const gameOf = ({ game, started }: Sheet): string => `${game.title ?? game.name} (${dateOf(pad, started)})`;
  const [accounts, left] = [accountsOf(counted(sheets)), leftOut(sheets)];
  const reasons = (["noResult", "watched"] as const).filter((reason) => left[reason].length > 0);
  if (accounts.length + reasons.length === 0) return null;
  const { hub } = phoneOf(pad.session);
  const unheard = [...copiesOf(pad.session.store)].filter(
    ([room, { sheet, sharing }]) => sharing.me !== HOST && counted([sheet])[0]?.stake && hub?.statusOf(room) !== "live",
  );
  return (
    <section class="balances">
      <h3>{word("debts")}</h3>
      {accounts.map(({ unit, players }) => (
        <ul class="panel rows">
          {players.flatMap((from) =>
            players.map((to) => <Debt from={whoIs(from)} to={whoIs(to)} amount={from.owes.get(to) ?? 0} unit={unit} />),
          )}
          {players.map((player) => (
            <li class="balance">
              <span>{`${word("balance")}: ${whoIs(player)}`}</span> <b>{amountOf(pad, player.balance, unit, true)}</b>
            </li>
          ))}
        </ul>
      ))}
      {reasons.map((reason) => (
        <p class="hint">{word(reason, left[reason].map(gameOf).join(", "))}</p>
      ))}
      {unheard.length > 0 && <p class="hint">{word("unheard", unheard.length)}</p>}
    </section>
  );
}
