// Games whose rules are each written in several ways. The rows of one game should be close.
import type { AnyHand, AnyTable } from "../runtime/api.js";
import { dealt, isTable, PHRASED_GAMES, phrasingsOf } from "../tests/phrasings/games.js";
import { settings } from "./dealer.js";
import { callInFloors } from "./floors.js";
import { loadCompiled } from "./games.js";
import type { Row } from "./measure.js";

export const phrasingRows: Row[] = PHRASED_GAMES.flatMap((name) =>
  phrasingsOf(name).map(({ letter, path }) => ({
    name: `phrasings/${name}/${letter}`,
    unit: "floors",
    async measure() {
      const { game, score, scoreTable } = await loadCompiled(path);
      const inputs = await dealt(name, settings.seed, game.rounds ? 20 : 100);
      return inputs.some(isTable)
        ? callInFloors(game, inputs as AnyTable[], (table) => scoreTable(table))
        : callInFloors(game, inputs as AnyHand[], score);
    },
  })),
);
