// The games that the page lists, and how each is fetched.
import type { Game, GameParts, Shelf } from "../model/game.js";
import { PIECES, type Listing } from "../model/listing.js";

/** `texts` are the module's own tables of card names and other texts, by key and then by language. */
type Module = Game & { readonly texts: readonly ReadonlyMap<string, Record<string, string>>[] };

export function partsOf(listing: Listing, urlOf: (piece: string) => string): GameParts {
  async function load(language: string): Promise<Game> {
    const [{ texts, ...game }, { default: words }] = await Promise.all([
      import(urlOf(PIECES.game)) as Promise<Module>,
      import(urlOf(PIECES.texts(listing.languages.indexOf(language)))) as Promise<{ default: string[] }>,
    ]);
    const slots = texts.flatMap((table) => [...table.keys()].sort().map((key) => table.get(key) ?? {}));
    for (const [i, versions] of slots.entries()) versions[language] = words[i] ?? "";
    return game;
  }
  return { ...listing, load, optimiser: urlOf(PIECES.optimiser) };
}

export function readShelf(): Shelf {
  const listings = JSON.parse(document.getElementById("shelf")?.textContent ?? "[]") as Listing[];
  const urlsOf = (listing: Listing) => (piece: string) => new URL(listing.files + piece, location.href).href;
  return new Map(listings.map((listing) => [listing.id.name, partsOf(listing, urlsOf(listing))]));
}
