// Keys and their words come from the schema. For a name, the checker reads the file with a mark at the cursor, and
// says what could stand where the mark does.
import { CompletionItemKind as Kind } from "vscode-languageserver";
import type { Span } from "../../compiler/diagnostics/index.js";
import { STRUCK, typeInWords, type NameKind, type Note } from "../../compiler/survey/index.js";
import { typesOf } from "../../compiler/schema/validator.js";
import type { Help } from "../client.js";
import type { Change, Document } from "../files/document.js";
import { spotAt, type Spot } from "../files/outline.js";
import { withDrafts, type Reader } from "../files/store.js";
import { loadEdition, type Edition } from "../games/edition.js";
import { surveyOf, occurrencesIn } from "../games/names.js";
import type { Part } from "../games/workspace.js";
import { encoded } from "./encoding.js";
import { helpOn, type Described } from "./help.js";
import { helpOnKey, shapeAt, typeOfShape } from "./shapes.js";

export interface Completion {
  readonly label: string;
  readonly kind: Kind;
  readonly detail: string;
  readonly help: Help;
  readonly change: Change;
}

/** It can stand in any name. */
const MARK = "ʘcursorʘ";

const KINDS: Partial<Record<NameKind, Kind>> = {
  def: Kind.Function,
  function: Kind.Function,
  method: Kind.Method,
  member: Kind.Property,
  field: Kind.Field,
  const: Kind.Variable,
  parameter: Kind.Variable,
  global: Kind.Variable,
  zone: Kind.Variable,
  input: Kind.Variable,
};

const endOfWord = ({ text }: Document, offset: number): number =>
  offset + /^[\p{L}\p{M}\p{N}_$]*/u.exec(text.slice(offset, offset + 200))![0].length;

/** Puts a whole key or text at the spot, with whichever of its quotes and its colon are not there yet. */
function asString(name: string, { token, member, isKey }: Spot, document: Document, offset: number): Change {
  const colon = isKey && member?.colon === undefined ? ": " : "";
  const start = token?.start ?? offset;
  if (token?.type !== "text") return { start, end: token?.end ?? offset, text: JSON.stringify(name) + colon };
  const inner = JSON.stringify(name).slice(1, -1);
  // A lone quote pairs up with the next one on its line, which belongs to something else.
  const isClosed = token.isClosed && !/^[\p{L}\p{N}_$]/u.test(document.text.slice(token.end + 1, token.end + 2));
  if (isClosed && colon === "") return { start, end: token.end, text: inner };
  return { start, end: isClosed ? token.end + 1 : endOfWord(document, offset), text: `${inner}"${colon}` };
}

const isFree = (name: string, { isKey, holder, member }: Spot): boolean =>
  !isKey || (holder.byKey.get(name) ?? member) === member;

/** Undefined where the schema leaves the words to the author. */
function fromSchema({ document, role }: Part, spot: Spot, offset: number): Completion[] | undefined {
  const shape = shapeAt(role, spot.path) ?? {};
  const at = (name: string): Change => asString(name, spot, document, offset);
  if (spot.isKey) {
    return (
      shape.properties &&
      Object.entries(shape.properties)
        .filter(([key, { deprecated }]) => !deprecated && isFree(key, spot))
        .map(([label, inner]) => {
          const [detail, help] = [typeOfShape(inner), helpOnKey(label, inner)];
          return { label, kind: Kind.Property, detail, help, change: at(label) };
        })
    );
  }
  const word = (label: string, change: Change): Completion => ({
    label,
    kind: Kind.Value,
    detail: "",
    help: { prose: shape.description },
    change,
  });
  const words = (shape.enum ?? shape.examples)?.filter((each) => each !== null);
  if (words) return words.map((label) => word(label, at(label)));
  if (typesOf(shape).includes("string") || !typesOf(shape).includes("boolean")) return undefined;
  const { start, end } = spot.token ?? { start: offset, end: offset };
  return spot.token?.type === "text" ? [] : ["true", "false"].map((text) => word(text, { start, end, text }));
}

