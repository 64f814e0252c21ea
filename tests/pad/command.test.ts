// `tanteo pad`, as built.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { projectPath, readText } from "../support/paths.js";
import { addCards, expectText, expectTotal, launch, newDevice, noBrowser, PHONE, visit } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "tanteo pad "));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const bin = projectPath("dist/bin/tanteo.js");
const pad = (...args) => spawnSync(process.execPath, [bin, "pad", ...args], { cwd: folder, encoding: "utf8" });
const write = (path, value) => writeFileSync(join(folder, path), JSON.stringify(value));
const gameWorth = (points) => ({ game: "Mine", boxes: [{ name: "base", cards: [{ id: "gem", points }] }] });

describe("pad --out", () => {
  const assets = () => readdirSync(join(folder, "site/assets"));

  it("replaces its own files and no others", () => {
    write("static.json", gameWorth(1));
    expect(pad("static.json", "--out", "site").status).toBe(0);
    const before = assets();
    write("site/assets/mine.js", "mine");
    write("static.json", gameWorth(2));
    expect(pad("static.json", "--out", "site").status).toBe(0);
    expect(assets()).toHaveLength(before.length + 1);
    expect(assets()).toContain("mine.js");
    expect(assets()).not.toEqual(expect.arrayContaining(before));

    write("site/index.html", "mine");
    expect(pad("static.json", "--out", "site")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not generated"),
    });
    expect(readText(join(folder, "site/index.html"))).toBe('"mine"');
  });

  it("writes nothing for a game with an error", () => {
    write("bad.json", gameWorth("many"));
    expect(pad("bad.json", "--out", "nothing")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("bad.json:1:"),
    });
    expect(readdirSync(folder)).not.toContain("nothing");
  });
});

describe("pad, serving", () => {
  let server;
  let url;
  beforeAll(async () => {
    mkdirSync(join(folder, "mod/texts"), { recursive: true });
    write("mod/modinfo.json", { title: "Names", version: "1" });
    write("mod/texts/en.json", { cards: { gem: "Ruby" } });
    write("served.json", gameWorth(1));
    server = spawn(process.execPath, [bin, "pad", "served.json", "--mod", "mod", "--port", "0"], { cwd: folder });
    url = String(await once(server.stdout, "data")).trim();
  });
  afterAll(() => server.kill());

  async function status(path, options = {}) {
    const [response] = await once(get(url, { path, ...options }), "response");
    return response.resume().statusCode;
  }

  it("serves the site on loopback, and nothing else", async () => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await status("/?from=chat")).toBe(200);
    for (const path of ["/served.json", "/../served.json", "/assets/", "/%"]) expect(await status(path)).toBe(404);
    expect(await status("/", { method: "POST" })).toBe(405);
    expect(await status("/", { headers: { host: "pad.example" } })).toBe(403);
  });

  it.each([[[]], [["--host", "127.0.0.1"]]])(
    "builds each of several games when it is asked for, with %j",
    async (more) => {
      write("one.json", gameWorth(12345));
      write("two.json", { ...gameWorth(54321), game: "</script>" });
      const args = [bin, "pad", "one.json", "two.json", "--port", "0", ...more];
      const several = spawn(process.execPath, args, { cwd: folder });
      onTestFinished(() => several.kill());
      const address = String(await once(several.stdout, "data")).trim();
      const read = async (path) => (await fetch(address + path)).text();
      const [, two] = JSON.parse(/id="shelf">(.*?)<\/script>/.exec(await read(""))[1]);
      expect(two.titles).toEqual(["</script>"]);
      expect(await read(`${two.files}game.js`)).toContain("54321");
      expect(await read(`${two.files}other.js`)).toBe("Not found.");
    },
  );

  it("says when its port is taken", () => {
    const { port } = new URL(url);
    expect(pad("served.json", "--port", port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is in use`),
    });
  });

  it.skipIf(noBrowser("the score pad's test of live reload"))(
    "reloads as the game changes, keeping the hand",
    async () => {
      const browser = await launch();
      try {
        const page = await visit(await newDevice(browser, PHONE), url);
        await addCards(page, ["ruby"]);
        await expectTotal(page, 1);
        write("served.json", gameWorth("many"));
        await expectText(page.getByRole("alert"), "does not compile");
        const [banner, header] = await Promise.all(
          [".build-error", ".top"].map((part) => page.locator(part).boundingBox()),
        );
        expect(banner.y + banner.height).toBeLessThanOrEqual(header.y);
        write("served.json", gameWorth(7));
        await page.locator(".total b", { hasText: "7" }).waitFor();
        await expectText(page.getByRole("alert"), /^The rules have changed[^\n]*$/);
      } finally {
        await browser.close();
      }
    },
  );
});
