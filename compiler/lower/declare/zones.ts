// The card lists beside the hand, and which cards may lie in each.
import { quote, type Path } from "../../diagnostics/index.js";
import type { CardFile, GameFile } from "../../schema/index.js";
import { HAND } from "../../tree/expression.js";
import type { Zone } from "../../tree/game.js";
import { MAX_ZONES } from "../limits.js";
import { checkCount, type Problems } from "../problems.js";

export function declareZones(file: GameFile, problems: Problems): Map<string, Zone> {
  checkCount("zones", file.zones ?? {}, MAX_ZONES, problems);
  return new Map(
    Object.entries(file.zones ?? {}).map(([name, { scoring = false, shared = false, maxCards = null }]) => [
      name,
      { name, scoring, shared, maxCards },
    ]),
  );
}

/** Gives a function from a card to the lists where it may lie. */
export function placeCards(file: GameFile, zones: ReadonlyMap<string, Zone>, problems: Problems) {
  const named = new Set(file.boxes.flatMap((box) => box.cards.flatMap((card) => card.zone ?? [])));
  const open = [...zones.values()]
    .slice(0, MAX_ZONES)
    .filter((zone) => !zone.scoring && !named.has(zone.name))
    .map((zone) => zone.name);
  return ({ zone = HAND }: CardFile, path: Path): string[] => {
    const written = [zone].flat();
    for (const [index, name] of written.entries()) {
      if (name === HAND || zones.has(name)) continue;
      const message = `The game has no zone ${quote(name)}.`;
      problems.report(Array.isArray(zone) ? [...path, "zone", index] : [...path, "zone"], "unknown-zone", message, {
        suggestion:
          name === "hand"
            ? `The hand itself is called ${quote(HAND)}.`
            : (problems.suggest(name, [HAND, ...zones.keys()]) ?? "Declare it under `zones`."),
        group: name,
      });
    }
    return [...new Set(written.includes(HAND) ? [...written, ...open] : written)];
  };
}
