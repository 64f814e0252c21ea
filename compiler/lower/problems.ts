// Collects what lowering finds, so that a mistake is reported once however many rules run into it.
import {
  CODES,
  didYouMean,
  didYouMistype,
  suggest,
  type Code,
  type Path,
  type Problem,
  type Report,
} from "../diagnostics/index.js";
import { plural } from "../diagnostics/text.js";

/** A value in the file or, with `span`, a part of an expression. */
export type Place = Pick<Problem, "path" | "span" | "onKey">;

/** The last key of the path, and not its value. */
export const keyAt = (path: Path): Place => ({ path, onKey: true });

export type Finding = Problem & {
  /** Findings of one code and group become one problem, which points to the first and lists the others. */
  readonly group?: string | undefined;
};

type Details = Pick<Finding, "suggestion" | "related" | "fixes" | "group">;

const MOST_RELATED = 5;

/** Of each severity. Far fewer are ever shown, and a file can hold enough mistakes to fill the memory. */
const MOST_KEPT = 20_000;

/** A suggestion searches every name, so a file with thousands of mistakes gets them only for the first. */
const MOST_SUGGESTIONS = 100;

export class Problems {
  readonly #groups = new Map<string, [Finding, ...Finding[]]>();
  readonly #seen = new Set<string>();
  readonly #budget: { suggestions: number };
  readonly #kept = { error: 0, warning: 0 };

  constructor(budget = { suggestions: MOST_SUGGESTIONS }) {
    this.#budget = budget;
  }

  get hasErrors(): boolean {
    return this.#kept.error > 0;
  }

  /** A separate collection, for findings that are not reported as they stand. */
  aside(): Problems {
    return new Problems(this.#budget);
  }

  findings(): Finding[] {
    return [...this.#groups.values()].flat();
  }

  /** It gives `undefined`, which stands for a value whose mistake is reported. */
  report(at: Path | Place, code: Code, message: string, details?: Details): undefined {
    this.add({ ...("path" in at ? at : { path: at }), code, message, ...details });
  }

  add(finding: Finding): void {
    const { severity } = CODES[finding.code];
    if (this.#kept[severity] >= MOST_KEPT) return;
    const key = JSON.stringify([finding.code, finding.path, finding.span?.start, finding.span?.end, finding.group]);
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.#kept[severity]++;
    const group = finding.group === undefined ? key : `${finding.code} ${finding.group}`;
    const earlier = this.#groups.get(group);
    if (earlier) earlier.push(finding);
    else this.#groups.set(group, [finding]);
  }

  /** Looks for a suggestion, while the budget for them lasts. */
  search(find: () => string | undefined): string | undefined {
    return this.#budget.suggestions-- > 0 ? find() : undefined;
  }

  suggest(word: string, candidates: Iterable<string>): string | undefined {
    return this.search(() => didYouMean(word, candidates));
  }

  mistyped(word: string, candidates: Iterable<string>): string | undefined {
    return this.search(() => didYouMistype(word, candidates));
  }

  closest(word: string, candidates: Iterable<string>): string | undefined {
    return this.search(() => suggest(word, candidates));
  }

  flush(report: Report): void {
    for (const [{ group: _, ...first }, ...others] of this.#groups.values()) {
      if (others.length === 0) {
        report(first);
        continue;
      }
      const more = others
        .slice(0, MOST_RELATED)
        .map(({ path, span, onKey }) => ({ path, span, onKey, message: "The same here." }));
      const message = `${first.message} The same goes for ${plural(others.length, "more place")}.`;
      report({ ...first, message, related: [...(first.related ?? []), ...more] });
    }
  }
}

/** `path` leads to the object that has both. */
export function areInOrder(min: number, max: number, path: Path, problems: Problems): boolean {
  if (min > max) problems.report([...path, "max"], "invalid-bounds", `\`max\` is below the minimum of ${min}.`);
  return min <= max;
}

export const declaredAt = (path: Path): NonNullable<Finding["related"]> => [
  { path, onKey: true, message: "It is declared here." },
];

/** Reports the first key of the game's `zones`, `slots` or `inputs` that is past their limit. */
export function checkCount(key: string, declared: object, most: number, problems: Problems, what = key): void {
  const excess = Object.keys(declared)[most];
  const message = `A game may have ${most} ${what}.`;
  if (excess !== undefined) problems.report(keyAt([key, excess]), "game-limit", message);
}
