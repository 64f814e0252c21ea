// The real score pad, in a sandboxed frame. The frame has no origin, so nothing in it can reach the storage, the
// pages or the server of the site around it. Its games arrive as messages, and what it stores leaves as messages.
import { start } from "../../pad/main.js";
import type { GameParts } from "../../pad/model/game.js";
import { PIECES } from "../../pad/model/listing.js";
import { loadRest } from "../../pad/site/later.js";
import { partsOf } from "../../pad/site/shelf.js";
import type { Session } from "../../pad/storage/session.js";
import type { Disk } from "../../pad/storage/store.js";
import { gameLanguage } from "../../pad/text/index.js";
import type { Edition, FromFrame, Stored, ToFrame } from "./protocol.js";
import { padTableOf } from "./table.js";

/** pad/site/optimiser.ts as an expression, which the build puts here. */
declare const OPTIMISER: string;

/** A sheet finds its game by these, so it stays with the game whatever is edited. */
const SAME_GAME = { name: "preview", rules: "preview" };

/** A module is never freed, so the frame starts afresh once it has imported this much code. */
const MOST_CODE = 30_000_000;

const stored = new Map<string, string>();
const shelf = new Map<string, GameParts>();
let session: Promise<Session> | undefined;
let imported = 0;

const tell = (message: FromFrame): void => parent.postMessage(message, "*");
const fail = (error: unknown): void => tell({ kind: "failed", message: String(error) });
const urlOf = (code: string): string => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

/** Nothing is fetched here, so the labels hold all of a language. */
const NO_TEXTS = urlOf("export default []");

function partsOfEdition({ listing, scorer, display, texts }: Edition): GameParts {
  const pieces = new Map([
    [PIECES.game, urlOf(display)],
    [PIECES.scorer, urlOf(scorer)],
    ...texts.map((words, i) => [PIECES.labels(i), urlOf(`export default ${JSON.stringify(words)}`)] as const),
  ]);
  const parts = partsOf({ ...listing, id: { ...listing.id, ...SAME_GAME } }, (piece) => pieces.get(piece) ?? NO_TEXTS);
  return {
    ...parts,
    // A page without an origin cannot start a module worker from a blob.
    get optimiser() {
      const code = `${scorer}\n(${OPTIMISER}).serve({ best, bestSeat, moves });`;
      return `data:text/javascript;charset=utf-8,${code.replace(/[%#\n\r\t?]/g, encodeURIComponent)}`;
    },
  };
}

let report = 0;

/** It waits, so that the pad draws first. */
function reportSoon(): void {
  clearTimeout(report);
  report = window.setTimeout(() => void reportTable().catch(fail), 50);
}

async function reportTable(): Promise<void> {
  const parts = shelf.get(SAME_GAME.name)!;
  const language = gameLanguage([document.documentElement.lang], parts.languages);
  const game = await parts.load(language);
  const { sheet } = (await session!).store;
  if (sheet) tell({ kind: "table", table: padTableOf(game, sheet, language), stored: Object.fromEntries(stored) });
}

async function begin(before: Stored): Promise<Session> {
  for (const [key, text] of Object.entries(before)) stored.set(key, text);
  const disk: Disk = {
    get length() {
      return stored.size;
    },
    key: (index) => [...stored.keys()][index] ?? null,
    getItem: (key) => stored.get(key) ?? null,
    setItem(key, text) {
      stored.set(key, text);
      reportSoon();
    },
    removeItem(key) {
      stored.delete(key);
      reportSoon();
    },
  };
  Object.defineProperty(window, "localStorage", { value: disk });
  await loadRest();
  const begun = await start(shelf);
  begun.store.listeners.add(reportSoon);
  return begun;
}

async function show({ edition, stored: before }: ToFrame): Promise<void> {
  imported += edition.scorer.length + edition.display.length;
  if (session && imported > MOST_CODE) return location.reload();
  shelf.set(SAME_GAME.name, partsOfEdition(edition));
  (await (session ??= begin(before))).onChange();
  reportSoon();
}

// With an origin, it would run whatever any page that framed it sent, as that origin.
if (origin === "null" && parent !== window) {
  onmessage = ({ source, data }: MessageEvent<ToFrame>) => void (source === parent && show(data).catch(fail));
  document.body.replaceChildren();
  tell({ kind: "ready" });
}
