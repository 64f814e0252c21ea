// What the passes share: the names that the game declares, and a record of what its rules use.
import type { Path } from "../diagnostics/index.js";
import type { CardFile, GameFile } from "../schema/index.js";
import type { DefUse, Expression, Field, Filter, ShownName, Variable } from "../tree/expression.js";
import type { CardInput, SeatInput, Zone } from "../tree/game.js";
import type { Notes } from "./notes.js";
import type { Finding, Place, Problems } from "./problems.js";

/** A card as one box prints it. */
export interface Printing {
  readonly index: number;
  readonly box: number;
  readonly file: CardFile;
  readonly path: Path;
  readonly types: readonly string[];
  readonly unique: boolean;
  readonly zones: readonly string[];
}

export type FieldSource = "printed" | "input" | "choice" | "modify";

export interface FieldEntry {
  /** Missing when rules cannot read it. Reading it then reports `flaw`, or nothing if the cause is reported already. */
  readonly field?: Field;
  readonly flaw?: Finding;
  readonly sources: Set<FieldSource>;
  /** The set inside the field's type, which grows until every `modify` rule has been seen. */
  readonly texts: Set<string>;
  readonly path: Path;
  /** How far from 0 its numbers can be, if that is known. */
  magnitude?: number;
  /** Whether only late rules and late choices give it. */
  late?: boolean;
  /** The most options that one choice of this name picks. */
  readonly mostPicks?: number;
  /** The value that makes a text of what looks like a field of numbers or booleans. */
  readonly textAt?: Path | undefined;
}

export interface Fields {
  readonly builtin: Readonly<Record<"id" | "points" | "unique" | "types", Field>>;
  readonly byName: Map<string, FieldEntry>;
  readonly counts: Map<string, Field>;
  readonly printedTypes: ReadonlySet<string>;
  longestList: number;
  /** Texts that no card prints, but that a literal in `modify` gives. */
  readonly givenWords: { readonly word: string; readonly name: string; readonly path: Path }[];
  /** How many texts all the fields together can hold. */
  textCount: number;
}

export interface Inputs {
  readonly ofSeats: ReadonlyMap<string, SeatInput>;
  /** For each printing: the game's inputs `per` card, then its own. */
  readonly ofCards: readonly (readonly DeclaredInput[])[];
  /** For each printing: the names of those that take their values from a field which leaves it none. */
  readonly closed: readonly (readonly string[])[];
}

export type DeclaredInput = Omit<CardInput, "field"> & { readonly path: Path };

export interface Context {
  readonly file: GameFile;
  readonly problems: Problems;
  readonly printings: readonly Printing[];
  readonly boxes: ReadonlySet<string>;
  readonly zones: ReadonlyMap<string, Zone>;
  /** The names of the slots. */
  readonly slots: ReadonlySet<string>;
  readonly inputs: Inputs;
  readonly fields: Fields;
  readonly defs: ReadonlyMap<string, string>;
  readonly struckWords: ReadonlySet<string>;
  /** Whether a card can stay in the hand without its built-in fields. */
  readonly keepsBlanked: boolean;
  readonly usage: Usage;
  /** Only for an editor. The checker then also reads on past mistakes. */
  readonly notes?: Notes | undefined;
  /** Only for a trace: the mark for each use of a def or a `const`. */
  readonly traced?: (use: DefUse, depth: number) => ShownName;
}

/** Filled in while rules are lowered, for the checks that follow. */
export class Usage {
  readonly defs = new Set<string>();
  /** Defs that have been reported for using themselves. */
  readonly recursive = new Set<string>();
  readonly fields = new Set<Field>();
  /** Texts that some rule tests for, and those of them that a penalty tests for. */
  readonly words = new Set<string>();
  readonly strikeable = new Set<string>();
  readonly texts: { readonly key: string; readonly path: Path }[] = [];
  /** `withOr` is what the filter would be with `"operator": "or"`, if it names no operator. */
  readonly filters: {
    readonly filter: Filter;
    readonly path: Path;
    readonly site: Site;
    readonly withOr?: Filter | undefined;
  }[] = [];
  /** Where each choice of cards is read. */
  readonly picks = new Map<Expression, Place>();
  /** An index from texts, and sets of them, to field names. It is built when first needed. */
  readonly holders = new Map<string | ReadonlySet<string>, string>();
  /** Whether anything has read `total`, `rules`, `before` or `earlier`. */
  readsScores = false;
  nodes = 0;
}

/** `changes` covers `copy` from the hand, `convert`, `modify`, `clears` and `protects`. `late` is all that has `after`. */
export type Phase = "printed" | "requires" | "choices" | "changes" | "blanks" | "late" | "bonus" | "rules" | AfterRules;

/** `judging` is a requirement that reads scores. */
type AfterRules = "judging" | "tieBreak" | "wins" | "until";

/** Where a rule stands, which decides what it may read. */
export interface Site {
  readonly phase: Phase;
  /** The card that `self` names. */
  readonly card?: Printing | undefined;
  /** What `card` names. */
  readonly candidate?: Variable;
  /** The choice whose options are being judged. */
  readonly choice?: string;
  /** The game rule that this is a line of. */
  readonly rule?: string;
  /** Whether words can be struck from it. */
  readonly penalty?: boolean;
  /** True of what might belong to any card: a def that is checked on its own, or an expression that is tried out. */
  readonly anywhere?: boolean;
}
