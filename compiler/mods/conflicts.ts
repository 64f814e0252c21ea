// Mods of equal order have no winner, so they must agree wherever they meet.
import { MAX_FINDINGS, type Finding } from "../diagnostics/finding.js";
import { quote, type Path } from "../diagnostics/index.js";
import { isObject, unquoted, type Json, type JsonObject } from "../parse/value.js";
import { kindsAt } from "./kinds.js";
import { isRemoval, itemsByName, namedListAt, type Layer } from "./layer.js";

function same(a: Json | undefined, b: Json | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (isObject(a) && isObject(b)) {
    return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => same(a[key], b[key]));
  }
  return typeof a === typeof b ? a === b : unquoted(a) === unquoted(b);
}

/** Whether one change removes a kind of rule that the other gives. */
const replaces = (one: JsonObject, other: JsonObject, kind: string): boolean =>
  one.others === "replace" && !(kind in one) && (other[kind] ?? null) !== null;

export function findConflicts(earlier: Layer, later: Layer, findings: Finding[]): void {
  let room = MAX_FINDINGS;
  const conflict = (what: string, pathA: Path, pathB: Path) => {
    if (room-- < 0) return;
    findings.push({
      code: "mod-conflict",
      site: later.site(pathB),
      message: `Two mods of order ${later.mod.order} disagree about ${what}.`,
      suggestion: 'Give the one that should win a higher "order" in its modinfo.json.',
      related: [{ site: earlier.site(pathA), message: "The other mod's change is here." }],
    });
  };

  const compare = (a: Json, b: Json, pathA: Path, pathB: Path): void => {
    const named = namedListAt(pathA);
    if (isObject(a) && isObject(b)) {
      const replaced = kindsAt(pathA).find((kind) => replaces(a, b, kind) || replaces(b, a, kind));
      if (replaced !== undefined) conflict(`whether to replace ${quote(replaced)}`, pathA, pathB);
      for (const key in b) if (key in a) compare(a[key] ?? null, b[key] ?? null, [...pathA, key], [...pathB, key]);
    } else if (named && Array.isArray(a) && Array.isArray(b)) {
      const others = itemsByName(a, named);
      for (const [name, [item, index]] of itemsByName(b, named)) {
        const [other, otherIndex = 0] = others.get(name) ?? [];
        if (!other || (isRemoval(item) && isRemoval(other))) continue;
        const [atA, atB] = [pathA.concat(otherIndex), pathB.concat(index)];
        if (!isRemoval(item) && !isRemoval(other)) compare(other, item, atA, atB);
        else conflict(`whether to remove the ${named.noun} ${quote(name)}`, atA, atB);
      }
    } else if (!same(a, b)) {
      conflict(quote(String(later.site(pathB).path.at(-1))), pathA, pathB);
    }
  };
  compare(earlier.changes, later.changes, [], []);
}
