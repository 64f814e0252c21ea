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
  readonly key: string;
  readonly unit: string;
  readonly players: Player[];
}

const byKey = (a: { key: string }, b: { key: string }): number => (a.key < b.key ? -1 : 1);

/** The one with the same key, which is added if there is none. */
function among<Item extends { key: string }>(all: Item[], fresh: Item): Item {
  const known = all.find(({ key }) => key === fresh.key);
  if (!known) all.push(fresh);
  return known ?? fresh;
}

/**
 * Each player's balance in each unit. Give it each game's result once. Debts are kept between two players and never
 * passed on to a third, so two devices agree on them even where only one has the games of others.
 */
export function accountsOf(results: readonly Result[]): Account[] {
  const accounts: Account[] = [];
  for (const { id, finished, stake, seats } of results.toSorted((a, b) => a.finished - b.finished)) {
    if (!stake) continue;
    const account = among(accounts, { key: nameKey(stake.unit), unit: stake.unit.trim(), players: [] });
    const [names, ranks] = [seats.map(({ name }) => nameKey(name)), seats.map(({ rank }) => rank)];
    const players = seats.map(({ name }, seat) => {
      const isNamed = names[seat] && names.indexOf(names[seat]) === seat;
      const who = isNamed ? { key: `name ${names[seat]}` } : { key: `seat ${id} ${seat}`, only: { seat, finished } };
      return among(account.players, { ...who, name: name.trim(), balance: 0, owes: new Map() });
    });
    for (const { from, to, amount } of debtsOf(gainsOf(stake.amount, ranks))) {
      const [debtor, creditor] = [players[from], players[to]] as [Player, Player];
      debtor.balance -= amount;
      creditor.balance += amount;
      debtor.owes.set(creditor, (debtor.owes.get(creditor) ?? 0) + amount);
      creditor.owes.set(debtor, (creditor.owes.get(debtor) ?? 0) - amount);
    }
    account.players.sort(byKey);
  }
  return accounts.sort(byKey);
}

/** The games for a stake that no balance holds, by the reason. A guest who lost a seat may since have been given one. */
export function leftOut(sheets: readonly Sheet[]): Record<"noResult" | "watched", Sheet[]> {
  const latest = [...latestOf(sheets)];
  return {
    noResult: latest.filter(({ table }) => table.stake && !table.result && !table.closed),
    watched: latest.filter(({ table, local }) => table.result?.stake && local?.visitor),
  };
}
