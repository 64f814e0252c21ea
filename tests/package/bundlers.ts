// Each bundler behind one shape. `build` bundles src/main.js to dist/main.js, or throws; `watch` returns how to stop.
import { join } from "node:path";
import { promisify } from "node:util";
import json from "@rollup/plugin-json";
import { rspack } from "@rspack/core";
import * as esbuild from "esbuild";
import * as rollup from "rollup";
import * as vite from "vite";
import { vi } from "vitest";
import webpack from "webpack";
import forEsbuild from "../../plugin/esbuild.js";
import tanteo from "../../plugin/index.js";
import forVite from "../../plugin/vite.js";

const esbuildOptions = (root, options) => ({
  absWorkingDir: root,
  entryPoints: ["src/main.js"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  logLevel: "silent",
  plugins: [forEsbuild(options)],
});

export const viteOptions = (root, options, build = {}) => ({
  root,
  configFile: false,
  logLevel: "silent",
  plugins: [forVite(options)],
  build: { lib: { entry: "src/main.js", formats: ["es"], fileName: "main" }, ...build },
});

/** Rollup's root is the working directory. */
function rollupOptions(root, options) {
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(root);
  try {
    const plugins = [json(), tanteo.rollup(options)];
    return { input: join(root, "src/main.js"), output: { dir: join(root, "dist") }, plugins, logLevel: "silent" };
  } finally {
    cwd.mockRestore();
  }
}

function webpackLike(create, plugin) {
  const compilerOf = (root, options, more = {}) =>
    create({
      context: root,
      mode: "production",
      optimization: { minimize: false },
      target: "node",
      entry: "./src/main.js",
      experiments: { outputModule: true },
      output: { path: join(root, "dist"), filename: "[name].js", module: true },
      plugins: [plugin(options)],
      ...more,
    });
  return {
    async build(root, options, more) {
      const compiler = compilerOf(root, options, more);
      const stats = await promisify(compiler.run.bind(compiler))();
      await promisify(compiler.close.bind(compiler))();
      if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
      return stats;
    },
    watch(root, options, built) {
      const watching = compilerOf(root, options).watch({}, built);
      return () => promisify(watching.close.bind(watching))();
    },
  };
}

function untilClosed(watcher, built) {
  watcher.on("event", ({ code }) => code === "END" && built());
  return () => watcher.close();
}

export const BUNDLERS = {
  Vite: {
    build: (root, options) => vite.build(viteOptions(root, options)),
    watch: async (root, options, built) =>
      untilClosed(await vite.build(viteOptions(root, options, { watch: {} })), built),
  },
  esbuild: {
    build: (root, options) => esbuild.build(esbuildOptions(root, options)),
    async watch(root, options, built) {
      const settings = esbuildOptions(root, options);
      settings.plugins.push({ name: "built", setup: (build) => build.onEnd(() => void built()) });
      const context = await esbuild.context(settings);
      await context.watch();
      return () => context.dispose();
    },
  },
  Rollup: {
    async build(root, options, more) {
      const settings = { ...rollupOptions(root, options), ...more };
      const bundle = await rollup.rollup(settings);
      await bundle.write(settings.output);
      return bundle;
    },
    watch: (root, options, built) => untilClosed(rollup.watch(rollupOptions(root, options)), built),
  },
  webpack: webpackLike(webpack, tanteo.webpack),
  Rspack: webpackLike(rspack, tanteo.rspack),
};
