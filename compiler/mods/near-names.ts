// A mistyped name would add a card where one was to be changed, and the scores would not show why.
import type { Finding, PathSite } from "../diagnostics/finding.js";
import { fold, quote, suggest } from "../diagnostics/index.js";
import { isObject, type Json, type JsonObject } from "../parse/value.js";
import { itemsByName } from "./layer.js";

/** How many names may be compared in search of slips. It keeps a huge mod's cost linear. */
const MAX_COMPARISONS = 200_000;

type Present = ReadonlyMap<string, readonly [item: JsonObject, ...unknown[]]>;

const hasTypes = (card: JsonObject | undefined) => (card?.types ?? card?.type) !== undefined;

export function nearNameWarner(findings: Finding[]) {
  let comparisons = 0;
  return (noun: string, name: string, added: JsonObject, present: Present, site: PathSite): void => {
    if (comparisons > MAX_COMPARISONS) return;
    comparisons += present.size;
    const meant = suggest(name, present.keys());
    if (meant === undefined) return;
    // `king2` beside `king` is a new card if it has types of its own.
    if (fold(meant) !== fold(name) && (hasTypes(added) || !hasTypes(present.get(meant)?.[0]))) return;
    findings.push({
      code: "mod-near-name",
      site,
      message: `This adds a new ${noun} ${quote(name)}, and leaves ${quote(meant)} as it is.`,
      suggestion: `Did you mean ${quote(meant)}?`,
    });
  };
}

/** A card listed under the wrong box starts from nothing there. One with types of its own is a new printing. */
export function wrongBoxWarner(boxes: Json | undefined, findings: Finding[]) {
  const homes = new Map<string, string>();
  for (const box of Array.isArray(boxes) ? boxes : []) {
    if (!isObject(box) || !Array.isArray(box.cards)) continue;
    for (const [id, [card]] of itemsByName(box.cards, { noun: "card", nameKey: "id" })) {
      if (hasTypes(card) && typeof box.name === "string") homes.set(id, box.name);
    }
  }
  return (id: string, added: JsonObject, site: PathSite): void => {
    const home = homes.get(id);
    if (home === undefined || hasTypes(added)) return;
    const message = `This adds a new card ${quote(id)} to this box, and leaves the one in ${quote(home)} as it is.`;
    const suggestion = `To change that one, list it under ${quote(home)}.`;
    findings.push({ code: "mod-near-name", site, message, suggestion });
  };
}
