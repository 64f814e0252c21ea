// The stake, the pot, and who owes whom.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameKey } from "../../../runtime/names.js";
import { counted } from "../../model/history.js";
import { finalResult, isOver, MAX_STAKE, mayChange, type Sheet, type Stake } from "../../model/sheet.js";
import { seatName, usePad, type Look } from "../../ui/context.js";
import { Dialog } from "../../ui/dialog.js";
import { accountsOf, debtsOf, gainsOf } from "../pot.js";
import { useWords, wordsOf } from "./context.js";

const MAX_UNIT = 24;

export function amountOf({ locale }: Look, amount: number, unit: string, signed = false): string {
  const number = amount.toLocaleString(locale, { signDisplay: signed ? "exceptZero" : "auto" }).replace("-", "−");
  return `${number} ${unit}`.trim();
}

function Debts({ names, gains, unit }: { names: readonly string[]; gains: readonly number[]; unit: string }): VNode {
  const pad = usePad();
  const word = useWords();
  return (
    <>
      {debtsOf(gains).map(({ from, to, amount }) => (
        <li>
          <span>{word("owes", names[from] ?? "", names[to] ?? "")}</span> <b>{amountOf(pad, amount, unit)}</b>
        </li>
      ))}
    </>
  );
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
  return (
    <section class="pot" aria-label={word("stake")}>
      <div>
        <p>
          <b>{word("pot", amountOf(pad, stake.amount * seats.length, stake.unit))}</b>
          <small>{word("each", amountOf(pad, stake.amount, stake.unit))}</small>
        </p>
        {!isOver(sheet) && mayChange(sheet, "shared") && (
          <button class="button small" onClick={onChange}>
            {word("stake")}
          </button>
        )}
      </div>
      {isOver(sheet) && (
        <ul class="rows">
          {gains.every((gain) => gain === 0) && <li>{word("returned")}</li>}
          <Debts names={seats.map((_, seat) => seatName(pad, result ?? sheet, seat))} gains={gains} unit={stake.unit} />
        </ul>
      )}
    </section>
  );
}

/** Gives the row that follows a player's own in the table of records. A fifth column would not fit a phone. */
export function balancesOf(look: Look, sheets: readonly Sheet[]): (player: string) => VNode | null {
  const accounts = accountsOf(counted(sheets));
  return (player) => {
    const amounts = accounts.flatMap(({ unit, players }) => {
      const balance = players.get(nameKey(player))?.balance;
      return balance === undefined ? [] : amountOf(look, balance, unit, true);
    });
    if (amounts.length === 0) return null;
    return (
      <tr class="balance">
        <td colSpan={4}>
          <small>{wordsOf(look)("balance")}</small> <b>{amounts.join(" · ")}</b>
        </td>
      </tr>
    );
  };
}

export function Balances({ sheets }: { sheets: readonly Sheet[] }): VNode | null {
  const word = useWords();
  const accounts = accountsOf(counted(sheets)).map(({ unit, players }) => ({
    unit,
    names: [...players.values()].map(({ name }) => name || word("unnamed")),
    gains: [...players.values()].map(({ balance }) => balance),
  }));
  if (!accounts.some(({ gains }) => gains.some((gain) => gain !== 0))) return null;
  return (
    <section>
      <h3>{word("debts")}</h3>
      <ul class="panel rows">
        {accounts.map((account) => (
          <Debts {...account} />
        ))}
      </ul>
    </section>
  );
}
