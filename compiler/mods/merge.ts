// Applies layers to the game, in place.
import { MAX_FINDINGS, type Finding, type PathSite } from "../diagnostics/finding.js";
import { didYouMean, quote, type Path } from "../diagnostics/index.js";
import { objectOf, isObject, type Json, type JsonObject } from "../parse/value.js";
import { findConflicts } from "./conflicts.js";
import { kindJudge } from "./kinds.js";
import { isRemoval, itemsByName, namedListAt, type Layer, type NamedList } from "./layer.js";
import { nearNameWarner, wrongBoxWarner } from "./near-names.js";
import { Provenance } from "./provenance.js";

/** Merges the layers into the game's own, in rising order. The result tells which file supplied the value at a path. */
export function applyMods(game: Layer, layers: readonly Layer[], findings: Finding[]): Layer["site"] {
  const provenance = new Provenance();
  const kinds = kindJudge(findings);
  const warnOfNearName = nearNameWarner(findings);
  const warnOfWrongBox = wrongBoxWarner(game.changes.boxes, findings);
  /** Two mods may both remove a card without either being at fault. */
  const removals = new Map<Json[], Set<string>>();

  /** `path` is where `changes` lies in the layer. */
  function mergeObject(target: JsonObject, changes: JsonObject, layer: Layer, path: Path): void {
    for (const key of kinds.judge(target, changes, layer, path)) delete target[key];
    for (const [key, change] of Object.entries(changes)) {
      const at = [...path, key];
      const current = target[key];
      const named = namedListAt(at);
      if (isObject(change) && isObject(current)) {
        mergeObject(current, change, layer, at);
        continue;
      }
      if (named && Array.isArray(change) && Array.isArray(current)) {
        mergeList(current, change, named, layer, at);
        continue;
      }

      if (change === null) {
        if (current === undefined && !provenance.wasSet(target, key)) {
          nothingToRemove("key", key, () => Object.keys(target), layer.site(at));
        }
        delete target[key];
      } else if (named && Array.isArray(change)) {
        mergeList((target[key] = []), change, named, layer, at);
      } else {
        target[key] = asNew(change, layer, at);
      }
      provenance.set(target, key, { site: layer.site, path: at });
    }
  }

  /** A new object means what it would if merged into an empty one. */
  function asNew(value: Json, layer: Layer, path: Path): Json {
    if (!isObject(value)) return value;
    kinds.judge(objectOf(), value, layer, path);
    for (const key in value) {
      if (value[key] === null) delete value[key];
      else if (isObject(value[key])) asNew(value[key], layer, [...path, key]);
    }
    return value;
  }

  function mergeList(target: Json[], changes: readonly Json[], named: NamedList, layer: Layer, path: Path): void {
    const present = itemsByName(target, named);
    const removed = removals.get(target) ?? new Set();
    const leaving = new Set<Json>();
    removals.set(target, removed);

    for (const [name, [change, index]] of itemsByName(changes, named)) {
      const at = [...path, index];
      let item = present.get(name)?.[0];
      if (isRemoval(change)) {
        if (item) leaving.add(item);
        else if (!removed.has(name))
          nothingToRemove(named.noun, name, () => present.keys(), layer.site([...at, named.nameKey]));
        removed.add(name);
        continue;
      }
      if (!item) {
        const site = layer.site([...at, named.nameKey]);
        warnOfNearName(named.noun, name, change, present, site);
        if (named.noun === "card" && !removed.has(name)) warnOfWrongBox(name, change, site);
        item = objectOf({ [named.nameKey]: name });
        target.push(item);
        provenance.set(target, item, { site: layer.site, path: at });
      }
      // These are instructions, not values.
      delete change[named.nameKey];
      delete change.remove;
      mergeObject(item, change, layer, at);
    }

    if (leaving.size === 0) return;
    provenance.keepIndexes(target);
    for (const item of target.splice(0)) if (!leaving.has(item)) target.push(item);
  }

  function nothingToRemove(noun: string, name: string, present: () => Iterable<string>, site: PathSite): void {
    if (findings.length > MAX_FINDINGS) return;
    findings.push({
      code: "mod-no-effect",
      site: { ...site, onKey: noun === "key" },
      message: `There is no ${noun} ${quote(name)} here to remove.`,
      suggestion: didYouMean(name, present()),
    });
  }

  const sorted = layers.toSorted((a, b) => a.mod.order - b.mod.order);
  // Before any merging, which takes the layers' values over and changes them.
  sorted.forEach((later, index) => {
    const rivals = sorted.slice(0, index).filter(({ mod }) => mod !== later.mod && mod.order === later.mod.order);
    for (const earlier of rivals) findConflicts(earlier, later, findings);
  });
  for (const layer of sorted) mergeObject(game.changes, layer.changes, layer, []);
  kinds.finish();
  return (path) => provenance.siteOf(game.changes, game.site, path);
}
