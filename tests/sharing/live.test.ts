// `tanteo pad --host`, as built, with three phones. They reach it by a made-up name, so that the page is not secure.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import {
  addCards,
  chromiumPath,
  expectAccessible,
  expectText,
  newDevice,
  noBrowser,
  PHONE,
  press,
  visit,
} from "../pad/browser.js";
import { entry, keyIn } from "../pad/keypad.js";
import { MARKUP } from "../pad/orchard.js";
import { projectPath } from "../support/paths.js";
import { closeDialog, dialog, expectTotals, linkFrom, market, expectBalances, scan } from "./phones.js";
import { selectSeat, setStake, startTable } from "./phones.js";

const folder = mkdtempSync(join(tmpdir(), "tanteo-live-"));
writeFileSync(join(folder, "market.json"), JSON.stringify(market));
const inRounds = {
  ...market,
  game: "Rounds",
  players: { min: 1, max: 4 },
  rounds: { max: 5 },
  inputs: { tips: { type: "boolean", default: false } },
  rules: { tips: "tips ? 1 : 0" },
};
writeFileSync(join(folder, "rounds.json"), JSON.stringify(inRounds));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const command = (args) => [projectPath("dist/bin/tanteo.js"), "pad", "market.json", ...args];
const running = [];
afterAll(() => running.splice(0).forEach((server) => server.kill()));

async function serve(...args) {
  const server = spawn(process.execPath, command(args), { cwd: folder });
  running.push(server);
  const printed = { stdout: "", stderr: "" };
  for (const name of Object.keys(printed))
    server[name].setEncoding("utf8").on("data", (text) => (printed[name] += text));
  await expect.poll(() => printed.stderr, { timeout: 60_000 }).toContain("Ctrl-C");
  return { printed, url: printed.stdout.trim(), stop: () => server.kill("SIGKILL") && once(server, "exit") };
}

/** One server for the tests that leave it running. */
let started;
const shared = () => (started ??= serve("rounds.json", "wizard", "yahtzee", "--host", "localhost", "--port", "0"));

/** A port that is free now, for a server that must know its address before it starts. */
async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return String(port);
}

describe("the command", () => {
  it("prints its address as a QR code, and keeps this computer's own", async () => {
    const { url, printed } = await shared();
    const rows = printed.stderr.split("\n").filter((line) => /^[█▀▄]/.test(line));
    const isDark = (x, y) => !["█", y % 2 ? "▄" : "▀"].includes(rows[y >> 1][x]);
    expect(scan(rows[0].length, isDark)).toBe(url);
    expect(await (await fetch(url.replace("localhost", "127.0.0.1"))).text()).toContain("data-live");
  });

  it("says why a game does not build", () => {
    writeFileSync(join(folder, "bad.json"), "{}");
    const args = command(["bad.json", "--host", "127.0.0.1", "--port", "0"]);
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/bad\.json:1:.*error: Found \d errors?\.\n$/s)]);
  });

  it.each([
    [["--out", ""], "must name a folder"],
    [["--host", ""], "must be a name or an address"],
    [["--host", "127.0.0.1:80"], "with no port"],
    [["--url", "pad.example"], "must be a whole address"],
    [["--host", "127.0.0.1", "--out", "site"], "cannot be used with"],
  ])("refuses %j", (args, message) => {
    const { status, stderr } = spawnSync(process.execPath, command(args), { cwd: folder, encoding: "utf8" });
    expect([status > 0, stderr]).toEqual([true, expect.stringContaining(message)]);
  });
});

