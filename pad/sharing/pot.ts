// The pot is only a record. Every figure is a whole number, and a game's figures add up to nothing.
import { nameKey } from "../../runtime/names.js";
import type { Result, Sheet } from "../model/sheet.js";
import { latestOf } from "../model/versions.js";

export interface Debt {
  /** Indexes in the list of gains. */
  readonly from: number;
  readonly to: number;
  readonly amount: number;
}

/**
 * What each seat wins or loses. All seats of the first rank share the pot, so a team shares it and a table that is all
 * level gets it back. Units that do not divide go to the first winners in seat order.
 */
export function gainsOf(stake: number, ranks: readonly number[]): number[] {
  const first = Math.min(...ranks);
  const winners = [...ranks.keys()].filter((seat) => ranks[seat] === first);
  const pot = stake * ranks.length;
  const share = Math.floor(pot / winners.length);
  return ranks.map((_, seat) => {
    const place = winners.indexOf(seat);
    return (place < 0 ? 0 : share + Number(place < pot % winners.length)) - stake;
  });
}

/** Payments that settle the gains: fewer than there are players, and nobody both pays and is paid. */
export function debtsOf(gains: readonly number[]): Debt[] {
  const left = [...gains];
  const debts: Debt[] = [];
  for (;;) {
    const from = left.findIndex((gain) => gain < 0);
    const to = left.findIndex((gain) => gain > 0);
    const [owed = 0, due = 0] = [left[from], left[to]];
    if (from < 0 || to < 0) return debts;
    const amount = Math.min(-owed, due);
    debts.push({ from, to, amount });
    left[from] = owed + amount;
    left[to] = due - amount;
  }
}

export interface Player {
  /** The same on every device. */
  readonly key: string;
  readonly name: string;
  /** A seat without a name of its own is nobody in any other game, and is known by this one. */
  readonly only?: { readonly seat: number; readonly finished: number };
  balance: number;
  /** What it owes each other player. The other has the same figure below nothing. */
  readonly owes: Map<Player, number>;
}

export interface Account {
  readonly unit: string;
  readonly players: Player[];
}

const byKey = (a: { key: string }, b: { key: string }): number => (a.key < b.key ? -1 : 1);

/**
 * Each player's balance in each unit. Give it each game's result once. Debts are kept between two players and never
 * passed on to a third, so two devices agree on them even where only one has the games of others.
 */
export function accountsOf(results: readonly Result[]): Account[] {
  const accounts = new Map<string, Account & { key: string }>();
  for (const { id, finished, stake, seats } of results.toSorted((a, b) => a.finished - b.finished)) {
    if (!stake) continue;
    const unit = nameKey(stake.unit);
    const account = accounts.get(unit) ?? { key: unit, unit: stake.unit.trim(), players: [] };
    accounts.set(unit, account);
    const names = seats.map(({ name }) => nameKey(name));
    const players = seats.map(({ name }, seat): Player => {
      const isNamed = names[seat] && names.indexOf(names[seat]) === seat;
      const key = isNamed ? `name ${names[seat]}` : `seat ${id} ${seat}`;
      const fresh = {
        key,
        name: name.trim(),
        balance: 0,
        owes: new Map(),
        ...(!isNamed && { only: { seat, finished } }),
      };
      if (!account.players.some((player) => player.key === key)) account.players.push(fresh);
      return account.players.find((player) => player.key === key) ?? fresh;
    });
    for (const { from, to, amount } of debtsOf(
      gainsOf(
        stake.amount,
        seats.map(({ rank }) => rank),
      ),
    )) {
      const [debtor, creditor] = [players[from], players[to]] as [Player, Player];
      debtor.balance -= amount;
      creditor.balance += amount;
      debtor.owes.set(creditor, (debtor.owes.get(creditor) ?? 0) + amount);
      creditor.owes.set(debtor, (creditor.owes.get(debtor) ?? 0) - amount);
    }
    account.players.sort(byKey);
  }
  return [...accounts.values()].sort(byKey);
}

/** The games for a stake that no balance holds: those without a result on this device, and other people's. */
export function leftOut(sheets: readonly Sheet[]): Sheet[] {
  return [...latestOf(sheets)].filter(({ table: { stake, result, closed }, local }) =>
    result ? result.stake && local?.visitor : stake && !closed && !local?.visitor,
  );
}
