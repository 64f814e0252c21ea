// Follows docs/tutorial.md as a reader would, and scores the hands in docs/games.md.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { bundledGame, projectPath, readJson, readText } from "../support/paths.js";
import { tanteo } from "./run.js";

/** The word after a block's language says what the reader does with it. */
function blocksOf(markdown) {
  return [...markdown.matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm)].map(([, language, use, text]) => ({
    language,
    use,
    text,
  }));
}

function outputOf(commandLine, folder) {
  const [program, ...args] = commandLine.replace(/^\$ (npx )?/, "").split(" ");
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
});

const sections = readText(projectPath("docs/games.md")).split(/^## /m);
const sectionOf = (heading) => sections.find((section) => section.startsWith(`${heading}\n`));

test.each(["Fantasy Realms", "Everdell", "Faraway", "Sushi Go"])(
  "the %s hand scores as the docs say",
  async (title) => {
    const name = title.toLowerCase().replace(" ", "-");
    const game = await loadGame(bundledGame(name), { name });
    const section = sectionOf(title);
    const given = JSON.parse(blocksOf(section)[0].text);
    const [claim] = /This (hand|table) scores [^.]+/.exec(section);
    const totals = given.seats ? game.scoreTable(given).totals : [game.score(given)];
    expect(totals).toEqual(claim.match(/-?\d+/g).map(Number));
  },
);

test("the docs' command for the example mod scores", () => {
  const [, ...args] = blocksOf(sectionOf("The example mod"))[0].text.trim().split(" ");
  expect(JSON.parse(tanteo([...args, "--json"]).stdout).total).toBe(72);
});
