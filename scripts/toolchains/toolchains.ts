// Each toolchain as its own guide sets it up, with nothing added for Tanteo.
import { packagePath } from "../../disk/index.js";
import type { App } from "./app.js";
import { program, type ProgramOptions } from "./program.js";

export interface Toolchain {
  readonly packages: readonly string[];
  /** Each way to build and run the program. `src/games`, `src/js` and `src/cjs` hold the games, by `--emit`. */
  readonly ways: Record<string, (app: App) => string>;
}

const printing = (app: App, options: ProgramOptions) => `${program(app, options)}console.log(report);`;

// An app names a game's index.ts as it names any of its own TypeScript files.
const byJs = { from: (game: string) => `./games/${game}/index.js` };
const byTs = { from: (game: string) => `./games/${game}/index.ts` };
const byFolder = { from: (game: string) => `./games/${game}` };
const bundled = { from: (game: string) => `tanteo/games/${game}` };
const byPlugin = { from: (game: string) => `./sources/${game}/game.json` };
const emitted = (emit: string) => ({ from: (game: string) => `./${emit}/${game}/index.js` });

/** Without `compilerOptions`, the settings are those of `tsc --init`. */
function withTsc(type: string, imports: ProgramOptions, compilerOptions?: object) {
  return (app: App): string => {
    // No library of types is in use, so `console` has none.
    const main = `declare const console: { log(text: string): void };\n${printing(app, imports)}`;
    app.write({ "package.json": { type }, "src/main.ts": main });
    app.remove("out", "tsconfig.json");
    if (compilerOptions) {
      const options = { ...compilerOptions, types: [], skipLibCheck: false };
      app.write({
        "tsconfig.json": { extends: "@tsconfig/strictest", compilerOptions: options, files: ["src/main.ts"] },
      });
    } else {
      app.run("tsc", "--init");
    }
    app.run("tsc", "--rootDir", "src", "--outDir", "out");
    for (const emit of ["js", "cjs"]) app.copy(`${app.folder}/src/${emit}`, `out/${emit}`);
    return app.run("node", "out/main.js");
  };
}

const NODE_NEXT = { target: "es2022", module: "nodenext", declaration: true, verbatimModuleSyntax: true };
const NODE_16 = { target: "es2022", module: "node16" };

function withWebpack(app: App): string {
  app.write({
    "src/main.ts": printing(app, byFolder),
    "tsconfig.json": {
      compilerOptions: { strict: true, module: "es2015", target: "es2015", moduleResolution: "bundler" },
      files: ["src/main.ts"],
    },
    "webpack.config.js": `module.exports = {
      entry: "./src/main.ts",
      module: { rules: [{ test: /\\.tsx?$/, use: "ts-loader", exclude: /node_modules/ }] },
      resolve: { extensions: [".tsx", ".ts", ".js"] },
    };`,
  });
  app.run("webpack", "--mode", "development");
  return app.run("node", "dist/main.js");
}

function withMetro(imports: ProgramOptions) {
  return (app: App): string => {
    app.write({
      "src/main.ts": printing(app, imports),
      "babel.config.js": 'module.exports = { presets: ["module:@react-native/babel-preset"] };',
      "metro.config.js": "module.exports = { cacheStores: [] };",
    });
    app.run("metro", "build", "src/main.ts", "--out", "bundle.js", "--platform", "android", "--minify", "false");
    return app.run("node", "bundle.js");
  };
}

function withJest(file: string, imports: ProgramOptions, config: object) {
  return (app: App): string => {
    const test = 'test("games", () => require("node:fs").writeFileSync("report.txt", `${report}\\n`));';
    app.write({ [file]: program(app, imports) + test, "jest.config.json": config, "report.txt": "" });
    app.run("jest", "--no-cache", file);
    return app.read("report.txt");
  };
}

function withNode(type: string, file: string, imports: ProgramOptions) {
  return (app: App): string => {
    app.write({ "package.json": { type }, [file]: printing(app, imports) });
    return app.run("node", file);
  };
}

function setUpPlugin(app: App, main: string): void {
  app.remove("src/sources");
  for (const game of app.games) app.copy(packagePath("games", game), `src/sources/${game}`);
  app.write({
    "package.json": { type: "module" },
    "vite.config.js": 'import tanteo from "tanteo/vite"; export default { plugins: [tanteo()] };',
    "src/main.ts": main,
  });
}

