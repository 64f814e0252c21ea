// Remembers which file supplied each value of the merged game.
import type { PathSite } from "../diagnostics/finding.js";
import type { Path } from "../diagnostics/index.js";
import { childOf, type Json, type JsonObject } from "../parse/value.js";

interface Origin {
  readonly site: (path: Path) => PathSite;
  readonly path: Path;
}

/** Only departures are recorded: any other value comes from the same file as the value that holds it. */
export class Provenance {
  /** In an object they go by key. Boxes and cards go by identity, since a removal moves those after it. */
  readonly #departures = new Map<Json | undefined, Map<Json | undefined, Origin>>();
  readonly #firstIndex = new Map<Json[], Map<Json | undefined, number>>();

  /** Also for a key that was removed, so that a message about its absence points at the removal. */
  set(holder: JsonObject | Json[], keyOrItem: string | JsonObject, origin: Origin): void {
    this.#departures.set(holder, (this.#departures.get(holder) ?? new Map<Json, Origin>()).set(keyOrItem, origin));
  }

  wasSet(object: JsonObject, key: string): boolean {
    return this.#departures.get(object)?.has(key) ?? false;
  }

  /** Call it before items are removed from the list. */
  keepIndexes(list: Json[]): void {
    if (!this.#firstIndex.has(list)) this.#firstIndex.set(list, new Map(list.map((item, index) => [item, index])));
  }

  siteOf(root: Json, base: Origin["site"], path: Path): PathSite {
    let origin: Origin = { site: base, path: [] };
    let holder: Json | undefined = root;
    for (const key of path) {
      const value = childOf(holder, key);
      const written = (Array.isArray(holder) ? this.#firstIndex.get(holder)?.get(value) : undefined) ?? key;
      const departure = this.#departures.get(holder)?.get(typeof key === "string" ? key : value);
      origin = departure ?? { site: origin.site, path: [...origin.path, written] };
      holder = value;
    }
    return origin.site(origin.path);
  }
}
