// What the compiler tells `best` about the rules. Each mask has a bit for a text or a field that choices can change.
import type { Card, Evaluator } from "../model/card.js";

/** Each holds however `changing.cards` cards change in all but their points and rules, and whichever are blanked. */
export interface Limits {
  readonly most: Evaluator | number;
  readonly least: Evaluator | number;
}

/** The length of the longest list of cards at which `steps` is given. */
export const USUAL_CARDS = 8;

/** Who reads a named choice. */
export interface ChoiceGuide {
  /** Only its own card's `modify` rules do, and the last of them runs early or late. */
  readonly lastRead?: "early" | "late";
  /** Nothing does before those late rules, so it can be made then. */
  readonly waits?: boolean;
  /** It hides a printed value, so that any option differs from declining. */
  readonly hidesPrinted?: boolean;
}

/** Of the rules of one card, or of the game's own. */
export class RuleGuide {
  /** The ids that they name. */
  readonly ids: readonly number[] = [];
  /** They ask whether a card has any type in each of these masks. */
  readonly types: readonly number[] = [];
  /** They ask which cards of the hand share an id. */
  readonly comparesIds: boolean = false;
  /** They may see more of ids, or of types, than the above says. */
  readonly anyId: boolean = false;
  readonly anyType: boolean = false;
  /** The texts that they tell from all others, and those of which they notice only that some text is there. */
  readonly namedTexts: number = 0;
  readonly countedTexts: number = 0;
  /** If so, they are in force for the other seats too. */
  readonly readsOtherSeats: boolean = false;

  /** What a card that copies takes. */
  readonly takes:
    Readonly<Partial<Record<"id" | "types" | "points" | "bonus" | "penalty" | "rules", boolean>>> | undefined =
    undefined;
  readonly choices: readonly ChoiceGuide[] = [];
  /** The fields that its choices can change, if they change nothing but the card itself. */
  readonly writes: number = 0;
  /** The fields by which it changes, clears or blanks cards. */
  readonly actsOn: number = 0;
  /** For each term of its lines: the fields of other cards that the term combines. */
  readonly combines: readonly number[] = [];

  readonly bonus: Limits | undefined = undefined;
  readonly penalty: Limits | undefined = undefined;
  /** Unless they look for runs, the limits also hold where cards take the points of others in the hand. */
  readonly hasRuns: boolean = false;
  /** How many cards its early and its late `modify` rules may change. */
  readonly earlyChanges: number = 0;
  readonly lateChanges: number = 0;

  /** What running them costs, besides what they count themselves, and the power by which that grows with the cards. */
  readonly steps: number = 0;
  readonly growth: number = 0;
}

/** Takes down the fields of cards, to tell whether two ways have led to the same ones. */
export interface Snapshot {
  add(value: number): void;
  addAll(values: readonly number[]): void;
  addText(text: number): void;
  addTexts(texts: readonly number[]): void;
}

export interface Guide {
  /** By printing, in file order. A game without choices has none. */
  readonly cards: readonly Partial<RuleGuide>[];
  readonly rules?: Partial<RuleGuide>;
  /** The tie-breaks and the end of the rounds, which may refuse a table. */
  readonly table?: Partial<RuleGuide>;
  /** The text of each bit. */
  readonly texts?: readonly number[];
  /** Whether a rule can tell that a card with no penalty has been cleared. */
  readonly idleClears?: boolean;
  /** Whether twins can be told apart by where they lie. */
  readonly seesOrder?: boolean;
  /** Adds all that `modify` rules can change. */
  describe?(card: Card, snapshot: Snapshot): void;
}

/** Gives all of them one shape, which keeps the engine's look-ups quick. */
export const filledIn = (row: Partial<RuleGuide> | undefined): RuleGuide => Object.assign(new RuleGuide(), row);
