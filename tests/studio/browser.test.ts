// The static studio in a browser, as a new author uses it.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { TYPES } from "../../pad/server/http.js";
import { project } from "../cli/project.js";
import { addCards, expectAccessible, expectText, launch, newDevice, noBrowser } from "../pad/browser.js";
import { projectPath, readText } from "../support/paths.js";

/** As the plainest of hosts would, under a path of its own. */
async function host(folder) {
  const server = createServer(({ url }, response) => {
    const path = join(folder, url.replace("/some/sub%20path/", "") || "index.html");
    if (!existsSync(path)) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES.get(extname(path)) ?? "text/plain" }).end(readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/some/sub%20path/`;
}

/** Orchard as the tutorial's sixth step leaves it, but with the bee's typing mistake. */
function orchard() {
  const tutorial = readText(projectPath("docs/tutorial.md"));
  const blocks = (info) =>
    [...tutorial.matchAll(new RegExp(`^\`\`\`json ${info}\n([^]*?)^\`\`\``, "gm"))].map(([, json]) => JSON.parse(json));
  const [game] = blocks("file=orchard/game.json");
  game.boxes[0].cards.push(...blocks("card").filter(({ id }, i, all) => all.findIndex((card) => card.id === id) === i));
  return JSON.stringify({ ...game, ...blocks("keys")[0] }).replaceAll('{"id"', '\n{"id"');
}

describe.skipIf(noBrowser("the studio"))("the studio", () => {
  test("an author writes the tutorial's game, scores it, keeps an example and saves files that pass", async () => {
    const { tanteo, path, write } = project();
    expect(tanteo("studio", "--out", "site").status).toBe(0);
    const browser = await launch();
    onTestFinished(() => browser.close());
    const device = await newDevice(browser, { viewport: { width: 1280, height: 800 } });
    const page = await device.newPage();
    await page.goto(await host(path("site")));
    await page.evaluate(() => localStorage.setItem("tanteo.sheet.mine", "a saved game"));
    const pad = page.frameLocator("iframe");
    const frame = () => page.frames()[1];
    const editor = page.locator(".cm-editor:not([data-away]) .cm-content");
    const press = (name, scope = page) => scope.locator("button", { hasText: name }).first().click();
    const total = (points) => expectText(pad.locator("main .total b"), new RegExp(`^${points}$`));
    await expectText(pad.locator("h1"), "My game");

    // Even a file that is no game at all is told what it lacks.
    await editor.press("ControlOrMeta+a");
    await page.keyboard.insertText('{ "name": "Orchard" }');
    await expectText(page.locator(".problems li"), '"boxes"');

    // A mistake leaves the pad as it was, until its quick fix.
    await editor.press("ControlOrMeta+a");
    await page.keyboard.insertText(orchard());
    await expectText(page.locator(".problems li"), /No card has the type "friut"/);
    await expectText(page.locator(".version"), "An older version");
    await expectAccessible(page);
    await page.locator(".problems .button", { hasText: "fruit" }).click();
    await expectText(pad.locator("h1"), "Orchard");
    await expectText(page.locator(".problems"), "No mistakes");

    await press("Add player", pad);
    await addCards(Object.assign(frame(), { keyboard: page.keyboard }), ["apple", "pear", "bee", "graft"]);
    await total(15);
    await pad.locator("button.best").click();
    await total(17);

    // Help, renaming and completion, and a table that outlasts the edits.
    await editor.locator(".is-method", { hasText: "distinct" }).hover();
    await expectText(page.locator(".cm-lsp-hover-tooltip"), "distinct");
    await editor
      .locator(".is-function", { hasText: /^harvest$/ })
      .last()
      .click();
    await press("Rename");
    await page.keyboard.insertText("crop");
    await page.keyboard.press("Enter");
    await expectText(editor, /"crop":.*crop\(me\) === seats.max\(crop\)/);
    await editor.locator(".is-function", { hasText: /^div$/ }).dblclick();
    await page.keyboard.insertText("hand.");
    await page.keyboard.type("leng");
    await page.locator(".cm-tooltip-autocomplete li", { hasText: /^length/ }).click();
    await page.keyboard.insertText(" + div");
    await total(21);

    await press("Try an expression");
    await page.locator("[aria-label=Expression]").fill("crop(me) * 100");
    await expectText(page.locator(".answer"), /^300crop\(me\) = 3/);

    // The starter's examples are for another game.
    await press("Examples", page.locator(".panels"));
    await expectText(page.locator(".badge"), /of 5 pass/);
    await expectText(page.locator(".verdicts .failure"), /A bee earns 2 for each fruit.*needs-table/);
    await press("examples.json");
    await editor.press("ControlOrMeta+a");
    await page.keyboard.insertText("[]");
    await page.locator("form input").fill("<b>A graft</b> feeds the bee");
    await press("Keep as an example");
    await expectText(page.locator(".verdicts .success"), /^<b>A graft<\/b> feeds the beepasses$/);

    // Neither another game nor a reload loses the draft or its table.
    await press("Open");
    await expectAccessible(page);
    await press("Lost Cities");
    await expectText(pad.locator("h1"), "Lost Cities");
    await expectText(page.locator(".notices"), "Your draft of Orchard is kept");
    await press("Open");
    await press("Orchard", page.locator("dialog"));
    await expectText(page.locator("header h1"), "Orchard");
    await page.reload();
    await pad.locator("text=Player 2").first().click();
    await total(21);

    await press("Save");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Download orchard.zip")]);
    const files = Object.entries(unzipSync(readFileSync(await download.path())));
    write(Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString()])));
    expect(JSON.parse(readText(path("orchard/examples.json")))).toMatchObject([{ totals: [0, 21], ranks: [2, 1] }]);
    expect(tanteo("test", "orchard")).toMatchObject({ status: 0, stdout: expect.stringContaining("1 of 1 examples") });

    // The pad beside the editor has no origin, and outside its sandbox it does not start.
    expect(await frame().evaluate(() => origin)).toBe("null");
    expect(await pad.locator("header.top > button").evaluateAll((all) => all.map((one) => one.ariaLabel))).toEqual([
      "Undo",
      "Saved games",
    ]);
    expect(await page.evaluate(() => Object.entries(localStorage))).toEqual([["tanteo.sheet.mine", "a saved game"]]);
    await page
      .locator("iframe")
      .evaluate((own) => own.replaceWith(Object.assign(document.createElement("iframe"), { src: own.src })));
    await expectText(pad.locator(".unstarted"), "only inside the studio");
    await page.frames().at(-1).waitForLoadState();
    expect(await pad.locator(".unstarted").count()).toBe(1);
    expect(device.errors).toEqual([]);
  });
});
