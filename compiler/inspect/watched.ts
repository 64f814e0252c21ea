// The parts of a game that an example can make act, and the game with a probe on each that needs one.
import type { Checked } from "../check/index.js";
import { quote, type Path } from "../diagnostics/index.js";
import { valueAt, type Json } from "../parse/value.js";
import { and, bind, compare, ME, naming, read, SELF } from "../tree/build.js";
import type { Expression, Written } from "../tree/expression.js";
import type { BlankRule, Card, ClearRule, Game, Line } from "../tree/game.js";
import { mapRoots } from "../tree/roots.js";
import { mapChildren } from "../tree/walk.js";
import { probe } from "./probes.js";

export const PART_KINDS = ["card", "score line", "blank rule", "clear rule", "requirement", "branch"] as const;

export interface Part {
  readonly kind: (typeof PART_KINDS)[number];
  /** The id of its card, or the name of its rule, requirement or def. */
  readonly id: string;
  /** What to say if it never acts, as the rest of a sentence. */
  readonly says: string;
  readonly at: Written;
}

export type WatchedRule = (BlankRule | ClearRule) & { readonly part: Part };

/** The probe of a rule is given the card, `self` and the seat. Any other tells by itself which parts have acted. */
type Watch =
  | { readonly rule: WatchedRule; readonly actedBy?: undefined }
  | { readonly rule?: undefined; readonly actedBy: (value: unknown, given: readonly unknown[]) => readonly Part[] };

export interface Watched {
  readonly game: Game;
  readonly parts: readonly Part[];
  /** By the id of the probe, the index of the card and the name of the requirement. */
  readonly probes: readonly Watch[];
  readonly cards: readonly Part[];
  readonly requirements: ReadonlyMap<string, Part>;
}

const LONGEST_EXCERPT = 40;

/** The text of a built-in function of the catalog is in no file. */
const isBuiltIn = ({ path }: Written): boolean =>
  path.at(-1) === "name" && ["function", "blankFunction"].includes(path.at(-2) as string);

export function watched({ game, context }: Checked): Watched {
  const parts: Part[] = [];
  const probes: Watch[] = [];
  const branches = new Map<string, Part>();
  const partOf = (kind: Part["kind"], id: string, says: string, at: Written): Part =>
    parts[parts.push({ kind, id, says, at }) - 1]!;
  const watch = (how: Watch, value: Expression, given?: readonly Expression[]): Expression =>
    probe(probes.push(how) - 1, value, given);
  const inFile = (path: Path): Json | undefined => valueAt(game.file as Json, path);

  function ownerOf(path: Path): string {
    if (path[0] === "boxes") return inFile([...path.slice(0, 4), "id"]) as string;
    return String(path[0] === "tieBreak" ? path[0] : path[1]);
  }

  /** A def's branch is one part, however many rules use the def. */
  function branchAt(at: Written): Part {
    const { path, span } = at;
    const key = JSON.stringify(at);
    if (!branches.has(key)) {
      const text =
        span && [inFile(path) as string | string[]].flat().join("\n").slice(span.start, span.end).replace(/\s+/g, " ");
      const excerpt = text && text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
      const says = `never takes ${excerpt === undefined ? "this option" : `\`${excerpt}\``}`;
      branches.set(key, partOf("branch", ownerOf(path), says, at));
    }
    return branches.get(key)!;
  }

  function withBranches(given: Expression): Expression {
    const node = mapChildren(given, withBranches);
    const own = node.branches?.some(isBuiltIn) ? [] : (node.branches ?? []).map(branchAt);
    if (own.length === 0) return node;
    if (node.kind !== "options")
      return mapChildren(node, (arm, i) => (own[i - 1] ? watch({ actedBy: () => [own[i - 1]!] }, arm) : arm));
    // Of the options that hold, those are taken that give the value.
    const taken = naming("taken", node);
    const gives = node.tests.map((test, i) => and([test, compare("===", node.values[i]!, read(taken))]));
    return bind(taken, node, watch({ actedBy: (_, won) => own.filter((_part, i) => won[i]) }, read(taken), gives));
  }

  function withLine(line: Line, id: string, says: string): Line {
    const part = partOf("score line", id, says, { path: line.path! });
    return { ...line, value: watch({ actedBy: (points) => (points === 0 ? [] : [part]) }, line.value) };
  }

  function withRule<Rule extends BlankRule | ClearRule>(rule: Rule, part: Part): Rule {
    const { test, variable } = rule.filter;
    const watching = watch({ rule: { ...rule, part } }, test, [read(variable), SELF, ME]);
    return { ...rule, filter: { ...rule.filter, test: watching } };
  }

  function withCard(card: Card): Card {
    const { id, index } = card;
    const { path, file } = context.printings[index]!;
    const blankAt = (i: number): Path => [...path, ...(file.blanks?.[i] ? ["blanks", i] : ["blankFunction"])];
    return {
      ...card,
      bonus: card.bonus.map((line) => withLine(line, id, "never earns this bonus")),
      penalty: card.penalty.map((line) => withLine(line, id, "never takes this penalty")),
      blanks: card.blanks.map((rule, i) =>
        withRule(rule, partOf("blank rule", id, "never blanks", { path: blankAt(i) })),
      ),
      clears: card.clears.map((rule, i) =>
        withRule(rule, partOf("clear rule", id, "never clears", { path: [...path, "clears", i] })),
      ),
    };
  }

  // Each box's printing is a card of its own.
  const printings = new Map<string, number>();
  for (const { id } of game.cards) printings.set(id, (printings.get(id) ?? 0) + 1);
  const cards = game.cards.map(({ id, index, box }) => {
    const which = printings.get(id)! > 1 ? `of the box ${quote(game.boxes[box]!)} ` : "";
    return partOf("card", id, `${which}is in no example`, { path: [...context.printings[index]!.path, "id"] });
  });
  const requirements = game.requires.map(
    ({ name }) => [name, partOf("requirement", name, "is never broken", { path: ["requires", name] })] as const,
  );
  const branched = mapRoots(game, ({ value }) => withBranches(value));
  const probed = {
    ...branched,
    cards: branched.cards.map(withCard),
    rules: branched.rules.map(({ name, lines }) => ({
      name,
      lines: lines.map((line) => withLine(line, name, "never pays")),
    })),
  };
  return { game: probed, parts, probes, cards, requirements: new Map(requirements) };
}
