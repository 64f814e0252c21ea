// The page's desk against the real server, with a map for the browser's database.
import { rmSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { locateGame } from "../../disk/index.js";
import { Desk } from "../../studio/desk/desk.js";
import { GameFolder } from "../../studio/server/folder.js";
import { serveStudio } from "../../studio/server/server.js";
import { project } from "../cli/project.js";

const database = vi.hoisted(() => new Map());
vi.mock("idb-keyval", () => ({
  createStore: () => {},
  values: async () => [...database.values()],
  update: async (key, change) => void database.set(key, change(database.get(key))),
  del: async (key) => void database.delete(key),
}));

const titled = (title) => `{\n"game": "${title}"\n}`;
const fromNotepad = (title) => `\ufeff${titled(title).replaceAll("\n", "\r\n")}`;

async function atDesk() {
  const disk = project({ "wood/game.json": fromNotepad("Oak") });
  const folder = new GameFolder(locateGame(disk.path("wood")));
  const { url, close } = await serveStudio([], folder, 0);
  const { fetch } = globalThis;
  vi.stubGlobal("fetch", (path, request) =>
    fetch(url + path, { ...request, headers: { ...request.headers, origin: new URL(url).origin } }),
  );
  vi.stubGlobal("history", { replaceState() {} });
  vi.stubGlobal("document", { createElement: () => ({ click() {} }) });
  onTestFinished(() => {
    close();
    vi.unstubAllGlobals();
    database.clear();
  });
  const desk = new Desk({ starts: [], folder: folder.file });
  await desk.openFolder();
  const drafts = async () =>
    (await desk.drafts()).map(({ draft }) => draft.files[0].text).sort((a, b) => a.localeCompare(b));
  return { ...disk, desk, drafts };
}

test.each([
  ["keepMine", fromNotepad("Mine")],
  ["takeTheirs", titled("Theirs")],
])("a change on both sides is saved only by %s, and neither is lost", async (choice, saved) => {
  const { desk, drafts, write, read } = await atDesk();
  desk.edit("game.json", titled("Mine"));
  write({ "wood/game.json": titled("Theirs") });
  await expect(desk.saveInFolder()).rejects.toThrow("Nothing was saved");
  expect(read("wood/game.json")).toBe(titled("Theirs"));
  await desk[choice](desk.conflicts[0]);
  expect([read("wood/game.json"), desk.isUnsaved]).toEqual([saved, false]);
  expect(await drafts()).toEqual([titled("Mine"), titled("Theirs")]);
});

test("a deleted game is not called saved, is kept as a draft, and comes back as it was", async () => {
  const { desk, drafts, path, read } = await atDesk();
  rmSync(path("wood"), { recursive: true });
  await expect(desk.saveInFolder()).rejects.toThrow("Nothing was saved");
  expect([desk.isUnsaved, await drafts()]).toEqual([true, [titled("Oak")]]);
  await desk.keepMine(desk.conflicts[0]);
  expect([read("wood/game.json"), desk.isUnsaved]).toEqual([fromNotepad("Oak"), false]);
});

test("edits that were downloaded are still to be saved in their folder", async () => {
  const { desk, read } = await atDesk();
  desk.edit("game.json", titled("Mine"));
  desk.download();
  await desk.saveInFolder();
  expect(read("wood/game.json")).toBe(fromNotepad("Mine"));
});
