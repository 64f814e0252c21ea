// Who wins a table, or a game of several rounds.
import { run } from "./evaluate.js";
import { listOf, mapOf, type Named, type Order } from "./file.js";
import { inputsPer, type Game } from "./game.js";
import { arrayOf, keysOf, objectOf, readInput } from "./given.js";
import { readTable } from "./read.js";
import { explainSeats, type SeatExplanation } from "./score.js";
import { emptySeat, refuse, sum, type Seat, type Table } from "./state.js";

interface Standing {
  total: number;
  rank: number;
  tieBreaks: number[];
}

export interface Standings {
  totals: number[];
  seats: (Standing & { name?: string; team?: string; broken: string[]; wins?: string[] })[];
  teams: (Standing & { team: string; seats: number[] })[];
  winners: number[];
  draw: boolean;
  rounds?: Standings[];
  over?: boolean;
}

export interface Played {
  standings: Standings;
  /** The seats of each round. */
  explanations: SeatExplanation[][];
}

/** How a seat fares. One that did not play has no `tieBreaks`. */
interface Score {
  name: string | undefined;
  team: string | undefined;
  total: number;
  broken: string[];
  tieBreaks?: number[] | undefined;
  wins?: string[] | undefined;
  absent?: boolean;
}

const tieBreaksIn = ({ file }: Game) =>
  listOf(file.tieBreak).map((entry) => (typeof entry === "string" ? { expr: entry } : entry));

export function orderAt({ game, seats }: Table): Order {
  const { order = "highest" } = game.file;
  if (typeof order === "string") return order;
  return (seats[0]?.inputs.get(order.input) ?? refuse("missing-value", "The order is not given.")) as Order;
}

/** The inputs of the whole game that any round gives. */
function heldIn(game: Game, rounds: Named<unknown>[]): Named<unknown> {
  const held = [...inputsPer(game, "game")].map(([name, input]) => {
    const given = rounds.map((round) => round[name]).filter((value) => value !== undefined);
    if (new Set(given.map((value) => readInput(name, input, value))).size > 1) refuse("bad-hand", "Rounds disagree.");
    const playing = arrayOf(rounds[0]?.["seats"], "seats").filter((seat) => seat !== null);
    return [name, given[0] ?? (input.fromSeats ? playing.length : undefined)] as const;
  });
  return Object.fromEntries(held);
}

function playRound(table: Table): (Score & { explanation: SeatExplanation; seat: Seat })[] {
  return explainSeats(table).map((explanation, i) => {
    const seat = table.seats[i]!;
    const tieBreaks = tieBreaksIn(table.game).map(({ expr }) => Number(run(expr, { table, seat })));
    const wins = [...mapOf(table.game.file.wins)]
      .filter(([, text]) => run(text, { table, seat }))
      .map(([name]) => name);
    const { total, broken } = explanation;
    return { name: seat.name, team: seat.team, total, broken, tieBreaks, wins, explanation, seat };
  });
}

/** The first that any round gives. */
function agreed(labels: (string | undefined)[]): string | undefined {
  const given = labels.filter((label): label is string => Boolean(label?.trim()));
  if (new Set(given.map((label) => label.trim().toLowerCase())).size > 1) refuse("bad-hand", "Rounds disagree.");
  return given[0] ?? labels.find((label) => label !== undefined);
}

