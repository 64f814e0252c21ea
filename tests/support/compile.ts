// Compiles a game given as an object or as text, and loads the module without touching the disk.
import { compileFunction } from "node:vm";
import { transformSync } from "esbuild";
import { compile } from "../../compiler/compile.js";
import { formatDiagnostic } from "../../compiler/diagnostics/index.js";
import * as runtime from "../../runtime/index.js";

const runtimeImport = "../tanteo-runtime/index.js";

const fileOf = (path, content) => ({
  path,
  text: typeof content === "string" ? content : JSON.stringify(content, null, 1),
});

/** A mod is `{ info?, game?, texts?: { <language>: ... } }`. Without `info`, mods apply in the order given. */
export function sourceOf(game, { name = "game", mods = [] } = {}) {
  return {
    name,
    game: fileOf(`${name}/game.json`, game),
    mods: mods.map((mod, i) => ({
      info: fileOf(`mod${i}/modinfo.json`, mod.info ?? { title: `Mod ${i}`, version: "1", order: i }),
      ...(mod.game && { game: fileOf(`mod${i}/data/game.json`, mod.game) }),
      texts: Object.entries(mod.texts ?? {}).map(([language, texts]) => ({
        language,
        file: fileOf(`mod${i}/texts/${language}.json`, texts),
      })),
    })),
  };
}

/** `{ files, diagnostics }`, with no files if the game has an error. `oneFile` is slower to compile, and far quicker to run. */
export function tryCompile(game, { format = false, oneFile = false, without, ...options } = {}) {
  return compile(sourceOf(game, options), { format, without, ...(!oneFile && { runtimeImport }) });
}

/** The generated files, without the runtime. Throws the game's errors. */
export async function compileGame(game, options = {}) {
  const { files, diagnostics } = await tryCompile(game, options);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new Error(errors.map((error) => formatDiagnostic(error)).join("\n"));
  return files;
}

/** The exports of `index.ts`. They use the runtime's source, so errors are instances of its `TanteoError`. */
export function loadFiles(files) {
  const loaded = new Map([[runtimeImport, { exports: runtime }]]);
  function load(specifier) {
    if (!loaded.has(specifier)) {
      const file = files.find(({ path }) => path.endsWith(specifier.slice(1).replace(/\.js$/, ".ts")));
      if (!file) throw new Error(`Generated code imports ${specifier}, which was not generated.`);
      const module = { exports: {} };
      loaded.set(specifier, module);
      const { code } = transformSync(file.text, { loader: "ts", format: "cjs", banner: '"use strict";' });
      compileFunction(code, ["module", "require"], { filename: file.path })(module, load);
    }
    return loaded.get(specifier).exports;
  }
  return load("./index.js");
}

export async function loadGame(game, options = {}) {
  return loadFiles(await compileGame(game, options));
}
