// Puts the cards of spreadsheets in the place of their paths, so that every later stage sees an ordinary game file.
import { MAX_FINDINGS, type Finding, type PathSite } from "../diagnostics/finding.js";
import type { Path } from "../diagnostics/index.js";
import { withCommas } from "../diagnostics/text.js";
import { isRemoval, type Layer } from "../mods/layer.js";
import { nearNameWarner } from "../mods/near-names.js";
import type { Table } from "../parse/table.js";
import { childOf, isObject, objectOf, setAt, valueAt, type Json, type JsonObject } from "../parse/value.js";
import { MAX_CARDS } from "../schema/limits.js";
import { cardsIn, type SheetCard } from "./cards.js";
import { noteColumns } from "./columns.js";
import { Mentions } from "./mentions.js";
import { cardListsOf, referenceIn, type Sheets } from "./references.js";
import { namesSheet, openSheet } from "./tables.js";

type Site = Layer["site"];

interface GameFile {
  readonly layer: Layer | undefined;
  readonly sheets?: Sheets | undefined;
}

interface Written {
  readonly card: Json;
  readonly site: Site;
}

/** The cards of each spreadsheet in a box's `cards`, by its index there. */
type Rows = Map<number, SheetCard[]>;

export const TOO_MANY_CARDS = {
  code: "game-limit",
  message: `The game has more cards than the limit of ${withCommas(MAX_CARDS)}.`,
} as const;

/**
 * Opens all the spreadsheets first, because how a column is read depends on the rules in every file. The result gives
 * what `withRows` makes of one of these layers, or undefined if a spreadsheet of its own cannot be read.
 */
export function sheetReader(files: readonly GameFile[], findings: Finding[]) {
  const mentions = new Mentions();
  let room = MAX_CARDS;

  function open(cards: Json | undefined, sheets: Sheets, site: Site): Map<number, Table> | undefined {
    if (referenceIn(cards)) {
      const [message, suggestion] = ['"cards" must be a list.', "Put it between [ and ]."];
      return void findings.push({ code: "wrong-type", site: site([]), message, suggestion });
    }
    const tables = new Map<number, Table>();
    for (const [index, item] of Array.isArray(cards) ? cards.entries() : []) {
      if (!namesSheet(item)) continue;
      const table = room >= 0 && findings.length <= MAX_FINDINGS && openSheet(item, sheets, site([index]), findings);
      if (!table) return undefined;
      room -= Math.max(table.rows.length, 1);
      if (room < 0) return void findings.push({ ...TOO_MANY_CARDS, site: site([index]) });
      noteColumns(table, mentions);
      tables.set(index, table);
    }
    return tables;
  }

  function read(tables: Map<number, Table>): Rows | undefined {
    const rows: Rows = new Map();
    for (const [index, table] of tables) {
      const cards = cardsIn(table, mentions, findings);
      if (!cards) return undefined;
      rows.set(index, cards);
    }
    return rows;
  }

  const opened = new Map<Layer, (Map<number, Table> | undefined)[]>();
  for (const { layer, sheets = {} } of files) {
    if (!layer) continue;
    const boxes = cardListsOf(layer.changes).map((cards, box) => open(cards, sheets, cardsSite(layer, box)));
    opened.set(layer, boxes);
    const { zones } = layer.changes;
    if (isObject(zones)) for (const name in zones) if (zones[name] !== null) mentions.zones.add(name);
  }
  if (room < MAX_CARDS) for (const layer of opened.keys()) mentions.note(layer.changes);

  return (layer: Layer): Layer[] | undefined => {
    const boxes = opened.get(layer)?.map((tables) => tables && read(tables)) ?? [];
    if (!boxes.every((rows) => rows !== undefined)) return undefined;
    return boxes.some((rows) => rows.size > 0) ? withRows(layer, boxes, findings) : [layer];
  };
}

/** The layer with rows for paths, changed in place; then the objects that add to rows; then the cards' names. */
function withRows(layer: Layer, boxes: readonly Rows[], findings: Finding[]): Layer[] {
  const lists = cardListsOf(layer.changes);
  const additions: Json[] = [];
  const [keptByBox, addedByBox]: [Written[][], Written[][]] = [[], []];
  const named: SheetCard[] = [];
  for (const [box, rows] of boxes.entries()) {
    const cards = lists[box];
    if (!Array.isArray(cards) || rows.size === 0) continue;
    const [kept, added] = sort(cards, rows, cardsSite(layer, box), findings);
    cards.length = 0;
    for (const { card } of kept) cards.push(card);
    const leaving = new Set(added.flatMap(({ card }) => (isObject(card) && isRemoval(card) ? [card.id] : [])));
    named.push(...[...rows.values()].flat().filter(({ id }) => !leaving.has(id)));
    const name = valueAt(layer.changes, ["boxes", box, "name"]) ?? null;
    additions.push(objectOf({ name, cards: added.map(({ card }) => card) }));
    keptByBox[box] = kept;
    addedByBox.push(added);
  }
  return [
    { ...layer, site: byCard(keptByBox, layer.site) },
    { ...layer, changes: objectOf({ boxes: additions }), site: byCard(addedByBox, layer.site) },
    namesLayer(layer, named),
  ];
}

/** Parts the cards that a list keeps from the objects that add to a row. A second such object is a duplicate. */
function sort(cards: readonly Json[], rows: Rows, site: Site, findings: Finding[]): [Written[], Written[]] {
  const [kept, added]: [Written[], Written[]] = [[], []];
  const open = new Map<string, [JsonObject]>();
  const warnOfNearName = nearNameWarner(findings);
  for (const [index, card] of cards.entries()) {
    const sheet = rows.get(index);
    const id = childOf(card, "id");
    if (sheet) {
      kept.push(...sheet);
      for (const row of sheet) open.set(row.id, [row.card]);
    } else if (typeof id === "string" && open.delete(id)) {
      added.push({ card, site: (path) => site([index, ...path]) });
    } else {
      if (typeof id === "string" && isObject(card)) warnOfNearName("card", id, card, open, site([index, "id"]));
      kept.push({ card, site: (path) => site([index, ...path]) });
    }
  }
  return [kept, added];
}

function cardsSite({ site }: Layer, box: number): Site {
  return (path) => site(["boxes", box, "cards", ...path]);
}

/** `written` has the cards of some boxes. */
function byCard(written: readonly (readonly Written[] | undefined)[], otherwise: Site): Site {
  return (path) => {
    const [boxes, box, cards, index, ...rest] = path;
    const site = boxes === "boxes" && cards === "cards" ? written[Number(box)]?.[Number(index)]?.site : undefined;
    return site ? site(rest) : otherwise(path);
  };
}

/** The file's own translations win, as its objects do over rows. */
function namesLayer({ mod, changes: own, site: otherwise }: Layer, cards: readonly SheetCard[]): Layer {
  const changes = objectOf();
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
