// Each of a mod's files as one layer of changes, in the shape of a game file.
import { MAX_FINDINGS, type Finding, type PathSite } from "../diagnostics/finding.js";
import { quote, suggest, type Path, type SourceFile } from "../diagnostics/index.js";
import { objectOf, isObject, setAt, unquoted, type Json, type JsonObject } from "../parse/value.js";
import type { ModTextsFile } from "../schema/index.js";

/** The layers of one mod share this object. */
export interface Mod {
  readonly order: number;
}

export interface Layer {
  readonly mod: Mod;
  readonly changes: JsonObject;
  /** Where the value at a path of `changes` is written. */
  readonly site: (path: Path) => PathSite;
}

/** A list whose items merge by name, where any other is replaced whole. */
export interface NamedList {
  readonly noun: "box" | "card";
  readonly nameKey: "name" | "id";
}

export function namedListAt(path: Path): NamedList | undefined {
  if (path[0] !== "boxes") return undefined;
  if (path.length === 1) return { noun: "box", nameKey: "name" };
  return path.length === 3 && path[2] === "cards" ? { noun: "card", nameKey: "id" } : undefined;
}

type ByName = Map<string, [item: JsonObject, index: number]>;

/** The items that have a name. The first of a name stands for it. */
export function itemsByName(list: readonly Json[], { nameKey }: NamedList): ByName {
  const items: ByName = new Map();
  list.forEach((item, index) => {
    const name = isObject(item) ? item[nameKey] : undefined;
    if (isObject(item) && typeof name === "string" && !items.has(name)) items.set(name, [item, index]);
  });
  return items;
}

export const isRemoval = ({ remove }: JsonObject): boolean => unquoted(remove) === true;

/** Reports whatever would keep a box or card of the mod from meeting its namesake in the game. */
function checkNames(list: Json | undefined, path: Path, site: Layer["site"], findings: Finding[]): void {
  const named = namedListAt(path);
  if (!named || list === undefined) return;
  const { noun, nameKey } = named;
  const fault = (at: Path, message: string, suggestion?: string, related?: Finding["related"]) =>
    void findings.push({ code: "mod-invalid", site: site(at), message, suggestion, related });
  if (!Array.isArray(list)) return fault(path, `${quote(String(path.at(-1)))} must be a list.`);

  const firsts = itemsByName(list, named);
  for (const [index, item] of list.entries()) {
    if (findings.length > MAX_FINDINGS) return;
    const at = [...path, index];
    const name = isObject(item) ? item[nameKey] : undefined;
    if (!isObject(item) || typeof name !== "string") {
      const typo = isObject(item) ? suggest(nameKey, Object.keys(item)) : undefined;
      const suggestion = typo === undefined ? undefined : `Write "${nameKey}" for ${quote(typo)}.`;
      const message = `A mod's ${noun} needs a text as its "${nameKey}", to say which ${noun} it is.`;
      fault([...at, typo ?? nameKey], message, suggestion);
      continue;
    }
    const first = firsts.get(name)?.[1] ?? index;
    if (first !== index) {
      const related = [{ site: site([...path, first, nameKey]), message: "It is first listed here." }];
      fault([...at, nameKey], `The mod lists the ${noun} ${quote(name)} twice.`, "Join the two.", related);
    }
    const { remove = false } = item;
    if (typeof unquoted(remove) !== "boolean") fault([...at, "remove"], '"remove" must be true or false.');
    checkNames(item.cards, [...at, "cards"], site, findings);
  }
}

/** Whether each of a layer's boxes and cards says which it is. */
export function hasSoundNames({ changes, site }: Layer, findings: Finding[]): boolean {
  const before = findings.length;
  checkNames(changes.boxes, ["boxes"], site, findings);
  return findings.length === before && before <= MAX_FINDINGS;
}

export function textsLayer(mod: Mod, file: SourceFile, language: string, texts: ModTextsFile): Layer {
  const changes = objectOf();
  for (const section of ["cards", "others"] as const) {
    for (const [key, text] of Object.entries(texts[section] ?? {})) {
      setAt(changes, ["translations", section, key, language], text);
    }
  }
  // translations.<section>.<key>.<language> is written as <section>.<key>.
  return { mod, changes, site: (path) => ({ file, path: path.slice(1, 3) }) };
}
