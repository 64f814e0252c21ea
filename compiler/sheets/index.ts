// Puts the cards of spreadsheets in the place of their paths, so that every later stage sees an ordinary game file.
import { MAX_FINDINGS, type Finding, type PathSite } from "../diagnostics/finding.js";
import type { Path } from "../diagnostics/index.js";
import { isRemoval, type Layer } from "../mods/layer.js";
import { nearNameWarner } from "../mods/near-names.js";
import type { Table } from "../parse/table.js";
import { childOf, emptyObject, isObject, setAt, valueAt, type Json, type JsonObject } from "../parse/value.js";
import { MAX_CARDS } from "../schema/limits.js";
import { cardsIn, type SheetCard } from "./cards.js";
import { columnOf } from "./columns.js";
import { Mentions } from "./mentions.js";
import { cardListsOf, referenceIn, type Sheets } from "./references.js";
import { openSheet, type Opened } from "./tables.js";

export { sheetsNamedIn } from "./references.js";

type Site = Layer["site"];

const TOO_MANY: Opened = {
  refusal: { code: "game-limit", message: "The game has more cards than the limit of 4,096." },
};

/** Reads the spreadsheets of a game and of its mods. */
export class SheetReader {
  readonly #findings: Finding[];
  /** For each box's `cards`, what its paths name, by their indexes. */
  readonly #opened = new Map<Json | undefined, Map<number, Opened>>();
  readonly #mentions = new Mentions();
  #room = MAX_CARDS;

