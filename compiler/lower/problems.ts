// Collects what lowering finds, so that a mistake is reported once however many rules run into it.
import { didYouMean, suggest, type Path, type Problem, type Report, type Span } from "../diagnostics/index.js";
import { LOWER_CODES } from "./codes.js";
import { withCommas } from "../schema/limits.js";

/** A value in the file or, with `span`, a part of an expression. */
export interface Place {
  readonly path: Path;
  readonly span?: Span | undefined;
  readonly onKey?: boolean | undefined;
}

export type Finding = Problem & {
  readonly code: keyof typeof LOWER_CODES;
  /** Findings of one code and group become one problem, which points to the first and lists the others. */
  readonly group?: string | undefined;
};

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

  add(finding: Finding): void {
    const { severity } = LOWER_CODES[finding.code];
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

  closest(word: string, candidates: Iterable<string>): string | undefined {
    return this.search(() => suggest(word, candidates));
  }

  flush(report: Report): void {
    for (const [{ group: _, ...first }, ...others] of this.#groups.values()) {
      const [other] = others;
      if (other === undefined) {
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

/** `1 card`, `2,000 cards`. */
export const plural = (count: number, noun: string): string => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

/** For a `max` that is below its `min`. `path` leads to the object that has both. */
export const maxBelow = (min: number, path: Path): Finding => ({
  code: "invalid-bounds",
  path: [...path, "max"],
  message: `\`max\` is below the minimum of ${min}.`,
});

/** For a key that cannot stand beside another, or that has no effect. */
export const conflicting = aboutKey("conflicting-keys");
export const ignored = aboutKey("ignored-key");
/** For the key of a rule that lacks something. */
export const incomplete = aboutKey("incomplete-rule");

function aboutKey(code: Finding["code"]) {
  return (path: Path, message: string, suggestion?: string): Finding => ({
    code,
    path,
    onKey: true,
    message,
    suggestion,
  });
}

export const declaredAt = (path: Path): NonNullable<Finding["related"]> => [
  { path, onKey: true, message: "It is declared here." },
];

/** Reports the first key of the game's `zones`, `slots` or `inputs` that is past their limit. */
export function checkCount(key: string, declared: object, most: number, problems: Problems, what = key): void {
  const excess = Object.keys(declared)[most];
  const message = `A game may have ${most} ${what}.`;
  if (excess !== undefined) problems.add({ code: "game-limit", path: [key, excess], onKey: true, message });
}
