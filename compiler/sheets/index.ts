// Puts the cards of spreadsheets in the place of their paths, so that every later stage sees an ordinary game file.
import { MAX_FINDINGS, type Finding, type PathSite } from "../diagnostics/finding.js";
import { quote, type Path } from "../diagnostics/index.js";
import { isRemoval, type Layer } from "../mods/layer.js";
import { nearNameWarner } from "../mods/near-names.js";
import { parseCsv, type Table } from "../parse/csv.js";
import { childOf, emptyObject, isObject, setAt, valueAt, type Json, type JsonObject } from "../parse/value.js";
import { MAX_CARDS } from "../schema/limits.js";
import { cardsIn, type SheetCard } from "./cards.js";
import { columnOf, noteSpellings, type Spellings } from "./columns.js";
import { cardListsOf, namesSheet, type Sheets } from "./references.js";

export { sheetsNamedIn } from "./references.js";

type Site = Layer["site"];

/** Why an item of `cards`, or the whole of it, is a spreadsheet that cannot be used. */
function unusable(item: Json | undefined, sheets: Sheets): Omit<Finding, "site"> | undefined {
  if (typeof item !== "string") return undefined;
  if (/\.(xls[xmb]?|ods|numbers|gsheet)$/i.test(item)) {
    return { code: "bad-sheet", message: `${quote(item)} is not a CSV file.`, suggestion: 'Save it as "CSV UTF-8".' };
  }
  if (!namesSheet(item) || Object.hasOwn(sheets, item)) return undefined;
  const suggestion = "Its path starts from the folder of this file.";
  return { code: "missing-file", message: `There is no file ${quote(item)}.`, suggestion };
}

/** Reads the spreadsheets of a game and of its mods. */
export class SheetReader {
  readonly #findings: Finding[];
  readonly #files: Json[];
  #spellings: Spellings | undefined;
  #room = MAX_CARDS;

  /** `files` are the game's and the mods', whose rules tell how fields are spelt. */
  constructor(files: Json[], findings: Finding[]) {
    this.#files = files;
    this.#findings = findings;
  }

  /**
   * The layer with rows for paths, changed in place. If it had any, two more follow: the objects that add to rows, and
   * the cards' names. Undefined if a spreadsheet cannot be read.
   */
  expand(layer: Layer, sheets: Sheets = {}): [Layer, ...Layer[]] | undefined {
    const lists = cardListsOf(layer.changes);
    const read = lists.map((cards, box) => this.#read(cards, sheets, within(layer.site, "boxes", box, "cards")));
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

  /** The cards of each spreadsheet in a box's `cards`, by its index there. */
  #read(cards: Json | undefined, sheets: Sheets, site: Site): Map<number, SheetCard[]> | undefined {
    const read = new Map<number, SheetCard[]>();
    const refuse = (path: Path, finding: Omit<Finding, "site">) =>
      void this.#findings.push({ ...finding, site: site(path) });
    if (cards !== undefined && namesSheet(cards)) {
      return refuse([], {
        code: "wrong-type",
        message: '"cards" must be a list.',
        suggestion: "Put it between [ and ].",
      });
    }
    for (const [index, item] of Array.isArray(cards) ? cards.entries() : []) {
      const finding = unusable(item, sheets);
      if (finding) return refuse([index], finding);
      const file = namesSheet(item) ? sheets[item] : undefined;
      if (!file) continue;
      if (this.#room < 0 || this.#findings.length > MAX_FINDINGS) return undefined;
      const table = parseCsv(file, "id", this.#findings);
      if (!table) return undefined;
      this.#room -= Math.max(table.rows.length, 1);
      if (this.#room < 0)
        return refuse([index], { code: "game-limit", message: "The game has more cards than the limit of 4,096." });
      const rows = cardsIn(file, table, this.#spellingsWith(table), this.#findings);
      if (!rows) return undefined;
      read.set(index, rows);
    }
    return read;
  }

  #spellingsWith({ header, rows }: Table): Spellings {
    if (!this.#spellings) noteSpellings((this.#spellings = new Map()), this.#files);
    const spellings = this.#spellings;
    const ofRules = header.cells.filter((cell) => ["bonus", "penalty"].includes(columnOf(cell, spellings).kind));
    const columns = new Set(ofRules.map(({ column }) => column));
    for (const { cells } of rows)
      for (const { text, column } of cells) if (columns.has(column)) noteSpellings(spellings, text);
    return spellings;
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
