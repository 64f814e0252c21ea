// The games that the page lists, and how each is fetched.
import type { Game, GameParts, Shelf } from "../model/game.js";
import { PIECES, type Listing, type Texts } from "../model/listing.js";
import { withParts } from "./later.js";

/** `tables` are the module's own, of card names and of other texts, by key and then by language. */
type Module = Game & { readonly tables: readonly Map<string, Record<string, string>>[] };

export function partsOf(listing: Listing, urlOf: (piece: string) => string): GameParts {
  async function load(language: string): Promise<Game> {
    const { tables, ...game } = (await import(urlOf(PIECES.game))) as Module;
    await withParts(async () => {
      const piece = PIECES.texts(listing.languages.indexOf(language));
      const { default: all } = (await import(urlOf(piece))) as { default: Texts };
      for (const [at, [keys, texts]] of all.entries()) {
        const table = tables[at];
        for (const [i, key] of keys.entries()) table?.set(key, { ...table.get(key), [language]: texts[i] ?? "" });
      }
    });
    return game;
  }
  return { ...listing, load, optimiser: urlOf(PIECES.optimiser) };
}

export function readShelf(): Shelf {
  const listings = JSON.parse(document.getElementById("shelf")?.textContent ?? "[]") as Listing[];
  const urlsOf = (listing: Listing) => (piece: string) => new URL(listing.files + piece, location.href).href;
  return new Map(listings.map((listing) => [listing.id.name, partsOf(listing, urlsOf(listing))]));
}
