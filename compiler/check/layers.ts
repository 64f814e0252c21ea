// Reads a game's mods, and the spreadsheets of the game and its mods, as layers to merge.
import { inFile, type Finding } from "../diagnostics/finding.js";
import { fold, quote, suggest, type Problem, type SourceFile } from "../diagnostics/index.js";
import { hasSoundNames, textsLayer, type Layer, type Mod } from "../mods/index.js";
import { parseJson } from "../parse/json.js";
import { isObject, spelledNumber, type Json } from "../parse/value.js";
import * as validators from "../schema/validators.gen.js";
import { SheetReader } from "../sheets/index.js";
import { readValid } from "./read.js";
import { oversize } from "./size.js";
import type { GameSource, ModSource } from "./source.js";

const LANGUAGE_TAG = /^[a-z]{2,3}([-_][a-z\d]{1,8})*$/i;

/** The two-letter tag of the language with this name, in English or in itself. */
function tagOf(name: string): string | undefined {
  const letters = Array.from("abcdefghijklmnopqrstuvwxyz");
  const tags = Intl.DisplayNames.supportedLocalesOf(letters.flatMap((a) => letters.map((b) => a + b)));
  const namedIn = (language: string, tag: string) => new Intl.DisplayNames(language, { type: "language" }).of(tag);
  return tags.find((tag) => ["en", tag].some((language) => fold(namedIn(language, tag) ?? "") === fold(name)));
}

function notALanguage(language: string): Problem {
  const tag = tagOf(language);
  return {
    code: "invalid-value",
    path: [],
    message: `A file of texts is named by a language tag, and ${quote(language)} is not one.`,
    suggestion: tag === undefined ? "Name it as in es.json or pt-BR.json." : `Name it ${tag}.json.`,
  };
}

/** Any key is allowed beside `order`, so a slip in that one would let the wrong mod win. */
function readInfo(info: SourceFile, findings: Finding[]): Mod | undefined {
  const about = readValid(info, validators.modInfo, findings);
  if (!about) return undefined;
  if (about.order !== undefined) return { info, order: about.order };
  for (const [key, value] of Object.entries<unknown>(about)) {
    const order = typeof value === "string" ? spelledNumber(value) : value;
    if (typeof order === "number" && fold(key) === "order") return { info, order };
    if (suggest(key, ["order", "loadOrder"]) === undefined && !/^(load_?order|priority)$/i.test(key)) continue;
    const message = `${quote(key)} is not read, so this mod's order is 0.`;
    const suggestion = 'Give a number as "order".';
    findings.push(inFile({ code: "mod-no-effect", path: [key], onKey: true, message, suggestion }, info));
  }
  return { info, order: 0 };
}

function parseChanges(file: SourceFile, findings: Finding[]): Json | undefined {
  const json = parseJson(file, findings);
  if (json === undefined) return undefined;
  // It is for the editor of this file, and no change to the game.
  if (isObject(json)) delete json.$schema;
  const refusal: Problem | undefined = isObject(json)
    ? oversize(json)
    : { code: "wrong-type", path: [], message: "A mod's game file must be an object." };
  return refusal ? void findings.push(inFile(refusal, file)) : json;
}

const layerOf = (mod: Mod, file: SourceFile, changes: Layer["changes"]): Layer => ({
  mod,
  changes,
  site: (path) => ({ file, path }),
});

/** Undefined stands for a file that cannot be used. */
function layersOfMod(
  source: ModSource,
  changes: Json | undefined,
  reader: SheetReader,
  findings: Finding[],
): (Layer | undefined)[] {
  const about = readInfo(source.info, findings);
  const mod = about ?? { info: source.info, order: 0 };
  const layers: (Layer | undefined)[] = about ? [] : [undefined];
  if (source.game) {
    const own = isObject(changes) ? reader.expand(layerOf(mod, source.game, changes)) : undefined;
    layers.push(...(own?.every((layer) => hasSoundNames(layer, findings)) ? own : [undefined]));
  }
  for (const { language, file } of source.texts) {
    if (!LANGUAGE_TAG.test(language)) findings.push(inFile(notALanguage(language), file));
    const value = readValid(file, validators.modTexts, findings);
    layers.push(value && textsLayer(mod, file, language, value));
  }
  return layers;
}

/** The game itself and then a layer for each file that changes it, or undefined if any of them cannot be used. */
export function readLayers(source: GameSource, json: Json | undefined, findings: Finding[]): Layer[] | undefined {
  const { game, sheets, mods = [] } = source;
  const changes = mods.map((mod) => mod.game && parseChanges(mod.game, findings));
  const reader = new SheetReader(
    [{ json, sheets }, ...mods.map((mod, i) => ({ json: changes[i], sheets: mod.sheets }))],
    findings,
  );
  const own = isObject(json) ? reader.expand(layerOf({ info: game, order: -Infinity }, game, json)) : [];
  const layers = [...(own ?? [undefined]), ...mods.flatMap((mod, i) => layersOfMod(mod, changes[i], reader, findings))];
  return layers.every((layer) => layer !== undefined) ? layers : undefined;
}