  /** It opens all the spreadsheets first, because how a column is read depends on the rules in every file. */
  constructor(files: readonly { json: Json | undefined; sheets: Sheets | undefined }[], findings: Finding[]) {
    this.#findings = findings;
    for (const { json, sheets = {} } of files) for (const cards of cardListsOf(json)) this.#open(cards, sheets);
    if (this.#opened.size > 0) for (const { json } of files) this.#mentions.note(json);
  }

  /**
   * The layer with rows for paths, changed in place. If it had any, two more follow: the objects that add to rows, and
   * the cards' names. Undefined if a spreadsheet cannot be read.
   */
  expand(layer: Layer): [Layer, ...Layer[]] | undefined {
    const lists = cardListsOf(layer.changes);
    const read = lists.map((cards, box) => this.#read(cards, within(layer.site, "boxes", box, "cards")));
    if (!read.every((items) => items !== undefined)) return undefined;
    if (read.every((items) => items.size === 0)) return [layer];

    const additions = { boxes: [] as Json[], sites: [] as Site[][] };
    const named: SheetCard[] = [];
    const sites = read.map((rows, box) => {
      const cards = lists[box];
      if (!Array.isArray(cards) || rows.size === 0) return undefined;
      const { kept, added } = this.#sort(cards, rows, within(layer.site, "boxes", box, "cards"));
      cards.length = 0;
      for (const { card } of kept) cards.push(card);
      const leaving = new Set(added.flatMap(({ card }) => (isObject(card) && isRemoval(card) ? [card.id] : [])));
      named.push(...[...rows.values()].flat().filter(({ id }) => !leaving.has(id)));
      const name = valueAt(layer.changes, ["boxes", box, "name"]) ?? null;
      additions.boxes.push(Object.assign(emptyObject(), { name, cards: added.map(({ card }) => card) }));
      additions.sites.push(added.map(({ site }) => site));
      return kept.map(({ site }) => site);
    });
    const changes = Object.assign(emptyObject(), { boxes: additions.boxes });
    return [
      { ...layer, site: byCard(sites, layer.site) },
      { ...layer, changes, site: byCard(additions.sites, layer.site) },
      namesLayer(layer, named),
    ];
  }

  /** It stops at the first that cannot be used. */
  #open(cards: Json | undefined, sheets: Sheets): void {
    for (const [index, item] of Array.isArray(cards) ? cards.entries() : []) {
      if (typeof item !== "string") continue;
      const isSpent = this.#room < 0 || this.#findings.length > MAX_FINDINGS;
      const opened = isSpent ? {} : openSheet(item, sheets, this.#findings);
      if (!opened) continue;
      const { table } = opened;
      if (table) this.#room -= Math.max(table.rows.length, 1);
      const own = this.#opened.get(cards) ?? new Map<number, Opened>();
      this.#opened.set(cards, own.set(index, table && this.#room < 0 ? TOO_MANY : opened));
      if (!table || this.#room < 0) return;

      this.#note(table);
    }
  }

  #note({ header, rows }: Table): void {
    const texts = new Map(header.cells.map(({ column }) => [column, [] as string[]]));
    for (const { cells } of rows) for (const { text, column } of cells) texts.get(column)?.push(text);
    for (const heading of header.cells) {
      const column = columnOf(heading, this.#mentions);
      const own = texts.get(heading.column) ?? [];
      if (column.kind === "metadata") this.#mentions.noteValues(column.field, own);
      else if (column.kind === "bonus" || column.kind === "penalty") this.#mentions.note(own);
    }
  }

  /** The cards of each spreadsheet in a box's `cards`, by its index there. */
  #read(cards: Json | undefined, site: Site): Map<number, SheetCard[]> | undefined {
    if (referenceIn(cards)) {
      const [message, suggestion] = ['"cards" must be a list.', "Put it between [ and ]."];
      return void this.#findings.push({ code: "wrong-type", site: site([]), message, suggestion });
    }
    const read = new Map<number, SheetCard[]>();
    for (const [index, { table, refusal }] of this.#opened.get(cards) ?? []) {
      if (refusal) this.#findings.push({ ...refusal, site: site([index]) });
      const rows = table && cardsIn(table.file, table, this.#mentions, this.#findings);
      if (!rows) return undefined;
      read.set(index, rows);
    }
    return read;
  }

  /** Parts the cards that a list keeps from the objects that add to a row. A second such object is a duplicate. */
  #sort(
    cards: readonly Json[],
    rows: Map<number, SheetCard[]>,
    site: Site,
  ): Record<"kept" | "added", { card: Json; site: Site }[]> {
    const [kept, added]: [{ card: Json; site: Site }[], { card: Json; site: Site }[]] = [[], []];
    const open = new Map<string, [JsonObject]>();
    const warnOfNearName = nearNameWarner(this.#findings);
    for (const [index, card] of cards.entries()) {
      const sheet = rows.get(index);
      const id = childOf(card, "id");
      if (sheet) {
        kept.push(...sheet);
        for (const row of sheet) open.set(row.id, [row.card]);
      } else if (typeof id === "string" && open.delete(id)) {
        added.push({ card, site: within(site, index) });
      } else {
        if (typeof id === "string" && isObject(card)) warnOfNearName("card", id, card, open, site([index, "id"]));
        kept.push({ card, site: within(site, index) });
      }
    }
    return { kept, added };
  }
}

const within =
  (site: Site, ...prefix: Path): Site =>
  (path) =>
    site([...prefix, ...path]);

/** `sites` has, for some boxes, where each card is written. */
function byCard(sites: readonly (readonly Site[] | undefined)[], otherwise: Site): Site {
  return (path) => {
    const [boxes, box, cards, index, ...rest] = path;
    const site = boxes === "boxes" && cards === "cards" ? sites[Number(box)]?.[Number(index)] : undefined;
    return site ? site(rest) : otherwise(path);
  };
}

/** The file's own translations win, as its objects do over rows. */
function namesLayer({ mod, changes: own, site: otherwise }: Layer, cards: readonly SheetCard[]): Layer {
  const changes = emptyObject();
  const rows = new Map<Path[number] | undefined, SheetCard>();
  for (const card of cards) {
    rows.set(card.id, card);
    for (const [language, name] of card.names) {
      const path = ["translations", "cards", card.id, language];
      if (valueAt(own, path) === undefined) setAt(changes, path, name);
    }
  }
  const site = (path: Path): PathSite => rows.get(path[2])?.site(["name", ...path.slice(3)]) ?? otherwise(path);
  return { mod, changes, site };
}
