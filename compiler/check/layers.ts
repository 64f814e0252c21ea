// Reads a game's mods, and the spreadsheets of the game and its mods, as layers to merge.
import { inFile, type Finding } from "../diagnostics/finding.js";
import { fold, quote, suggest, type Problem, type SourceFile } from "../diagnostics/index.js";
import { hasSoundNames, textsLayer, type Layer, type Mod } from "../mods/layer.js";
import { parseJson } from "../parse/json.js";
import { isObject, unquoted, type Json, type JsonObject } from "../parse/value.js";
import * as validators from "../schema/validators.gen.js";
import { sheetReader } from "../sheets/index.js";
import { readValid } from "./read.js";
import { oversize } from "./size.js";
import type { GameSource } from "./source.js";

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
  if (about.order !== undefined) return { order: about.order };
  for (const [key, value] of Object.entries<unknown>(about)) {
    const order = unquoted(value);
    if (typeof order === "number" && fold(key) === "order") return { order };
    if (suggest(key, ["order", "loadOrder"]) === undefined && !/^(load_?order|priority)$/i.test(key)) continue;
    const message = `${quote(key)} is not read, so this mod's order is 0.`;
    const suggestion = 'Give a number as "order".';
    findings.push(inFile({ code: "mod-no-effect", path: [key], onKey: true, message, suggestion }, info));
  }
  return { order: 0 };
}

function parseChanges(file: SourceFile, findings: Finding[]): JsonObject | undefined {
  const json = parseJson(file, findings);
  if (json === undefined) return undefined;
  const refuse = (problem: Problem) => void findings.push(inFile(problem, file));
  if (!isObject(json)) return refuse({ code: "wrong-type", path: [], message: "A mod's game file must be an object." });
  // It is for the editor of this file, and no change to the game.
  delete json.$schema;
  const refusal = oversize(json);
  return refusal ? refuse(refusal) : json;
}

export interface Layers {
  /** The game itself, and then a layer for each file that changes it. */
  readonly layers: Layer[];
  /** If not, some file cannot be used, and `layers` has only what could be read. */
  readonly isWhole: boolean;
}

export function readLayers(source: GameSource, json: Json | undefined, findings: Finding[]): Layers {
  const layerOf = (mod: Mod, file: SourceFile, changes: Json | undefined): Layer | undefined =>
    isObject(changes) ? { mod, changes, site: (path) => ({ file, path }) } : undefined;
  const own = { layer: layerOf({ order: -Infinity }, source.game, json), sheets: source.sheets };
  const mods = (source.mods ?? []).map((files) => {
    const about = readInfo(files.info, findings);
    const mod = about ?? { order: 0 };
    return { ...files, about, mod, layer: files.game && layerOf(mod, files.game, parseChanges(files.game, findings)) };
  });
  const expand = sheetReader([own, ...mods], findings);

  const layers: Layer[] = [];
  /** Gives the layers that it adds, unless a spreadsheet cannot be read. */
  function add(layer: Layer): Layer[] | undefined {
    const expanded = expand(layer);
    layers.push(...(expanded ?? [layer]));
    return expanded;
  }
  let isWhole = !own.layer || add(own.layer) !== undefined;
  for (const { about, mod, game, layer, texts } of mods) {
    const isSound = (game ? layer && add(layer) : [])?.every((each) => hasSoundNames(each, findings));
    if (!about || !isSound) isWhole = false;
    for (const { language, file } of texts) {
      if (!LANGUAGE_TAG.test(language)) findings.push(inFile(notALanguage(language), file));
      const value = readValid(file, validators.modTexts, findings);
      if (value) layers.push(textsLayer(mod, file, language, value));
      else isWhole = false;
    }
  }
  return { layers, isWhole };
}
