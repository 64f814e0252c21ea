// The signatures of the public functions. Each is an overload in the game's types, over a body in the runtime's.
import { type Code, code, identifier } from "../code.js";
import type { Declaration, Member } from "../module.js";
import { type HandTypes, wholeInput } from "./hands.js";
import { narrowed } from "./names.js";
import { OF_MOVES, positionType } from "./positions.js";
import { generic, union } from "./syntax.js";

/** `open` may leave required choices out, and `loose` takes any card in any place. */
export type HandFamilies = Readonly<Record<"exact" | "open" | "loose", HandTypes>> & {
  /** In a game whose rules read other seats, the type that stands in for a lone hand. Nothing has it. */
  readonly noLoneHand: Code | undefined;
};

export type FunctionName = keyof ReturnType<typeof signatures>;

interface Parameter extends Member {
  /** Whether the body takes it as `unknown`, and checks it. */
  readonly unchecked?: boolean;
  /** Whether its type infers `Given`. */
  readonly infers?: boolean;
}

const GIVEN = code`Given`;

/** A hand or a table: exact where it is written out, and loose where it is worked out. */
function argument(name: Code, exact: Code, loose: Code, seat?: Code): Parameter {
  const parts = union([identifier("Entry"), ...(seat ? [seat] : [])]);
  return { name, type: generic("ExactOrLoose", GIVEN, exact, loose, parts), unchecked: true, infers: true };
}

const signature = (parameters: Parameter[], returns: Code, doc: string) => ({ parameters, returns, doc });

