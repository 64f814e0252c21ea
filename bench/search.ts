// Whole searches through the command line, in wall time. The top hand of each is scored again by the reference.
import type { SearchResult } from "../search/types.js";
import { reference } from "../tests/reference/index.js";
import { baseHands } from "./dealer.js";
import { floorOf } from "./floors.js";
import { loadBuilt, readGame } from "./games.js";
import { duration, median, nodeWithPeak, once, TANTEO, timeOf, type Row } from "./measure.js";

const sevenCardFloor = once(async () => {
  const hands = baseHands(await loadBuilt("fantasy-realms"), 100_000);
  const floor = floorOf(hands);
  const times = [];
  for (let round = 0; round < 9; round++) times.push((await timeOf(floor)) / hands.length);
  return median(times);
});

function searchOf(game: string, flags: string) {
  return once(() => {
    const { stdout, ...cost } = nodeWithPeak([TANTEO, "search", game, ...flags.split(" "), "--json"]);
    const { hands, top } = JSON.parse(stdout) as SearchResult;
    const [first] = top;
    if (!first || reference(readGame(game)).score(first.hand) !== first.total) {
      throw new Error(`The reference disagrees on ${JSON.stringify(first)}.`);
    }
    return { ...cost, hands, total: first.total };
  });
}

function timeRow(name: string, search: ReturnType<typeof searchOf>): Row {
  async function measure() {
    const floor = await sevenCardFloor();
    const { nanos, hands, total } = search();
    const note = `${hands.toLocaleString("en-US")} hands in ${duration(nanos)}, top total ${total}`;
    return { value: nanos / hands / floor, note };
  }
  return { name: `search/${name}`, unit: "floors", measure };
}

const noChoices = searchOf("fantasy-realms", "--size 7 --no-choices");

export const searchRows: Row[] = [
  timeRow("small/fantasy-realms", searchOf("fantasy-realms", "--size 4")),
  timeRow("small/everdell", searchOf("everdell", "--size 5 --set resin_and_pebbles=6")),
  timeRow("small/faraway", searchOf("faraway", "--size 3")),
  timeRow("sample/fantasy-realms", searchOf("fantasy-realms", "--size 7 --sample 200000")),
  timeRow("sample/everdell", searchOf("everdell", "--size 15 --set resin_and_pebbles=6 --sample 1000000")),
  timeRow("sample/faraway", searchOf("faraway", "--size 8 --sample 1000000")),
  timeRow("no-choices/time", noChoices),
  { name: "search/no-choices/memory", unit: "MB", atMost: 250, measure: () => ({ value: noChoices().megabytes }) },
  timeRow("choices", searchOf("fantasy-realms", "--size 7")),
  timeRow("worst", searchOf("fantasy-realms", "--size 7 --worst")),
  timeRow("eighth-card-worst", searchOf("fantasy-realms", "--size 8 --with necromancer --worst")),
  timeRow("eighth-card", searchOf("fantasy-realms", "--size 8 --with necromancer")),
];
