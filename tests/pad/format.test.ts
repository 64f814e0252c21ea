import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addCard } from "../../pad/model/edits.js";
import { readLink, writeLink } from "../../pad/storage/link.js";
import { readSheet } from "../../pad/storage/read.js";
import { projectPath, readText } from "../support/paths.js";
import { sheetOf } from "./sheets.js";

// Every key of format 2. This record must open in every later release, so never change it.
const SAVED = `{"format":2,"id":"t","game":{"name":"orchard","title":"Orchard","rules":"0123456789ab"},
"started":1800000000000,"changed":1800000060000,
"table":{"boxes":["base","winter"],"rounds":[{"zones":{"market":[]},"inputs":{"frost":true}}],
"stake":{"amount":2,"unit":"beans"},"reopened":true,"closed":false,"result":{"id":"r","finished":1800000050000,
"seats":[{"id":"a","name":"Iñaki","team":"","total":12,"rank":1}],"draw":false,"stake":{"amount":2,"unit":"beans"}}},
"seats":[{"id":"a","name":"Iñaki 🍎","team":"Red","rounds":[{"inputs":{"coins":3,"crest":"oak"},"zones":{"cards":[
{"id":"apple","counts":{"seeds":2},"at":[0,-1]},{"id":"graft","on":{"host":0,"slot":"top"},"picks":{"convert":[0]},
"types":["pear"],"choices":{"copy":"bee","size":2,"tags":["x",1]},"inputs":{"round":1}}]}}]}]}`;

const saved = { ...JSON.parse(SAVED), format: 3 };
const LINK = `#2.${deflateSync(SAVED).toString("base64url")}`;

describe("a saved sheet", () => {
  it("opens whole", () => expect(readSheet(JSON.parse(SAVED))).toEqual(saved));

  it("of format 3 opens whole, and is damaged if what that added is of the wrong kind", () => {
    const withSeat = (more, area) => ({
      ...saved,
      seats: [{ ...saved.seats[0], ...more, rounds: [{ zones: {}, inputs: {}, ...area }] }],
    });
    const sheet = withSeat({ left: true }, { out: true, confirmed: ["a coins"] });
    expect(readSheet(sheet)).toBe(sheet);
    const damaged = [withSeat({ left: 1 }), withSeat({}, { out: "no" }), withSeat({}, { confirmed: "coins" })];
    expect(damaged.map(readSheet)).toEqual(["damaged", "damaged", "damaged"]);
  });

  it("in pad/README.md opens", () => {
    const example = JSON.parse(/```json\n(.*?)```/s.exec(readText(projectPath("pad/README.md")))[1]);
    expect(readSheet(example)).toBe(example);
  });

  it("keeps keys that this release does not know through an edit", () => {
    const sheet = readSheet({ ...saved, note: "rematch", seats: [{ ...saved.seats[0], colour: "red" }] });
    expect(addCard(sheet, { owner: 0, round: 0, zone: "cards" }, { id: "bee" })).toMatchObject({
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
    ["no seats", { seats: [] }],
    ["17 seats", sheetOf("orchard", Array(17).fill({}))],
    ["two seats of one id", { seats: Array(2).fill(saved.seats[0]) }],
    ["257 cards", sheetOf("orchard", [{ cards: Array(257).fill("apple") }])],
    ["a time that is no date", { changed: 1e300 }],
  ])("is damaged with %s", (_, change) => expect(readSheet({ ...saved, ...change })).toBe("damaged"));
});

describe("a link", () => {
  it("opens whole", async () => expect(await readLink(LINK)).toEqual(saved));

  it("is what the docs say: base64url of zlib of JSON", async () => {
    const [format, data] = (await writeLink(saved)).split(".");
    expect(format).toBe("#3");
    expect(JSON.parse(inflateSync(Buffer.from(data, "base64url")).toString())).toEqual(saved);
  });

  it("carries nothing that is one device's own, in or out", async () => {
    const mine = { ...saved, local: { only: ["a"], sharing: "secret" } };
    expect(await writeLink(mine)).toBe(await writeLink(saved));
    expect(await readLink(`#2.${deflateSync(JSON.stringify(mine)).toString("base64url")}`)).toEqual(saved);
  });

  it("is not any fragment", async () => expect(await readLink("#top")).toBeUndefined());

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

  it("of a later format says so", async () => expect(await readLink("#99.whatever")).toBe("newer"));

  it("is refused past 1 MiB", async () => {
    const large = deflateSync(JSON.stringify({ ...saved, note: " ".repeat(2 ** 20) }));
    expect(await readLink(`#2.${large.toString("base64url")}`)).toBe("damaged");
  });
});
