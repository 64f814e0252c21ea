// The games that the page lists, and how each is fetched.
import type { Display } from "../../runtime/display.js";
import { standIn, type Answers } from "../model/answers.js";
import type { Game, GameParts, Scoring, Shelf } from "../model/game.js";
import { PIECES, type Listing, type Texts } from "../model/listing.js";
import { withRest } from "./later.js";

/** `tables` are the module's own, of card names and of other texts, by key and then by language. */
type Module = Display & { readonly tables: readonly Map<string, Record<string, string>>[]; readonly answers?: Answers };

export function partsOf(listing: Listing, urlOf: (piece: string) => string): GameParts {
  const fetchPiece = <T>(piece: string): Promise<T> => import(urlOf(piece)) as Promise<T>;

  async function load(language: string): Promise<Game> {
    const index = listing.languages.indexOf(language);
    const module = fetchPiece<Module>(PIECES.game);
    const game = module.then((display) => ({ ...display, ...standIn(display.answers ?? {}) }));
    async function addTexts(piece: string): Promise<void> {
      const [{ tables }, { default: all }] = await Promise.all([module, fetchPiece<{ default: Texts }>(piece)]);
      for (const [at, [keys, texts]] of all.entries()) {
        const table = tables[at];
        for (const [i, key] of keys.entries()) table?.set(key, { ...table.get(key), [language]: texts[i] ?? "" });
      }
    }
    async function addRest(): Promise<void> {
      const pieces = await Promise.all([game, fetchPiece<Scoring>(PIECES.scorer), addTexts(PIECES.texts(index))]);
      Object.assign(pieces[0], pieces[1]);
    }
    return (await Promise.all([game, addTexts(PIECES.labels(index)), withRest(addRest)]))[0];
  }
  return { ...listing, load, optimiser: urlOf(PIECES.optimiser) };
}

export function readShelf(): Shelf {
  const listings = JSON.parse(document.getElementById("shelf")?.textContent ?? "[]") as Listing[];
  const urlsOf = (listing: Listing) => (piece: string) => new URL(listing.files + piece, location.href).href;
  return new Map(listings.map((listing) => [listing.id.name, partsOf(listing, urlsOf(listing))]));
}
