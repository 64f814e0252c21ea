// Follows each page from top to bottom in an empty project. A block with `title="path"` is saved there. In a
// `console` block each `$` line is run and must print what follows it, where `…` stands for any text.
// Then every TypeScript block is type-checked.
import { readdirSync, readFileSync, existsSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../disk/package.js";
import { BIN, project, TSC } from "../cli/project.js";
import { runWarm } from "../cli/warm.js";
import { exampleErrors } from "./typecheck.js";

const DOCS = readdirSync(packagePath("docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));

/** The commands of the other pages start servers, take long, or are run by tests of their own. */
const FOLLOWED = [
  "README.md",
  ...["cli", "embedding", "mods", "diagnostics", "spreadsheets", "recipes"].map((name) => `docs/${name}.md`),
];

const TOOLS = {
  tanteo: BIN,
  tsc: TSC,
  tsx: packagePath("node_modules", "tsx", "dist", "cli.mjs"),
  vite: packagePath("node_modules", "vite", "bin", "vite.js"),
};

/** `npx` would only add its own start-up to each command. */
const PRELUDE = [
  "unset FORCE_COLOR; export NO_COLOR=1",
  "exec 2>&1",
  'npx() { "$@"; }',
  ...Object.entries(TOOLS).map(([name, path]) => `${name}() { node ${JSON.stringify(path)} "$@"; }`),
].join("\n");

/** The arguments of a call of Tanteo that needs nothing of a shell but quotes, and so no process of its own. */
function wordsOfTanteo(command: string) {
  const rest = /^npx tanteo((?: (?:[\w./=,:-]+|"[^"$`\\]*"|'[^']*'))+)$/.exec(command)?.[1];
  return rest?.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
}

const read = (page: string) => readFileSync(packagePath(page), "utf8");
const patternOf = (text: string) =>
  new RegExp(`^${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("…", "[^]*")}$`);

// The tutorial's examples need the game that it builds, so its own test type-checks them.
const hasTypeScript = (page: string) => page !== "docs/tutorial.md" && /^```(ts|typescript)\b/m.test(read(page));

test.each([...new Set([...FOLLOWED, ...DOCS.filter(hasTypeScript)])])("the examples of %s do what it says", (page) => {
  const { root, write, run, link } = project({ "package.json": { type: "module" } });
  link("vite", "esbuild");
  const examples: string[] = [];
  let commands = 0;
  for (const [, info, body] of read(page).matchAll(/^```(.*)\n([^]*?)^```$/gm)) {
    const isTypeScript = /^(ts|typescript)\b/.test(info);
    const title = /title="(.+)"/.exec(info)?.[1] ?? (isTypeScript && `example-${examples.length}.ts`);
    if (title) write({ [title]: body });
    if (isTypeScript) examples.push(title);
    if (info !== "console" || !FOLLOWED.includes(page)) continue;
    for (const step of body.split(/^\$ /m).slice(1)) {
      const [command, ...lines] = step.trimEnd().split("\n");
      const expected = lines.join("\n");
      const words = wordsOfTanteo(command);
      const { status, stdout } = words ? runWarm(root, words, "", true) : run("bash", ["-c", `${PRELUDE}\n${command}`]);
      if (expected.includes("…")) expect.soft(stdout.trimEnd(), command).toMatch(patternOf(expected));
      else expect.soft(stdout.trimEnd(), command).toBe(expected);
      expect.soft(status !== 0, `whether ${command} fails`).toBe(/\berror\b/.test(expected));
      commands++;
    }
  }
  expect(commands > 0).toBe(FOLLOWED.includes(page));
  expect(exampleErrors(root, examples)).toBe("");
});

const proseOf = (text: string) => text.replace(/^```[^]*?^```/gm, "");

/** As GitHub makes them from the headings. */
const anchorsOf = (path: string) =>
  [...proseOf(readFileSync(path, "utf8")).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link between the pages leads somewhere, and the README lists every page", () => {
  const faults = DOCS.filter((page) => !read("README.md").includes(`(${page})`)).map((page) => `${page} is not listed`);
  for (const page of ["README.md", "CHANGELOG.md", ...DOCS]) {
    const prose = proseOf(read(page)).replace(/`[^`\n]*`/g, "");
    for (const [, link] of prose.matchAll(/\]\((?!https?:)([^)]+)/g)) {
      const [file, anchor] = link.split("#");
      const path = file ? packagePath(page, "..", file) : packagePath(page);
      if (!existsSync(path) || (anchor && !anchorsOf(path).includes(anchor))) faults.push(`${page} links to ${link}`);
    }
  }
  expect(faults).toEqual([]);
});