/** The server starts with another game in this file, and must give the right report once the real one is back. */
const devServerProgram = (file: string) => `
  import { readFileSync, writeFileSync } from "node:fs";
  import { setTimeout } from "node:timers/promises";
  import { createServer } from "vite";
  const [file, real] = [${JSON.stringify(file)}, readFileSync(${JSON.stringify(file)})];
  writeFileSync(file, JSON.stringify({ game: "Old", boxes: [{ name: "base", cards: [{ id: "old", points: 1 }] }] }));
  const server = await createServer({ logLevel: "silent", server: { middlewareMode: true, ws: false } });
  const report = async () => (await server.ssrLoadModule("/src/main.ts")).report;
  const old = await report();
  writeFileSync(file, real);
  for (let tries = 0; tries < 100 && (await report()) === old; tries++) await setTimeout(100);
  console.log(await report());
  await server.close();`;

function withVite(version: number): Toolchain {
  function built(app: App): string {
    app.run("vite", "build", "--ssr", "src/main.ts", "--minify");
    return app.run("node", "dist/main.js");
  }
  const ways: Toolchain["ways"] = {
    build(app) {
      app.write({ "package.json": { type: "module" }, "src/main.ts": printing(app, byJs) });
      return built(app);
    },
    "the plugin"(app) {
      setUpPlugin(app, printing(app, byPlugin));
      return built(app);
    },
    "the plugin, after a change under the development server"(app) {
      setUpPlugin(app, `${program(app, byPlugin)}export { report };`);
      app.write({ "serve.js": devServerProgram(`src/sources/${app.games[0]}/game.json`) });
      return app.run("node", "serve.js");
    },
  };
  return { packages: [`vite@${version}`], ways };
}

export const TOOLCHAINS: Record<string, Toolchain> = {
  "tsc-5.4": {
    packages: ["typescript@5.4", "@tsconfig/strictest@2"],
    ways: {
      "tsc --init": withTsc("commonjs", byJs),
      strictest: withTsc("module", byJs, NODE_NEXT),
      "bundled games, node10": withTsc("commonjs", bundled, { target: "es2022", module: "commonjs" }),
      "bundled games, CommonJS under node16": withTsc("commonjs", bundled, NODE_16),
      "--emit cjs": withTsc("commonjs", emitted("cjs"), NODE_16),
    },
  },
  tsc: {
    packages: ["typescript@7", "@tsconfig/strictest@2"],
    ways: {
      "tsc --init": withTsc("module", byJs),
      "strictest, isolatedDeclarations, erasableSyntaxOnly": withTsc("module", byJs, {
        ...NODE_NEXT,
        isolatedDeclarations: true,
        erasableSyntaxOnly: true,
      }),
      "bundled games": withTsc("module", bundled, NODE_NEXT),
      "--emit js": withTsc("module", emitted("js"), NODE_NEXT),
    },
  },
  "vite-5": withVite(5),
  "vite-6": withVite(6),
  "vite-7": withVite(7),
  vite: withVite(8),
  webpack: {
    packages: ["webpack@5", "ts-loader@9", "typescript@5", "webpack-cli@6"],
    ways: { "ts-loader": withWebpack },
  },
  metro: {
    packages: ["metro@0.88", "@react-native/babel-preset@0.89", "@babel/runtime@7"],
    ways: { build: withMetro(byFolder), "bundled games": withMetro(bundled) },
  },
  jest: {
    packages: ["jest@30", "ts-jest@29", "typescript@5", "@types/jest@30"],
    ways: {
      "ts-jest": withJest("src/built.test.ts", byFolder, { preset: "ts-jest" }),
      "bundled games": withJest("src/bundled.test.js", { ...bundled, syntax: "require" }, {}),
      "--emit cjs": withJest("src/emitted.test.js", { ...emitted("cjs"), syntax: "require" }, {}),
    },
  },
  deno: {
    packages: ["deno@2"],
    ways: {
      "run --check"(app) {
        app.write({ "package.json": { type: "module" }, "src/main.ts": printing(app, byTs) });
        return app.run("deno", "run", "--check", "src/main.ts");
      },
    },
  },
  node: {
    packages: [],
    ways: {
      "type stripping": withNode("module", "src/main.ts", byTs),
      "--emit js, in a CommonJS package": withNode("commonjs", "src/main.mjs", emitted("js")),
      "--emit cjs, in an ES package": withNode("module", "src/main.cjs", { ...emitted("cjs"), syntax: "require" }),
    },
  },
};

/** What every way must print. */
export const withPackage = withNode("module", "src/main.js", bundled);
