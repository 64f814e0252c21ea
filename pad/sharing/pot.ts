// The pot is only a record. Every figure is a whole number, and a game's figures add up to nothing.
import { nameKey } from "../../runtime/names.js";
import { type Result } from "../model/sheet.js";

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

export interface Account {
  readonly unit: string;
  /** By `nameKey`. Seats without a name are together under the empty one, so that the sum is still nothing. */
  readonly players: Map<string, { readonly name: string; balance: number }>;
}

/** Each player's balance in each unit. Give it each game's result once. */
export function accountsOf(results: readonly Result[]): Account[] {
  const accounts = new Map<string, Account>();
  for (const { stake, seats } of results) {
    if (!stake) continue;
    const account: Account = accounts.get(nameKey(stake.unit)) ?? { unit: stake.unit.trim(), players: new Map() };
    accounts.set(nameKey(stake.unit), account);
    const ranks = seats.map(({ rank }) => rank);
    const gains = gainsOf(stake.amount, ranks);
    for (const [seat, { name }] of seats.entries()) {
      const player = account.players.get(nameKey(name)) ?? { name: name.trim(), balance: 0 };
      player.balance += gains[seat] ?? 0;
      account.players.set(nameKey(name), player);
    }
  }
  return [...accounts.values()];
}
