import { inFile, type Finding } from "../diagnostics/finding.js";
import { gameLayer, textsLayer, type Layer } from "../mods/index.js";
import { parseJson } from "../parse/json.js";
import * as validators from "../schema/validators.gen.js";
import { readValid } from "./read.js";
import { oversize } from "./size.js";
import type { ModSource } from "./source.js";

/** A layer for each file that changes the game, or undefined if any of them cannot be used. */
export function readMods(mods: readonly ModSource[], findings: Finding[]): Layer[] | undefined {
  const layers: (Layer | undefined)[] = [];
  for (const { info, game, texts } of mods) {
    const about = readValid(info, validators.modInfo, findings);
    const mod = { info, order: about?.order ?? 0 };
    if (!about) layers.push(undefined);
    if (game) {
      const json = parseJson(game, findings);
      const refusal = json === undefined ? undefined : oversize(json);
      if (refusal) findings.push(inFile(refusal, game));
      layers.push(json === undefined || refusal ? undefined : gameLayer(mod, game, json, findings));
    }
    for (const { language, file } of texts) {
      const value = readValid(file, validators.modTexts, findings);
      layers.push(value && textsLayer(mod, file, language, value));
    }
  }
  return layers.every((layer) => layer !== undefined) ? layers : undefined;
}
