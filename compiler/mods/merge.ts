// Applies one layer to the game, in place.
import { MAX_FINDINGS, type Finding } from "../diagnostics/finding.js";
import { didYouMean, quote, type Path } from "../diagnostics/index.js";
import { emptyObject, isObject, type Json, type JsonObject } from "../parse/value.js";
import type { KindJudge } from "./kinds.js";
import { isRemoval, itemsByName, namedListAt, type Layer, type NamedList } from "./layer.js";
import { nearNameWarner, wrongBoxWarner, type WarnOfNearName } from "./near-names.js";
import type { Provenance } from "./provenance.js";

export class Merger {
  readonly #provenance: Provenance;
  readonly #findings: Finding[];
  /** Two mods may both remove a card without either being at fault. */
  readonly #removed = new Map<Json[], Set<string>>();
  readonly #kinds: KindJudge;
  readonly #warnOfNearName: WarnOfNearName;
  readonly #warnOfWrongBox: ReturnType<typeof wrongBoxWarner>;

  constructor(game: JsonObject, provenance: Provenance, kinds: KindJudge, findings: Finding[]) {
    this.#kinds = kinds;
    this.#provenance = provenance;
    this.#findings = findings;
    this.#warnOfNearName = nearNameWarner(findings);
    this.#warnOfWrongBox = wrongBoxWarner(game.boxes, findings);
  }

  /** `path` is where `changes` lies in the layer. `skipped` names keys that are instructions, not values. */
  mergeObject(
    target: JsonObject,
    changes: JsonObject,
    layer: Layer,
    path: Path,
    skipped: readonly string[] = [],
  ): void {
    for (const key of this.#kinds.judge(target, changes, layer, path)) delete target[key];
    for (const [key, change] of Object.entries(changes)) {
      if (skipped.includes(key)) continue;
      const at = [...path, key];
      const current = target[key];
      const named = namedListAt(at);
      if (isObject(change) && isObject(current)) {
        this.mergeObject(current, change, layer, at);
        continue;
      }
      if (named && Array.isArray(change) && Array.isArray(current)) {
        this.#mergeList(current, change, named, layer, at);
        continue;
      }

      if (change === null) {
        if (current === undefined && !this.#provenance.wasSet(target, key)) {
          this.#nothingToRemove("key", key, () => Object.keys(target), layer, at);
        }
        delete target[key];
      } else if (named && Array.isArray(change)) {
        this.#mergeList((target[key] = []), change, named, layer, at);
      } else {
        target[key] = this.#asNew(change, layer, at);
      }
      this.#provenance.setKey(target, key, { site: layer.site, path: at });
    }
  }

  /** A new object means what it would if merged into an empty one. */
  #asNew(value: Json, layer: Layer, path: Path): Json {
    if (!isObject(value)) return value;
    this.#kinds.judge(emptyObject(), value, layer, path);
    for (const key in value) {
      if (value[key] === null) delete value[key];
      else if (isObject(value[key])) this.#asNew(value[key], layer, [...path, key]);
    }
    return value;
  }

  #mergeList(target: Json[], changes: readonly Json[], named: NamedList, layer: Layer, path: Path): void {
    const present = itemsByName(target, named);
    const removed = this.#removed.get(target) ?? new Set();
    const leaving = new Set<Json>();
    this.#removed.set(target, removed);

    for (const [name, [change, index]] of itemsByName(changes, named)) {
      const at = [...path, index];
      let item = present.get(name)?.[0];
      if (isRemoval(change)) {
        if (item) leaving.add(item);
        else if (!removed.has(name))
          this.#nothingToRemove(named.noun, name, () => present.keys(), layer, [...at, named.nameKey]);
        removed.add(name);
        continue;
      }
      if (!item) {
        const site = layer.site([...at, named.nameKey]);
        this.#warnOfNearName(named.noun, name, change, present, site);
        if (named.noun === "card" && !removed.has(name)) this.#warnOfWrongBox(name, change, site);
        item = Object.assign(emptyObject(), { [named.nameKey]: name });
        target.push(item);
        this.#provenance.addItem(item, { site: layer.site, path: at });
      }
      this.mergeObject(item, change, layer, at, [named.nameKey, "remove"]);
    }

    if (leaving.size === 0) return;
    this.#provenance.keepIndexes(target);
    for (const item of target.splice(0)) if (!leaving.has(item)) target.push(item);
  }

  #nothingToRemove(noun: string, name: string, present: () => Iterable<string>, layer: Layer, path: Path): void {
    if (this.#findings.length > MAX_FINDINGS) return;
    this.#findings.push({
      code: "mod-no-effect",
      site: { ...layer.site(path), onKey: noun === "key" },
      message: `There is no ${noun} ${quote(name)} here to remove.`,
      suggestion: didYouMean(name, present()),
    });
  }
}