export function play(game: Game, input: unknown): Played {
  const { rounds: rule, requires = {} } = game.file;
  if (!rule || objectOf(input, "A table")["rounds"] === undefined) {
    const table = readTable(game, input);
    const scores = playRound(table);
    return {
      standings: rank(game, orderAt(table), scores),
      explanations: [scores.map(({ explanation }) => explanation)],
    };
  }

  const given = arrayOf(keysOf(input, "A game", ["rounds"]).get("rounds"), "rounds").map((one) =>
    objectOf(one, "A round"),
  );
  const first = given[0] ?? refuse("bad-hand", "A game needs a round.");
  const boxes = first["boxes"] ?? [game.file.boxes[0]!.name];
  const spelt = (list: unknown) =>
    String([...new Set(arrayOf(list, "boxes").map((box) => JSON.stringify(box)))].sort());
  const everyone = [...arrayOf(first["seats"], "seats").keys()];
  if (everyone.some((i) => given.every((round) => arrayOf(round["seats"], "seats")[i] === null)))
    refuse("bad-hand", "A seat plays no round.");

  const played: (ReturnType<typeof playRound>[number] | undefined)[][] = [];
  const roundsOf = (i: number) => played.flatMap((round) => round[i] ?? []);
  const totalOf = (i: number) => sum(roundsOf(i).map(({ total }) => total));
  const held = heldIn(game, given);
  const orders: Order[] = [];
  let over = false;
  for (const round of given) {
    if (over) refuse("too-many-rounds", "The game was over before this round.");
    const hands = arrayOf(round["seats"], "seats");
    if (hands.length !== everyone.length || hands.length > 16) refuse("seat-count", "Every round has the same seats.");
    if (round["boxes"] !== undefined && spelt(round["boxes"]) !== spelt(boxes)) refuse("bad-hand", "Other boxes.");
    const playing = everyone.filter((i) => hands[i] !== null);
    const seats = playing.map((i) => hands[i]);
    const table = readTable(game, { ...round, ...held, seats }, { round: played.length + 1, boxes });
    for (const [i, seat] of table.seats.entries())
      Object.assign(seat, { before: totalOf(playing[i]!), earlier: roundsOf(playing[i]!).map((score) => score.seat) });
    const scores = playRound(table);
    orders.push(orderAt(table));
    played.push(everyone.map((i) => scores[playing.indexOf(i)]));
    const ended = run(rule.until ?? "false", { table, seat: table.seats[0] ?? emptySeat() });
    over = ended === true || scores.some(({ wins }) => wins?.length) || played.length >= (rule.max ?? 256);
  }
  const overall = everyone.map((i): Score => ({
    name: agreed(roundsOf(i).map(({ name }) => name)),
    team: agreed(roundsOf(i).map(({ team }) => team)),
    total: totalOf(i),
    broken: Object.keys(requires).filter((name) => roundsOf(i).some(({ broken }) => broken.includes(name))),
    tieBreaks: roundsOf(i).at(-1)?.tieBreaks,
    wins: played.at(-1)?.[i]?.wins,
    absent: !played.at(-1)?.[i],
  }));
  const rounds = played.map((round, index) =>
    rank(
      game,
      orders[index]!,
      overall.map(({ name, team }, i) => ({ ...(round[i] ?? { total: 0, broken: [], absent: true }), name, team })),
    ),
  );
  const nothing = { total: 0, cards: [], rules: [], broken: [] };
  return {
    standings: { ...rank(game, orders.at(-1)!, overall), rounds, over },
    explanations: played.map((round) => round.map((score) => score?.explanation ?? nothing)),
  };
}

function rank(game: Game, order: Order, scores: Score[]): Standings {
  const tieBreaks = tieBreaksIn(game);
  const signs = [order, ...tieBreaks.map((entry) => entry.order)].map((way) => (way === "lowest" ? -1 : 1));
  const totals = scores.map((score) => score.total);
  const figures = scores.map((score) => [score.total, ...(score.tieBreaks ?? tieBreaks.map(() => 0))]);

  const indexes = [...scores.keys()];
  // A team is spelt as its first seat spells it.
  const sideOf = (i: number) => {
    const team = scores[i]?.team?.toLowerCase();
    return scores.find((seat) => seat.team?.toLowerCase() === team)?.team ?? i;
  };
  const members = (side: string | number) => indexes.filter((i) => sideOf(i) === side);
  const figuresOf = (side: string | number) => signs.map((_, k) => sum(members(side).map((i) => figures[i]?.[k] ?? 0)));
  const lead = (a: number[], b: number[]) =>
    signs.map((sign, k) => sign * ((a[k] ?? 0) - (b[k] ?? 0))).find(Boolean) ?? 0;
  const sides = [...new Set(indexes.map(sideOf))];
  const plays = (side: string | number) => Number(members(side).some((i) => !scores[i]?.absent));
  const wins = (side: string | number) => Number(members(side).some((i) => scores[i]?.wins?.length));
  const rankOf = (side: string | number) =>
    1 +
    sides.filter(
      (other) =>
        (plays(other) - plays(side) || wins(other) - wins(side) || lead(figuresOf(other), figuresOf(side))) > 0,
    ).length;
  const standing = (side: string | number, [total = 0, ...rest]: number[] = []): Standing => ({
    total,
    rank: rankOf(side),
    tieBreaks: rest,
  });

  return {
    totals,
    seats: scores.map(({ name, team }, i) => ({
      ...(name === undefined ? {} : { name }),
      ...(team === undefined ? {} : { team: String(sideOf(i)) }),
      ...standing(sideOf(i), figures[i]),
      broken: scores[i]?.broken ?? [],
      ...(mapOf(game.file.wins).size > 0 && { wins: scores[i]?.wins ?? [] }),
    })),
    teams: sides
      .filter((side) => typeof side === "string")
      .map((team) => ({ ...standing(team, figuresOf(team)), team, seats: members(team) })),
    winners: indexes.filter((i) => rankOf(sideOf(i)) === 1),
    draw: sides.filter((side) => rankOf(side) === 1).length > 1,
  };
}
