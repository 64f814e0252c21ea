import type { Finding, PathSite } from "../diagnostics/finding.js";
import type { Path } from "../diagnostics/index.js";
import { findConflicts } from "./conflicts.js";
import { KindJudge } from "./kinds.js";
import type { Layer } from "./layer.js";
import { Merger } from "./merge.js";
import { Provenance } from "./provenance.js";

export { hasSoundNames, textsLayer, type Layer, type Mod } from "./layer.js";

/** Merges the layers into the game's own, in rising order. The result tells which file supplied the value at a path. */
export function applyMods(game: Layer, layers: readonly Layer[], findings: Finding[]): (path: Path) => PathSite {
  const sorted = layers.toSorted((a, b) => a.mod.order - b.mod.order);
  // Before any merging, which takes the layers' values over and changes them.
  sorted.forEach((later, index) => {
    const rivals = sorted.slice(0, index).filter(({ mod }) => mod !== later.mod && mod.order === later.mod.order);
    for (const earlier of rivals) findConflicts(earlier, later, findings);
  });

  const provenance = new Provenance();
  const kinds = new KindJudge(findings);
  const merger = new Merger(game.changes, provenance, kinds, findings);
  for (const layer of sorted) merger.mergeObject(game.changes, layer.changes, layer, []);
  kinds.finish();
  return (path) => provenance.siteOf(game.changes, game.site, path);
}