function signatures({ exact, open, loose, noLoneHand }: HandFamilies) {
  const loneHand = (types: HandTypes): Parameter =>
    argument(code`hand`, noLoneHand ?? types.hand, noLoneHand ?? loose.hand);
  const hand = loneHand(exact);
  const keys = identifier("LooseKeys");
  const idGiven = code`${GIVEN} extends { readonly id: infer Id } ? Id : ${GIVEN}`;
  const input = { name: code`input`, type: code`unknown`, unchecked: true };
  const orRounds = ({ table, rounds }: HandTypes): Code => union(rounds ? [table, rounds] : [table]);
  const table = argument(code`table`, orRounds(exact), orRounds(loose), exact.seat);
  const byRounds = (ofRounds: Code, ofTable: Code): Code =>
    exact.rounds ? code`${GIVEN} extends { readonly rounds: unknown } ? ${ofRounds} : ${ofTable}` : ofTable;
  const inFormOf = (given: Code, full: Code): Code => generic("InFormOf", given, exact.cards, full);
  const settings = { name: code`settings`, type: identifier("BestOptions"), optional: true };
  const optional = loose.handKeys.every((key) => key.optional);
  const shared = { name: code`shared`, type: identifier("BatchOptions"), optional, unchecked: true };
  const whole = argument(code`input`, wholeInput(open, noLoneHand), wholeInput(loose, noLoneHand), exact.seat);
  const asGiven = byRounds(
    exact.rounds!,
    code`${GIVEN} extends { readonly seats: unknown } ? ${exact.table} : ${exact.hand}`,
  );
  return {
    score: signature([hand], code`number`, "The total. A choice that is left out is not made."),
    explain: signature(
      [hand],
      narrowed("Explanation"),
      "The total, why each card scores what it does, and the requirements that the hand breaks.",
    ),
    broken: signature(
      [hand],
      code`${identifier("RequirementName")}[]`,
      "The requirements that a hand breaks. It is scored only for those that read scores.",
    ),
    validate: signature(
      [{ name: code`input`, type: code`unknown` }],
      code`${identifier("Problem")}[]`,
      "Every problem of a hand or a table, with its place. It never throws.",
    ),
    parseHand: signature(
      [input],
      generic("Parsed", exact.hand),
      "The input as a hand that `score` takes, or its problems. It never throws.",
    ),
    parseTable: signature(
      [input],
      generic("Parsed", orRounds(exact)),
      `The input as a table${exact.rounds ? " or rounds" : ""} that \`scoreTable\` takes, or its problems. It never throws.`,
    ),
    entryOf: signature(
      [
        { name: code`card`, type: code`${GIVEN} & ${identifier("LooseEntry")}`, unchecked: true, infers: true },
        { name: code`values`, type: code`Omit<${keys}, "id">`, optional: true },
        { name: code`boxes`, type: code`readonly ${identifier("BoxId")}[]`, optional: true },
      ],
      code`[${idGiven}] extends [${identifier("IdsByPlace")}["cards"]] ? Exclude<${identifier("Entry")}, string> & ${keys} : ${keys}`,
      "An id or an entry as an object, with those of `values` that the card takes. It is checked as it is scored.",
    ),
    options: signature(
      [
        { name: code`hand`, type: identifier("Draft"), unchecked: true },
        { name: code`card`, type: narrowed("CardLocator"), unchecked: true },
      ],
      narrowed("CardOptions"),
      "The legal values of a card's choices, inputs and slots. The hand or table may be half entered.",
    ),
    best: signature(
      [loneHand(open), settings],
      generic("Best", inFormOf(GIVEN, exact.fullHand)),
      "The best total over the choices left open, and the hand with them made. `null` declines a choice.",
    ),
    scoreTable: signature(
      [table],
      byRounds(narrowed("RoundsStandings"), narrowed("Standings")),
      "Each seat's total and rank, and the requirements that it breaks.",
    ),
    explainTable: signature(
      [table],
      byRounds(narrowed("RoundsExplanation"), narrowed("TableExplanation")),
      "The standings, with an explanation of each seat.",
    ),
    bestSeat: signature(
      [
        argument(code`table`, orRounds(open), orRounds(loose), exact.seat),
        { name: code`seat`, type: code`number` },
        exact.rounds ? { ...settings, type: identifier("BestSeatOptions") } : settings,
      ],
      generic("BestSeat", inFormOf(generic("SeatsIn", GIVEN), exact.fullSeat), byRounds(exact.rounds!, exact.table)),
      `The best choices of the seat with this index${exact.rounds ? ", by default in the last round" : ""}, with the other seats as they are.`,
    ),
    position: signature(
      [whole, { name: code`seat`, type: code`number`, optional: true }],
      positionType(asGiven),
      "A copy of the input that can be edited, and that scores each edit quickly. The seat is by default 0.",
    ),
    moves: signature(
      [whole, { name: code`settings`, type: OF_MOVES.MovesOptions, optional: true, unchecked: true }],
      code`${OF_MOVES.RankedMove}[]`,
      "What a seat could do next, best first. By default a move is one more card.",
    ),
    cardIndex: signature(
      [{ name: code`id`, type: identifier("CardId") }],
      code`number`,
      "The number that stands for a card in `scoreBatch`.",
    ),
    scoreBatch: signature(
      [
        { name: code`hands`, type: noLoneHand ? code`Uint16Array & ${noLoneHand}` : code`Uint16Array` },
        { name: code`size`, type: code`number` },
        { name: code`totals`, type: code`Int32Array` },
        shared,
      ],
      code`void`,
      "Scores hands of `size` cards, laid end to end, into `totals`. No choice is made.",
    ),
    searchKernel: signature(
      [shared, { name: code`entries`, type: code`readonly unknown[]`, optional: true }],
      identifier("SearchKernel"),
      "What `search` asks about each hand. `entries` holds what is said about each card, by `cardIndex`.",
    ),
  };
}

export function declareFunctions(families: HandFamilies, bodies: Readonly<Record<FunctionName, Code>>): Declaration[] {
  return Object.entries(signatures(families)).map(([name, { parameters, returns, doc }]) => {
    const body = [bodies[name as FunctionName]];
    const plain = { kind: "function", exported: true, name: identifier(name), parameters, returns, body, doc } as const;
    if (!parameters.some(({ unchecked }) => unchecked)) return plain;
    const typeParameters = parameters.some(({ infers }) => infers) ? [code`const ${GIVEN}`] : [];
    return {
      ...plain,
      overloads: [{ typeParameters, parameters, returns }],
      parameters: parameters.map((given) => (given.unchecked ? { ...given, type: code`unknown` } : given)),
      returns: returns.text === "void" ? returns : code`unknown`,
    };
  });
}
