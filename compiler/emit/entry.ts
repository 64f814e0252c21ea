// index.ts: the public functions, in the game's own types.
import { gameNeeds } from "../analyse/index.js";
import type { Game } from "../tree/game.js";
import { type Code, code, identifier } from "./code.js";
import type { Declaration, Member, OutputModule } from "./module.js";
import { RUNTIME_VALUES } from "./names.js";

const RESULT_TYPES = [
  "Best",
  "BestOptions",
  "CardLocator",
  "CardOptions",
  "Explanation",
  "SearchKernel",
  "Standings",
  "TableExplanation",
];

function publicFunction(
  name: string,
  parameters: readonly Member[],
  returns: Code,
  statement: Code,
  doc: string,
): Declaration {
  return { kind: "function", exported: true, name: identifier(name), parameters, returns, body: [statement], doc };
}

export function entryModule(game: Game, runtimeImport: string): OutputModule {
  const hand = { name: code`hand`, type: code`Hand` };
  const table = { name: code`table`, type: code`Table` };
  const goal = { name: code`settings`, type: code`BestOptions`, optional: true };
  const { zones, inputs } = gameNeeds(game);
  const shared = { name: code`shared`, type: code`BatchOptions`, optional: zones.size + inputs.size === 0 };
  return {
    path: "index.ts",
    summary: `Scores ${game.title}.`,
    imports: [
      { from: runtimeImport, values: [...RUNTIME_VALUES], types: [...RESULT_TYPES, "AnyHand"] },
      { from: "./explain.js", values: ["notes"] },
      { from: "./rules.js", values: ["compiled", "ranking", "requirements"] },
      { from: "./search.js", values: ["bounds", "sights"] },
      {
        from: "./types.js",
        types: ["BatchOptions", "CardId", "Entry", "FullHand", "FullSeat", "Hand", "HandCardId", "Seat", "Table"],
      },
    ],
    reexports: [
      { from: runtimeImport, values: ["TanteoError"], types: ["ErrorCode", ...RESULT_TYPES] },
      { from: "./data.js" },
      { from: "./types.js" },
    ],
    declarations: [
      publicFunction(
        "score",
        [hand],
        code`number`,
        code`return scoreHand(compiled, hand);`,
        "The total. A choice that is left out is not made.",
      ),
      publicFunction(
        "explain",
        [hand],
        code`Explanation<CardId>`,
        code`return explainHand(compiled, notes, hand) as Explanation<CardId>;`,
        "The total, why each card scores what it does, and the requirements that the hand breaks.",
      ),
      publicFunction(
        "options",
        [
          { ...hand, type: code`Hand | AnyHand` },
          { name: code`card`, type: code`CardLocator<CardId>` },
        ],
        code`CardOptions<CardId>`,
        code`return optionsOf(compiled, hand, card) as CardOptions<CardId>;`,
        "The legal values of a card's choices and inputs. The hand may be half entered.",
      ),
      publicFunction(
        "best",
        [hand, goal],
        code`Best<Hand>`,
        code`return bestHand(compiled, sights, ranking, hand, settings) as Best<Hand>;`,
        "The best total over the choices left open, and the hand with them made. `null` declines a choice.",
      ),
      publicFunction(
        "scoreTable",
        [table],
        code`Standings`,
        code`return scoreSeats(compiled, ranking, table);`,
        "Each seat's total and rank.",
      ),
      publicFunction(
        "explainTable",
        [table],
        code`TableExplanation<CardId>`,
        code`return explainSeats(compiled, notes, ranking, table) as TableExplanation<CardId>;`,
        "The standings, with an explanation of each seat.",
      ),
      publicFunction(
        "bestSeat",
        [table, { name: code`seat`, type: code`number` }, goal],
        code`Best<Seat>`,
        code`return bestOfSeat(compiled, sights, ranking, table, seat, settings) as Best<Seat>;`,
        "The best choices of the seat with this index, with the other seats as they are.",
      ),
      publicFunction(
        "cardIndex",
        [{ name: code`id`, type: code`CardId` }],
        code`number`,
        code`return indexOfCard(compiled, id);`,
        "The number that stands for a card in `scoreBatch`.",
      ),
      publicFunction(
        "scoreBatch",
        [
          { name: code`hands`, type: code`Uint16Array` },
          { name: code`size`, type: code`number` },
          { name: code`totals`, type: code`Int32Array` },
          shared,
        ],
        code`void`,
        code`scoreHands(compiled, hands, size, totals, shared);`,
        "Scores hands of `size` cards, laid end to end, into `totals`. No choice is made.",
      ),
      publicFunction(
        "searchKernel",
        [shared, { name: code`entries`, type: code`readonly unknown[]`, optional: true }],
        code`SearchKernel`,
        code`return kernelOf(compiled, sights, bounds, requirements, shared, entries);`,
        "What `search` asks about each hand. `entries` holds what is said about each card, by `cardIndex`.",
      ),
    ],
  };
}