function offersAt(note: Note, edition: Edition): Described[] {
  if (note.offers)
    return note.offers().map(({ type, ...name }) => ({ ...name, types: type ? [typeInWords(type)] : [] }));
  const { kind, circle, site } = note;
  if (note.declares && (site.onKey ? kind !== "field" : kind === "box")) return [];
  const declared = surveyOf(edition).notes.filter((other) => other.declares && other.kind === kind);
  if (!circle) return declared;
  // A text that is compared with nothing yet is most likely an id or a type.
  const isOpen = [...circle.holders].every((holder) => holder === STRUCK);
  const holders = isOpen ? ["id", "types"] : [...circle.holders];
  const texts = declared.filter((other) => holders.some((holder) => other.circle?.holders.has(holder)));
  if (!circle.holders.has("slot")) return texts;
  const slots = Object.keys(surveyOf(edition).file?.slots ?? {});
  return [...texts, ...slots.map((name): Described => ({ kind: "slot", name, types: [] }))];
}

async function fromChecker(document: Document, known: Edition, spot: Spot | undefined, offset: number, reader: Reader) {
  const isBare = spot !== undefined && spot.token?.type !== "text";
  const { start, end }: Span = (isBare && spot.token) || { start: offset, end: offset };
  const draft = document.with([
    { start, end, text: isBare ? `"${MARK}"${spot.isKey && !spot.member?.colon ? ":0," : ""}` : MARK },
  ]);
  const edition = await loadEdition(known, withDrafts(reader, [draft]));
  const [marked] = occurrencesIn(edition, ({ name }) => name.includes(MARK)).filter((each) => each.document === draft);
  if (!marked) return [];

  const { note } = marked;
  // The quote that ends a text in an expression asks for completions too.
  if (note.site.span && !note.quoted && /('|\\")$/.test(document.text.slice(0, offset).slice(-2))) return [];
  function changeTo(name: string): Change {
    if (spot && (isBare || !note.site.span)) return asString(name, spot, document, offset);
    const closing = note.quoted?.isClosed === false ? note.quoted.quote : "";
    const span = { start: Math.min(marked!.start, offset), end: endOfWord(document, offset) };
    return { ...span, text: encoded(name, marked!, closing) };
  }
  const offers = offersAt(note, edition).filter(({ name }) => !/\ufffd/.test(name) && !name.includes(MARK));
  const seen = new Set<string>();
  return offers
    .filter(({ name }) => (!spot || isFree(name, spot)) && !seen.has(name) && seen.add(name))
    .map((offer): Completion => {
      const help = helpOn(offer, edition);
      const kind = KINDS[offer.kind] ?? Kind.Value;
      return { label: offer.name, kind, detail: help.summary, help, change: changeTo(offer.name) };
    });
}

const NEW_GAME = `{
  "game": "My game",
  "boxes": [{ "name": "base", "cards": [{ "id": "first", "points": 1 }] }]
}`;

/** For a file that has nothing yet, or only the first letters. */
function newGame({ document, role }: Part, offset: number): Completion[] {
  const { root } = document.outline;
  if (role !== "game" || (root && root.type !== "word")) return [];
  const change = { start: root?.start ?? offset, end: root?.end ?? offset, text: NEW_GAME };
  return [{ label: "game", kind: Kind.Snippet, detail: "a new game", help: { code: NEW_GAME }, change }];
}

export async function completionsAt(
  part: Part,
  edition: Edition | undefined,
  offset: number,
  reader: Reader,
): Promise<Completion[]> {
  const { document } = part;
  const spot = spotAt(document.outline, offset);
  if (!spot && !document.isSheet) return newGame(part, offset);
  // The quote that ends a text asks for completions too.
  if (spot && !spot.token && /["}\]]/.test(document.text.charAt(offset - 1))) return [];
  const known = spot && fromSchema(part, spot, offset);
  return known ?? (edition ? fromChecker(document, edition, spot, offset, reader) : []);
}
