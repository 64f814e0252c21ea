// The Chromium on PATH, for the tests and the benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

/** The first of these programs that is installed. */
export const onPath = (...names: string[]): string | undefined =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** The headless shell takes half the time of the whole browser. */
export const chromiumPath = onPath("chromium-headless-shell", "chromium", "chromium-browser");

export const launch = (): Promise<Browser> =>
  chromium.launch({
    executablePath: chromiumPath ?? "",
    args: ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"],
  });
