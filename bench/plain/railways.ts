// Railways by hand: searches of each player's map.
import { lookUp } from "./lists.js";

/** A route has `points` and `cars`, and a ticket has `worth`. */
export interface Card {
  readonly id: string;
  readonly points: number;
  readonly metadata: { readonly ends: readonly [string, string]; readonly cars: number; readonly worth: number };
}

export interface Table {
  readonly seats: readonly {
    readonly cards: readonly string[];
    readonly tickets?: readonly string[];
    readonly stations_left?: number;
  }[];
}

/** The routes that leave each town. */
type Network = Map<string, { to: string; route: number; cars: number }[]>;

function networkOf(routes: readonly Card[]): Network {
  const network: Network = new Map();
  routes.forEach(({ metadata: { ends, cars } }, route) => {
    for (const town of ends) {
      const exits = network.get(town) ?? [];
      exits.push({ to: town === ends[0] ? ends[1] : ends[0], route, cars });
      network.set(town, exits);
    }
  });
  return network;
}

function joins(network: Network, [from, goal]: readonly [string, string]): boolean {
  const reached = new Set([from]);
  for (const town of reached) {
    if (town === goal) return true;
    for (const { to } of network.get(town) ?? []) reached.add(to);
  }
  return false;
}

function longestLine(network: Network): number {
  const used: boolean[] = [];
  function longestFrom(town: string): number {
    let best = 0;
    for (const { to, route, cars } of network.get(town) ?? []) {
      if (used[route]) continue;
      used[route] = true;
      best = Math.max(best, cars + longestFrom(to));
      used[route] = false;
    }
    return best;
  }
  return Math.max(0, ...[...network.keys()].map(longestFrom));
}

export function railways(deck: readonly Card[]): (table: Table) => number[] {
  const cardOf = lookUp(deck);
  return ({ seats }) => {
    const players = seats.map(({ cards, tickets = [], stations_left = 0 }) => {
      const routes = cards.map(cardOf);
      const network = networkOf(routes);
      let points = 4 * stations_left;
      for (const route of routes) points += route.points;
      for (const { metadata } of tickets.map(cardOf))
        points += joins(network, metadata.ends) ? metadata.worth : -metadata.worth;
      return { points, line: longestLine(network) };
    });
    const longest = Math.max(...players.map(({ line }) => line));
    return players.map(({ points, line }) => (line > 0 && line === longest ? points + 10 : points));
  };
}
