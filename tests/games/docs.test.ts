// Follows docs/tutorial.md as a reader would, and scores the hand in each game's README.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bundledGames } from "../../disk/package.js";
import { exampleErrors } from "../docs/typecheck.js";
import { projectPath, readJson, readText } from "../support/paths.js";
import { tanteo } from "./run.js";

const require = createRequire(import.meta.url);

/** The word after a block's language says what the reader does with it. */
function blocksOf(markdown) {
  return [...markdown.matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm)].map(([, language, use, text]) => ({
    language,
    use,
    text,
  }));
}

function outputOf(commandLine, folder) {
  const [program, ...args] = commandLine
    .replace(/^\$ (npx )?/, "")
    .match(/"[^"]*"|\S+/g)
    .map((word) => word.replaceAll('"', ""));
  if (program !== "tanteo") {
    const env = { ...process.env, FORCE_COLOR: "0" };
    return execFileSync(projectPath(`node_modules/.bin/${program}`), args, { cwd: folder, encoding: "utf8", env });
  }
  const { stdout, stderr } = tanteo(args, folder);
  return stderr + stdout;
}

test("the tutorial's commands print what it shows", () => {
  const folder = mkdtempSync(join(tmpdir(), "tanteo-tutorial-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function save(path, text) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  function addToGame(use, part) {
    const game = readJson(join(folder, "orchard/game.json"));
    const [box] = game.boxes;
    if (use === "keys") Object.assign(game, part);
    else box.cards = [...box.cards.filter((card) => card.id !== part.id), part];
    save("orchard/game.json", JSON.stringify(game, null, 2));
  }

  const blocks = blocksOf(readText(projectPath("docs/tutorial.md")));
  expect(blocks.some(({ language }) => language === "console")).toBe(true);
  for (const { language, use, text } of blocks) {
    if (language === "console") {
      const [command, ...lines] = text.trimEnd().split("\n");
      const output = outputOf(command, folder).trimEnd();
      expect(lines, command).not.toEqual([]);
      if (use === "excerpt") for (const line of lines) expect.soft(output, command).toContain(line);
      else expect.soft(output, command).toBe(lines.join("\n"));
    } else if (use.startsWith("file=")) save(use.slice("file=".length), text);
    else {
      expect(["card", "keys"]).toContain(use);
      addToGame(use, JSON.parse(text));
    }
  }
  const programs = blocks.filter(({ language }) => language === "ts").map(({ use }) => use.slice("file=".length));
  expect(exampleErrors(folder, programs)).toBe("");
});

test.each(bundledGames())("the hand in the README of %s scores as it says", (name) => {
  const game = require(projectPath(`dist/generated/${name}/index.js`));
  const page = readText(projectPath(`games/${name}/README.md`));
  const given = JSON.parse(blocksOf(page)[0].text);
  const [claim, kind] = /This (hand|table) scores [^.]+/.exec(page);
  const totals = kind === "table" ? game.scoreTable(given).totals : [game.score(given)];
  expect(totals).toEqual(claim.match(/-?\d+/g).map(Number));
});

test("the command for the example mod scores", () => {
  const [command] = blocksOf(readText(projectPath("games/README.md")));
  const [, ...args] = command.text.trim().split(" ");
  expect(JSON.parse(tanteo([...args, "--json"]).stdout).total).toBe(72);
});
