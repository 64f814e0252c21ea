import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addCard } from "../../pad/model/edits.js";
import { readLink, writeLink } from "../../pad/storage/link.js";
import { readSheet } from "../../pad/storage/read.js";
import { projectPath, readText } from "../support/paths.js";
import { sheetOf } from "./sheets.js";

// Every key of format 1. This record and its link must open in every later release, so never change them.
const SAVED = `{"format":1,"game":"orchard","started":1800000000000,"changed":1800000060000,"boxes":["base","winter"],
"shared":{"zones":{"market":[]},"inputs":{"frost":true}},
"seats":[{"name":"Iñaki 🍎","team":"Red","inputs":{"coins":3},"zones":{"cards":[{"id":"apple","counts":{"seeds":2}},
{"id":"graft","picks":{"convert":[0]},"types":["pear"],"choices":{"copy":"bee","size":2},"inputs":{"round":1}}]}}],
"result":{"totals":[12],"ranks":[1],"draw":false}}`;
const LINK =
  "#1.eJxNkEFOwzAQRa-C_tqLtkgI-QZs2VZZTJ1JYyWxrbFDaSMfAa7AGTgDF-IIaJpKxTt___n_jRd0USYqsFuDI00MiyiuJ2lhkAtJ4RZ2-7y5HwPXUzj-159W_RDfOcPucaDMMDj5UFjQGOSeRAcWXGJQz4KJZOACu2-qgQ9pLle5k5gLbJGZazXITKrvF4SV7uXnmwb_8Pv18QmDwjTB4pUV9x7iog8Z9rGae58jadck38KCUhqV0cU5rEOZWQ27Ws3NcxTqCgySd8MtN7yxKPRGqcs5rfsmpuuaro_e3epiOsPiwFqS_YU1-T-jxDnoF9ba1NoYCOd5LPpSYqFRc7c71SkM10tj0AqdYDsaM9f6B6trkRY";

const saved = JSON.parse(SAVED);

describe("a saved sheet", () => {
  it("of format 1 opens whole", () => expect(readSheet(saved)).toEqual(JSON.parse(SAVED)));

  it("in docs/pad.md opens", () => {
    const example = JSON.parse(/```json\n(.*?)```/s.exec(readText(projectPath("docs/pad.md")))[1]);
    expect(readSheet(example)).toBe(example);
  });

  it("keeps keys that this release does not know through an edit", () => {
    const sheet = readSheet({ ...saved, note: "rematch", seats: [{ ...saved.seats[0], colour: "red" }] });
    expect(addCard(sheet, { owner: 0, zone: "cards" }, { id: "bee" })).toMatchObject({
      note: "rematch",
      seats: [{ colour: "red" }],
    });
  });

  it("is damaged if any one value is of the wrong kind", () => {
    const paths = (value) =>
      typeof value === "object"
        ? Object.keys(value).flatMap((key) => [[key], ...paths(value[key]).map((path) => [key, ...path])])
        : [];
    for (const path of paths(saved)) {
      const broken = structuredClone(saved);
      path.slice(0, -1).reduce((value, key) => value[key], broken)[path.at(-1)] = null;
      expect(readSheet(broken), path.join(".")).toBe("damaged");
    }
  });

  it.each([
    ["no seats", { seats: [], result: undefined }],
    ["17 seats", { seats: Array(17).fill(saved.seats[0]), result: undefined }],
    ["257 cards", sheetOf("orchard", [{ cards: Array(257).fill("apple") }])],
    ["a result for other seats", { result: { totals: [1, 2], ranks: [2, 1], draw: false } }],
    ["a time that is no date", { changed: 1e300 }],
  ])("is damaged with %s", (_, change) => expect(readSheet({ ...saved, ...change })).toBe("damaged"));
});

describe("a link", () => {
  it("of format 1 opens whole", async () => expect(await readLink(LINK)).toEqual(saved));

  it("is what the docs say: base64url of zlib of JSON", async () => {
    const [format, data] = (await writeLink(saved)).split(".");
    expect(format).toBe("#1");
    expect(JSON.parse(inflateSync(Buffer.from(data, "base64url")).toString())).toEqual(saved);
  });

  it("carries any text", async () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.constant("__proto__"));
    await fc.assert(
      fc.asyncProperty(text, async (name) => {
        const sheet = sheetOf(name, [{ name, cards: [{ id: name, counts: { [name]: 1 } }] }]);
        expect(JSON.stringify(await readLink(await writeLink(sheet)))).toBe(JSON.stringify(sheet));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it("survives the punctuation that follows it in a message", async () => {
    expect(await readLink(`${LINK}).`)).toEqual(saved);
  });

  it("is never misread when cut short or mistyped", async () => {
    for (let i = 3; i < LINK.length - 1; i += 3) {
      expect(await readLink(LINK.slice(0, i))).toBe("damaged");
      const typo = LINK.slice(0, i) + (LINK[i] === "A" ? "B" : "A") + LINK.slice(i + 1);
      expect(["damaged", saved]).toContainEqual(await readLink(typo));
    }
  });

  it("of a later format says so", async () => expect(await readLink("#2.whatever")).toBe("newer"));

  it("is refused past 1 MiB", async () => {
    const large = deflateSync(JSON.stringify({ ...saved, note: " ".repeat(2 ** 20) }));
    expect(await readLink(`#1.${large.toString("base64url")}`)).toBe("damaged");
  });
});
