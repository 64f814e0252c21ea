// `tanteo studio`, without a browser.
import { once } from "node:events";
import { chmodSync, existsSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { locateGame } from "../../disk/index.js";
import { GameFolder } from "../../studio/server/folder.js";
import { serveStudio } from "../../studio/server/server.js";
import { project } from "../cli/project.js";

const base64 = (content) => Buffer.from(content).toString("base64");
const naming = (...cards) => JSON.stringify({ game: "Wood", boxes: [{ name: "base", cards }] });
const GAME = naming("cards.csv", "../shared.csv");
const FILES = {
  "wood/game.json": GAME,
  "wood/cards.csv": "id\noak\n",
  "wood/notes.txt": "mine",
  "shared.csv": "id\nelm\n",
  "other.txt": "theirs",
};

function client(url, file) {
  const { origin } = new URL(url);
  async function ask(method, headers, body, path = `files?of=${encodeURIComponent(file)}`) {
    const [response] = await once(request(url + path, { method, headers }).end(body), "response");
    return { status: response.statusCode, etag: response.headers.etag, body: await text(response) };
  }
  const change = ([path, was, now]) => ({ path, was: was === null ? null : base64(was), now: base64(now) });
  return {
    ask,
    origin,
    paths: async () =>
      JSON.parse((await ask("GET")).body).files.map(({ path, readOnly }) => (readOnly ? `(${path})` : path)),
    save: (changes, headers = { origin }) => ask("PUT", headers, JSON.stringify(changes.map(change))),
  };
}

async function served(prepare = () => {}) {
  const disk = project(FILES);
  prepare(disk);
  const folder = new GameFolder(locateGame(disk.path("wood")));
  const server = await serveStudio([{ path: "index.html", text: "page" }], folder, 0);
  onTestFinished(server.close);
  return { ...disk, ...client(server.url, folder.file) };
}

test("it writes the game's files, with their permissions and links, and makes the examples", async () => {
  const { save, read, path, snapshot } = await served((disk) => {
    disk.write({ "wood/game.json": naming("link.csv") });
    symlinkSync("cards.csv", disk.path("wood/link.csv"));
    chmodSync(disk.path("wood/cards.csv"), 0o640);
  });
  const { status } = await save([
    ["link.csv", "id\noak\n", "id\nash\n"],
    ["examples.json", null, "[]"],
  ]);
  expect([status, read("wood/cards.csv"), read("wood/examples.json")]).toEqual([204, "id\nash\n", "[]"]);
  expect([lstatSync(path("wood/link.csv")).isSymbolicLink(), statSync(path("wood/cards.csv")).mode & 0o777]).toEqual([
    true,
    0o640,
  ]);
  expect(Object.keys(snapshot("wood"))).toEqual(["cards.csv", "examples.json", "game.json", "link.csv", "notes.txt"]);
});

test("it tells of a change made elsewhere, and then writes nothing at all", async () => {
  const { ask, save, write, snapshot } = await served();
  const { etag } = await ask("GET");
  expect((await ask("GET", { "if-none-match": etag })).status).toBe(304);
  write({ "wood/cards.csv": "id\nfir\n", "wood/examples.json": "[1]" });
  expect((await ask("GET", { "if-none-match": etag })).body).toContain(base64("id\nfir\n"));
  const before = snapshot("wood");
  const changes = [
    ["game.json", GAME, "{}"],
    ["cards.csv", "id\noak\n", "id\n"],
    ["examples.json", null, "[]"],
  ];
  expect(await save(changes)).toMatchObject({ status: 409, body: "Changed elsewhere: cards.csv, examples.json" });
  expect(snapshot("wood")).toEqual(before);
});

test("no other file is within reach, whatever the game is made to name", async () => {
  const { ask, paths, save, path, read } = await served((disk) => symlinkSync("..", disk.path("wood/up")));
  const own = ["game.json", "cards.csv", "(../shared.csv)"];
  expect(await paths()).toEqual(own);
  const outside = ["../other.txt", path("other.txt"), "up/other.txt", "..\\other.txt"];
  expect((await save([["game.json", GAME, naming(...outside, "../new.csv")]])).status).toBe(204);
  expect(await paths()).toEqual(own);
  const others = [
    ...outside.map((name) => [name, "theirs"]),
    ["../new.csv", null],
    ["notes.txt", "mine"],
    ["../shared.csv", "id\nelm\n"],
  ];
  for (const [name, was] of others)
    expect((await save([[name, was, "x"]])).body).toContain("not one of the game's own");
  const kept = ["other.txt", "shared.csv", "wood/notes.txt"];
  expect([...kept.map(read), existsSync(path("new.csv"))]).toEqual([...kept.map((name) => FILES[name]), false]);
  for (const name of ["notes.txt", "game.json", "files?of=another"])
    expect((await ask("GET", {}, "", name)).status).toBe(404);
});

test("a spreadsheet that cannot be read stops nothing once the game no longer names it", async () => {
  const { ask, paths, save } = await served();
  const wrong = naming(`${"long".repeat(99)}.csv`);
  await save([["game.json", GAME, wrong]]);
  expect((await ask("GET")).status).toBe(422);
  await save([["game.json", wrong, "{"]]);
  expect(await paths()).toEqual(["game.json", "cards.csv", "(../shared.csv)"]);
});

test("it answers only its own page, at its own address", async () => {
  const { ask, save, origin, read } = await served();
  const rebound = { host: `rebound.example:${new URL(origin).port}` };
  const strangers = [
    { ...rebound, origin: `http://${rebound.host}` },
    { origin: "https://other.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
  ];
  for (const headers of strangers) expect((await ask("GET", headers)).status).toBe(403);
  for (const headers of [...strangers, {}]) expect((await save([["game.json", GAME, "{}"]], headers)).status).toBe(403);
  expect((await ask("GET", rebound, "", "")).status).toBe(403);
  for (const body of ["{", "[null]", '[{"path":"game.json","now":""}]'])
    expect((await ask("PUT", { origin }, body)).status).toBe(400);
  expect(read("wood/game.json")).toBe(GAME);
});

test("the command serves a game on loopback, and only a copy of a bundled one", async () => {
  const { start, path } = project(FILES);
  const urlOf = async (game) =>
    String((await once(start("studio", game, "--port", "0").child.stdout, "data"))[0]).trim();
  const [own, bundled] = await Promise.all([urlOf("wood"), urlOf("qwixx")]);
  expect(own).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await client(own, path("wood/game.json")).paths()).toContain("cards.csv");
  expect(await (await fetch(bundled)).text()).toContain('"first":"starts/qwixx.json"');
  expect((await client(bundled, locateGame("qwixx").file).ask("GET")).status).toBe(404);
});

test("a static site is small, has its licences, and keeps no game from the build before", () => {
  const { tanteo, read, write, snapshot, path } = project({ "a.json": naming().replace("Wood", "</script><b>") });
  expect(tanteo("studio", "a.json", "--out", "site").status).toBe(0);
  expect(read("site/index.html")).not.toContain("<b>");
  const given = Object.keys(snapshot("site")).find((name) => name.includes("given"));
  expect(tanteo("studio", "--out", "site").status).toBe(0);
  expect(existsSync(path(`site/${given}`))).toBe(false);

  const app = Object.keys(snapshot("site/studio")).map((name) => gzipSync(read(`site/studio/${name}`)).length);
  expect(app.reduce((sum, size) => sum + size)).toBeLessThan(1.3e6);
  for (const name of ["@codemirror/view", "sucrase", "vscode-languageserver", "preact", "typescript"])
    expect(read("site/LICENSES.txt")).toMatch(new RegExp(`^## ${name} \\d`, "m"));

  write({ "pad/manifest.webmanifest": "{}" });
  expect(tanteo("studio", "--out", "pad").stderr).toContain("pad holds another site");
});
