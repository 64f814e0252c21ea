// Other ways to score the same Everdell cities from data. Each engine is set up once, outside the timing. Neither
// library is asked to validate a city, and both get its cards looked up and its base points added by plain code.
import { LogicEngine } from "json-logic-engine";
import { Engine, type Almanac } from "json-rules-engine";
import type { AnyEntry, AnyFullHand } from "../runtime/api.js";
import { reference } from "../tests/reference/index.js";
import { Dealer } from "./dealer.js";
import { each, idOf, throughJson } from "./floors.js";
import { loadBuilt, readGame, type BuiltGame } from "./games.js";
import { compare, duration, timeOf, type Row } from "./measure.js";

interface Facts {
  readonly id: string;
  readonly points: number;
  readonly type: string | undefined;
  readonly unique: boolean;
  readonly colour: unknown;
}

interface City {
  readonly cards: Facts[];
  readonly points: number;
  readonly resources: number;
}

type Rival = (hand: AnyFullHand) => number | Promise<number>;

/** The cards that pay a point for each card with these fields. The cities hold no events, so King pays nothing. */
const COUNTERS: Record<string, Partial<Facts>> = {
  castle: { type: "construction", unique: false },
  palace: { type: "construction", unique: true },
  school: { type: "critter", unique: false },
  theater: { type: "critter", unique: true },
  ever_tree: { colour: "purple_prosperity" },
};

function cityReader(everdell: BuiltGame): (hand: AnyFullHand) => City {
  const facts = new Map<string, Facts>();
  for (const { id, points, types, unique, metadata } of everdell.cardsInPlay()) {
    facts.set(id, { id, points, type: types[0], unique, colour: metadata.colour });
  }
  return (hand) => {
    const cards: Facts[] = [];
    let points = 0;
    let resources = 0;
    for (const entry of hand.cards as (string | AnyEntry)[]) {
      const card = facts.get(idOf(entry)) as Facts;
      cards.push(card);
      points += card.points;
      if (typeof entry !== "string") resources = entry.counts?.resin_and_pebbles ?? 0;
    }
    return { cards, points, resources };
  };
}

/** One compiled rule for each card with a bonus, run only when the city holds that card. */
function jsonLogic(everdell: BuiltGame): Rival {
  const engine = new LogicEngine();
  const count = (fields: Partial<Facts>): unknown => {
    const tests = Object.entries(fields).map(([field, value]) => ({ "===": [{ var: field }, value] }));
    return { length: { filter: [{ var: "cards" }, tests.length > 1 ? { and: tests } : tests[0]] } };
  };
  const logic = {
    ...Object.fromEntries(Object.entries(COUNTERS).map(([id, fields]) => [id, count(fields)])),
    architect: { min: [{ var: "resources" }, 6] },
    wife: { "*": [3, { min: [count({ id: "wife" }), count({ id: "husband" })] }] },
  };
  const rules = new Map(Object.entries(logic).map(([id, rule]) => [id, engine.build(rule) as (city: City) => number]));
  const read = cityReader(everdell);
  return (hand) => {
    const city = read(hand);
    let total = city.points;
    let paired = false;
    for (const { id } of city.cards) {
      if (id === "wife" && paired) continue;
      paired ||= id === "wife";
      total += rules.get(id)?.(city) ?? 0;
    }
    return total;
  };
}

/** It has no arithmetic: a rule says that a card is held, and its event names the fact that gives the points. */
function jsonRules(everdell: BuiltGame): Rival {
  const engine = new Engine();
  const count = ({ cards }: City, fields: Partial<Facts>): number => {
    const tests = Object.entries(fields) as [keyof Facts, unknown][];
    return cards.filter((card) => tests.every(([field, value]) => card[field] === value)).length;
  };
  const bonuses: [string, (city: City) => number][] = [
    ...Object.entries(COUNTERS).map(([id, fields]): [string, (city: City) => number] => [
      id,
      (city) => count(city, fields),
    ]),
    ["architect", (city) => Math.min(city.resources, 6)],
    ["wife", (city) => 3 * Math.min(count(city, { id: "wife" }), count(city, { id: "husband" }))],
  ];
  for (const [id, bonus] of bonuses) {
    engine.addFact(id, async (_: unknown, almanac: Almanac) => bonus(await almanac.factValue<City>("city")), {
      cache: false,
    });
    engine.addRule({ conditions: { all: [{ fact: "ids", operator: "contains", value: id }] }, event: { type: id } });
  }
  const read = cityReader(everdell);
  return async (hand) => {
    const city = read(hand);
    const { events, almanac } = await engine.run({ city, ids: city.cards.map(({ id }) => id) });
    let total = city.points;
    for (const { type } of events) total += await almanac.factValue<number>(type);
    return total;
  };
}

function rivalRow(name: string, setUp: (everdell: BuiltGame) => Rival, atLeast?: number): Row {
  async function measure() {
    const everdell = await loadBuilt("everdell");
    const cities = throughJson(new Dealer(everdell, { size: 15 }).hands(1000));
    const rival = setUp(everdell);
    const checkAll = async (): Promise<void> => {
      for (const city of cities) {
        if ((await rival(city)) !== everdell.score(city)) throw new Error(`Totals differ on ${JSON.stringify(city)}.`);
      }
    };
    await checkAll();
    const inTurn = async (): Promise<void> => {
      for (const city of cities) await rival(city);
    };
    const async = cities[0] !== undefined && rival(cities[0]) instanceof Promise;
    const {
      ratio,
      ours: slow,
      theirs: fast,
    } = await compare(
      () => timeOf(async ? inTurn : each(cities, rival), { async, time: 50 }),
      () => timeOf(each(cities, everdell.score), { time: 50 }),
    );
    return { value: ratio, note: `${duration(slow / cities.length)} a city against ${duration(fast / cities.length)}` };
  }
  return { name: `rivals/${name}`, unit: "times as fast", ...(atLeast !== undefined && { atLeast }), measure };
}

export const rivalRows: Row[] = [
  rivalRow("json-logic-engine", jsonLogic, 4),
  rivalRow("json-rules-engine", jsonRules),
  rivalRow("reference", () => {
    const interpreter = reference(readGame("everdell"));
    return (hand) => interpreter.score(hand);
  }),
];