describe.skipIf(noBrowser("the tests of live tables"))("live tables", () => {
  let browser;
  const phones = [];
  beforeAll(async () => {
    const args = ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP pad.test 127.0.0.1"];
    browser = await chromium.launch({ executablePath: chromiumPath, args });
  });
  afterEach(async () => {
    const used = phones.splice(0);
    for (const device of used) await device.close();
    expect(used.flatMap(({ errors }) => errors)).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function phone() {
    phones.push(await newDevice(browser, { ...PHONE, ignoreHTTPSErrors: true }));
    return phones.at(-1);
  }
  const expectStatus = (page, status) => page.locator(`[data-status=${status}]`).waitFor();

  it("takes each player who presses Next round to the same round, and asks each only about the own seat", async () => {
    const { url } = await shared();
    const ana = await startTable(await phone(), url, ["Ana", "Ben", "Cy"], "Rounds");
    const invitation = await linkFrom(ana, "Share", "Invite players");
    const [ben, cy] = [await visit(await phone(), invitation), await visit(await phone(), invitation)];
    await press(ben, "Sit as Ben");
    await press(cy, "Sit as Cy");
    const all = [ana, ben, cy];
    for (const page of all) await addCards(page, ["fig"]);
    await expectTotals(all, 1, 1, 1);

    for (const [page, asked, ...totals] of [
      [ben, "Ben", 1, 11, 1],
      [ana, "AnaCy", 11, 11, 1],
      [cy, "", 11, 11, 11],
    ]) {
      await press(page, "Next round");
      if (asked) {
        await expectText(page.locator(".doubts li"), new RegExp(`^tips${asked}$`));
        await press(page, "Confirm the rest as 0");
      }
      await addCards(page, ["kiwi"]);
      await expectTotals(all, ...totals);
    }
    for (const page of all) await expectText(page.locator(".rounds > div button"), /^1\nRound 2$/);

    // Whoever is behind comes back to the round that is still to be entered, and the finish waits for it.
    await press(ana, "Next round");
    await addCards(ana, ["fig"]);
    await press(ana, "Next round");
    await press(ana, "Ask later");
    await addCards(ana, ["fig"]);
    await expectTotals(all, 13, 11, 11);
    await ben.reload();
    await expectText(ben.locator(".rounds [aria-current=true]"), "Round 3");
    await press(ana, "Finish game");
    await expectText(ana.locator(".doubts"), /Nothing is entered\.Ben \(Round 3\)Cy \(Round 3\)Ben \(Round 4\)/);

    // A guest stays with the same cards when the host removes a round before them.
    await closeDialog(ana);
    await press(ana, "Round 1");
    await press(ana, "Remove: Round 1");
    await expectText(cy.getByRole("alert"), "You are now in round 1.");
    await expectText(ben.locator(".rounds [aria-current=true]"), "Round 2");
    await addCards(cy, ["plum"]);
    await expectText(cy.locator("main .total"), "Round 1 110");
    await expectTotals(all, 12, 10, 110);
  });

  it("takes a guest's cards to another seat, keeps them when a seat is removed, and keeps debts level", async () => {
    const { url } = await shared();
    const ana = await startTable(await phone(), url, ["Ana", "Ben", "Cy"], "Market");
    await setStake(ana, "2", "beans");
    const cy = await visit(await phone(), await linkFrom(ana, "Share", "Invite players"));
    await press(cy, "Sit as Ben");
    await addCards(cy, ["melon"]);
    await press(cy, "Share");
    await press(cy, "Move to the seat: Cy");
    await expectTotals([ana, cy], 0, 0, 1000);
    await selectSeat(ana, 2);
    await press(ana, "Remove: Cy");
    await expectText(cy.locator(".table-bar"), /You have no seat.*A guest who sat as Cy.*melon/i);
    await expectAccessible(cy);
    await press(ana, "Stake");
    await ana.getByLabel("Each player puts in").fill("3");
    await ana.keyboard.press("Enter");
    await expectText(cy.locator(".table-bar"), "Stake: 3 beans");
    await press(cy, "Sit as Ben");
    await expectTotals([ana, cy], 0, 1000);
    await press(ana.locator("header"), "Undo");
    await expectText(cy.getByRole("alert"), "The host has changed the stake: 2 beans");
    await addCards(cy, ["thief"]);
    await expectText(cy.locator("main .prompts"), /^The host has yet to enter: stall$/i);
    await press(ana, "It is empty");

    // The guest misses the finish, and goes on to a game of another title.
    await cy.context().setOffline(true);
    await expectStatus(cy, "connecting");
    await press(ana, "Finish game");
    await press(ana, "Confirm the rest as 0");
    await press(ana, "New game");
    await cy.context().setOffline(false);
    await press(cy, "Go to the next game");
    await press(cy, "Sit as Ben");
    await cy.locator("h1 button").click();
    await press(cy, "Rounds");
    await expectText(cy.locator("h1"), "Rounds");
    await expectBalances([ana, cy], /^Ana owes Ben 2 beans\n.*Left out, with no result on this device: Market/s);
    await press(ana, "Share");
    await press(ana, "Close the table without a result");
    await expectBalances([cy], /Balance: Ben \+2 beans$/);
    await press(ana, "Saved games");
    await expectText(dialog(ana).locator("h3"), "Closed without a result");
  });

  it("takes bids and then tricks, and a sheet of inputs, from each player's own phone", async () => {
    const { url } = await shared();
    const [ana, ben] = [await visit(await phone(), url, "Wizard"), await (await phone()).newPage()];
    async function invite() {
      await ben.goto(await linkFrom(ana, "Share", "Invite players"));
      await press(ben, "Sit as Player 2");
    }
    async function write(page, seat, label, value) {
      await entry(page, `Player ${seat}`, label).click();
      await keyIn(page, value);
      await page.keyboard.press("Escape");
    }
    await invite();
    await expect.poll(() => ben.locator("button.entry").count()).toBe(2);
    for (const label of ["Bid", "Tricks won"]) {
      await Promise.all([write(ana, 1, label, 0), write(ben, 2, label, 1)]);
      await write(ana, 3, label, 0);
    }
    await expectTotals([ana, ben], 20, 30, 20);
    for (const page of [ben, ana]) await press(page, "Next round");
    await write(ben, 2, "Bid", 2);
    await entry(ana, "Player 2", "Bid").getByText("2").waitFor();
    for (const page of [ben, ana]) await expectText(page.locator(".this-round"), "Round 2");

    await ana.locator("h1 button").click();
    await press(ana, "Yahtzee");
    await expectText(ana.locator("h1"), "Yahtzee");
    await invite();
    await Promise.all([write(ana, 1, "Dice showing 2", 3), write(ben, 2, "Dice showing 6", 4)]);
    await write(ana, 2, "Dice showing 1", 1);
    await expectTotals([ana, ben], 6, 25);
  });

  it("ends with the same totals after a guest goes offline and the server restarts", async () => {
    const port = await freePort();
    const args = ["--host", "127.0.0.1", "--port", port, "--url", `http://pad.test:${port}`];
    const first = await serve(...args);
    const ben = await visit(await phone(), first.url);
    expect(await ben.evaluate(() => [isSecureContext, crypto.subtle, navigator.clipboard])).toEqual([
      false,
      undefined,
      undefined,
    ]);
    const ana = await startTable(await phone(), first.url, ["Ana", "Ben", "Cy"]);
    const addresses = [];
    ana.on("websocket", (socket) => addresses.push(socket.url()));
    await setStake(ana, "2", "beans");
    await press(ana, "Share");
    await press(ana, "Invite players");
    await expectText(dialog(ana), "open the link, and take a seat");
    await press(ana, "Copy link");
    await expectText(dialog(ana), "Link copied");
    const invitation = await linkFrom(ana);

    await expectText(ben.locator(".lobby"), /Ana, Ben, Cy.*Free seats: 2 · Stake: 2 beans/);
    await expectAccessible(ben);
    await ben.locator(".lobby button").click();
    await press(ben, "Sit as Ben");
    const cy = await visit(await phone(), invitation);
    await press(cy, "Sit as Cy");
    const all = [ana, ben, cy];
    await Promise.all(all.map((page, i) => addCards(page, Array(i + 1).fill("fig"))));
    await expectTotals(all, 1, 2, 3);

    await cy.context().setOffline(true);
    await expectStatus(cy, "connecting");
    await addCards(cy, ["plum"]);
    await addCards(ben, ["kiwi"]);
    await expectTotals([ana, ben], 1, 12, 3);
    await expectTotals([cy], 1, 2, 103);

    // The guest is back before the host, and waits.
    await ana.context().setOffline(true);
    await first.stop();
    await addCards(ana, ["kiwi"]);
    await addCards(ben, ["kiwi"]);
    const second = await serve(...args);
    await expectStatus(ben, "absent");
    await ben.reload();
    for (const page of [cy, ana]) await page.context().setOffline(false);
    await expectTotals(all, 11, 22, 103);

    await selectSeat(ana, 1);
    await addCards(ana, ["fig"]);
    await expectTotals(all, 11, 23, 103);
    await press(ana, "Finish game");
    for (const page of all) await expectText(page.locator(".pot"), /Ana owes Cy 2 beans.*Ben owes Cy 2 beans/);
    expect(second.printed).toEqual(first.printed);
    expect(new Set(addresses.filter((address) => !address.endsWith("/changes")))).toEqual(
      new Set([`ws://pad.test:${port}/tables`]),
    );
  });

  it.skipIf(spawnSync("openssl", ["version"]).status !== 0)("works behind HTTPS, unlisted, in many tabs", async () => {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pad.test -keyout -";
    const pem = spawnSync("openssl", request.split(" "), { encoding: "utf8" }).stdout;
    const port = await freePort();
    const proxy = createTlsServer({ key: pem, cert: pem }, (outer) => {
      const inner = connect(Number(port), "127.0.0.1");
      outer
        .on("error", () => inner.destroy())
        .pipe(inner.on("error", () => outer.destroy()))
        .pipe(outer);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    running.push({ kill: () => proxy.close() });
    const { url } = await serve("--port", port, "--url", `https://pad.test:${proxy.address().port}/games`);

    const ana = await startTable(await phone(), url, [MARKUP, "Ben"]);
    await setStake(ana, "3", "");
    await press(ana, "Share");
    await ana.getByLabel("By invitation only").check();
    await press(ana, "Invite players");
    await expectText(dialog(ana), "open the link, and take a seat");
    const ben = await visit(await phone(), await linkFrom(ana));
    await press(ben, "Sit as Ben");
    await addCards(ben, ["kiwi"]);
    await expectTotals([ana], 0, 10);

    const passer = await visit(await phone(), url);
    await press(ben, "Share");
    await press(ben, "Leave my seat");
    await expectText(ana.locator(".table-bar"), "Free seats: 1");
    expect(await passer.locator(".lobby").count()).toBe(0);
    await press(ana, "Share");
    await ana.getByLabel("By invitation only").uncheck();
    await closeDialog(ana);
    await expectText(passer.locator(".lobby"), MARKUP.slice(0, 30));

    const tabs = [ana];
    while (tabs.length < 4) tabs.push(await visit(ana.context(), url));
    await addCards(tabs[3], ["fig"]);
    await addCards(ana, ["plum"]);
    await expectTotals([ben, ...tabs], 101, 0);
    await press(ana, "Share");
    await press(ana, "Close the table without a result");
    await expectText(ben.locator("main"), /has closed this table.*Every stake is returned/s);
    await passer.locator(".lobby").waitFor({ state: "detached" });
    await expectText(ben.getByRole("alert"), /^You have no seat[^\n]*$/);
  });
});
