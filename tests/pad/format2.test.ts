// The fixtures were saved by the pad of release 0.2.0. They must open in every later release, so never change them.
// screens/saving.ts opens them in a browser, and checks their totals.
import { describe, expect, it } from "vitest";
import { FORMAT, portable } from "../../pad/model/sheet.js";
import { readBackup } from "../../pad/storage/backup.js";
import { readLink } from "../../pad/storage/link.js";
import { Store } from "../../pad/storage/store.js";
import { projectPath, readText } from "../support/paths.js";
import { fakeDisk } from "./sheets.js";

const fixture = (name) => readText(projectPath(`tests/pad/fixtures/format2-${name}.json`));
const stored = JSON.parse(fixture("storage"));
const current = (sheet) => ({ ...sheet, format: FORMAT });
const original = (record) => current(JSON.parse(stored[`tanteo.sheet.${record}`]));

describe("what format 2 saved opens whole", () => {
  it.each(["export", "older-export"])("from the %s", (name) => {
    expect(readBackup(fixture(name))).toEqual({ sheets: JSON.parse(fixture(name)).sheets.map(current), skipped: 0 });
  });

  it("from storage, which reading leaves as it is", () => {
    const disk = fakeDisk();
    for (const [key, text] of Object.entries(stored)) disk.setItem(key, text);
    const records = new Store(disk).sheets();
    expect(records).toHaveLength(12);
    for (const { id, sheet } of records) expect(sheet).toEqual(original(id));
    expect(Object.fromEntries(disk.items)).toEqual(stored);
  });

  it.each(JSON.parse(fixture("links")))("from a link to $about", async ({ record, fragment }) => {
    expect(await readLink(fragment)).toEqual(portable(original(record)));
  });
});
