// Card sheets from spreadsheets that are set to other languages, and the slips that would score wrongly in silence.
import { describe, expect, test } from "vitest";
import { check } from "../../compiler/check/index.js";
import { underlined } from "./support.js";

function checkSheet(csv, rest = {}, more = {}) {
  const game = { game: "Orchard", boxes: [{ name: "base", cards: ["cards.csv", ...Object.keys(more)] }], ...rest };
  const sheets = Object.entries({ "cards.csv": csv, ...more }).map(([path, text]) => [path, { path, text }]);
  return check({
    name: "orchard",
    game: { path: "game.json", text: JSON.stringify(game) },
    sheets: Object.fromEntries(sheets),
  });
}
const found = (csv, rest, more) =>
  checkSheet(csv, rest, more).diagnostics.map((one) => [one.severity, one.code, underlined(csv, one)]);
const cardsOf = (csv, rest, more) => {
  const { game, diagnostics } = checkSheet(csv, rest, more);
  expect(diagnostics).toEqual([]);
  return game.file.boxes[0].cards;
};
const withCard = (keys) => [{ name: "base", cards: ["cards.csv", { id: "b", ...keys }] }];
const rule = (expr) => ({ rules: { main: expr } });

describe("points under another heading", () => {
  test.each(["Puntos", "Punkte", "VP", "Score", "Value", "Очки", "Victory Points", "baseValue", "得点"])(
    "%s",
    (heading) => {
      expect(found(`id;${heading};Tipo\napple;3;fruta\nbee;-1;animal`)).toEqual([["error", "unread-points", heading]]);
    },
  );

  test.each(["id;Puntos\na;3\nb;-\nc;*", "id;points;Puntos\na;;3\nb;;4"])("%j", (csv) => {
    expect(found(csv)).toEqual([["error", "unread-points", "Puntos"]]);
  });

  test("any other column of numbers is named in a warning", () => {
    expect(found("id,Year,artist\napple,2020,Kim")).toEqual([["warning", "unread-column", "Year"]]);
  });

  test.each([
    ["id,points,Value\napple,1,3"],
    ["id,Value\napple,high"],
    ["id,metadata.Value\napple,3"],
    ["id,Value\napple,3", rule("hand.sum(c => c.value)")],
    ["id,Value\napple,3", {}, { "more.csv": "id,bonus\nbee,hand.sum(c => c.value)" }],
    [
      "id,Base value\napple,3",
      { rules: { a: { countCards: [{ conditions: [{ condition: "greater", field: "Base value", value: 1 }] }] } } },
    ],
  ])("%j is sound", (csv, rest, more) => expect(found(csv, rest, more)).toEqual([]));

  test("other keys in other languages get a warning", () => {
    expect(found("id;points;Único\napple;1;sí")).toEqual([["warning", "unread-column", "Único"]]);
  });
});

describe("a spreadsheet's errors", () => {
  const ERRORS =
    "#NV #N/D #N/B #Н/Д #I/T #ССЫЛКА! #ДЕЛ/0! #¡VALOR! #¿NOMBRE? #ÜBERLAUF! #名前? Err:502 Fehler:508 ########";
  test.each(ERRORS.split(" "))("%s is refused in every column", (error) => {
    for (const heading of ["types", "name.de", "colour", "tags[]", "points"])
      expect(found(`id;${heading}\napple;${error}`)).toEqual([["error", "bad-sheet", error]]);
    expect(found(`id;points\n${error};1`)).toEqual([["error", "bad-sheet", error]]);
  });

  test("also as an item of a list", () => {
    expect(found("id;types\napple;fruit, #NV")).toEqual([["error", "bad-sheet", "fruit, #NV"]]);
  });

  test("one that a rule names is a text", () => {
    expect(cardsOf("id;types\na;Error:502", rule("hand.count(c => c.is('Error:502'))"))[0].types).toEqual([
      "Error:502",
    ]);
  });

  test("other texts stay, and so does an error after an apostrophe", () => {
    const texts = ["#FFF", "#1", "#", "##", "#win!", "Room:502", "'Tis", "'###", "'#NV"];
    const cards = cardsOf(["id,note", ...texts.map((text, i) => `c${i},${text}`)].join("\n"));
    expect(cards.map(({ metadata }) => metadata.note)).toEqual([...texts.slice(0, -2), "###", "#NV"]);
  });
});

describe("a row of sums", () => {
  const CARDS = "id;points;types\napple;3;fruit\npear;2;fruit\nbee;1;animal\n";
  test.each([
    ["Ergebnis;6;", "Ergebnis"],
    ["Ergebnis;;3", "Ergebnis"],
    ["Итого:;6;", "Итого:"],
    ["Total général;6;", "Total général"],
    ["Kokku;6;", "Kokku"],
    ["jumlah;6;", "jumlah"],
    ["Summe;6;\nMittelwert;2;", "Summe"],
  ])("%j is refused", (rows, label) => expect(found(CARDS + rows)).toEqual([["error", "bad-sheet", label]]));

  test("subtotals that are marked as cards keep their ids", () => {
    const cards = cardsOf(`${CARDS}'base total;6;\ncrow;9;animal\n'extra total;9;\n'All total;15;`);
    expect(cards.slice(3).map(({ id }) => id)).toEqual(["base total", "crow", "extra total", "All total"]);
  });

  test("each subtotal is refused", () => {
    const labels = found(`${CARDS}base total;6;\ncrow;9;animal\nextra total;9;\nGrand total;15;`).map((one) => one[2]);
    expect(labels).toEqual(["base total", "extra total", "Grand total"]);
  });

  test.each([
    ["id,points\na,1\nb,2\nc,3", "c"],
    [`${CARDS}crow;6;animal`, "crow"],
    [`${CARDS}Total Eclipse;9;`, "Total Eclipse"],
    [`${CARDS}'Ergebnis;6;`, "Ergebnis"],
  ])("%j ends in a card", (csv, id) => expect(cardsOf(csv).at(-1).id).toBe(id));

  test("a marked card keeps its id when another is added after it", () => {
    expect(
      cardsOf(`${CARDS}'result;4;fruit\n'tis;1;fruit`)
        .map(({ id }) => id)
        .slice(3),
    ).toEqual(["result", "'tis"]);
  });
});

describe("booleans", () => {
  const PAIRS = [
    "VERDADERO FALSO",
    "WAHR FALSCH",
    "VRAI FAUX",
    "ИСТИНА ЛОЖЬ",
    "PRAWDA FAŁSZ",
    "DOĞRU YANLIŞ",
    "sí no",
    "Ja Nein",
    "yes no",
  ];
  test.each(PAIRS)("%s", (pair) => {
    const [yes, no] = pair.split(" ");
    expect(cardsOf(`id;unique;wild\na;${yes};${yes}\nb;${no};${no}`, rule("hand.count(c => c.wild)"))).toEqual([
      { id: "a", unique: true, metadata: { wild: true } },
      { id: "b", unique: false, metadata: { wild: false } },
    ]);
  });

  test.each([
    ["WAHR", "FALSCH", {}, [true, false]],
    ["yes", "no", {}, ["yes", "no"]],
    ["WAHR", "FALSCH", rule("hand.count(c => c.wild === 'WAHR')"), ["WAHR", "FALSCH"]],
    [
      "sí",
      "no",
      { rules: { a: { countCards: [{ conditions: [{ condition: "equal", field: "wild", value: "no" }] }] } } },
      ["sí", "no"],
    ],
    ["x", "y", rule("hand.map(c => c.wild).distinct().length"), ["x", "y"]],
  ])("%s and %s stay texts where they are used as texts (%#)", (a, b, rest, values) => {
    expect(cardsOf(`id;wild\na;${a}\nb;${b}`, rest).map(({ metadata }) => metadata.wild)).toEqual(values);
  });

  const distinct = rule("hand.map(c => c.wild).distinct().length");
  test.each([
    ["a rule tests a word of another sheet", rule("hand.count(c => c.wild === 'yes')"), "id,wild\nb,yes"],
    ["another sheet has other words", distinct, "id,wild\nb,maybe"],
    ["a rule gives it a text", { ...distinct, boxes: withCard({ modify: [{ set: { wild: "maybe" } }] }) }],
    ["a card has a text", { ...distinct, boxes: withCard({ metadata: { wild: "maybe" } }) }],
    ["it is only shown", { layouts: { selectedCards: { title: [{ type: "text", value: "%wild%" }] } } }],
  ])("a field stays a text if %s", (_, rest, other) => {
    expect(cardsOf("id,wild\na,no", rest, other && { "more.csv": other })[0].metadata.wild).toBe("no");
  });

  test.each([
    ["hand.filter(c => !c.wild).length", true],
    ["hand.sum(c => c.points > 1 ? 0 : c.wild ? 2 : 1)", true],
    ["hand.count(c => c.points > 1 || c['wild'])", true],
    ["hand.count(c => c.wild === false)", true],
    [{ countCards: [{ where: "card.wild" }] }, true],
    [{ countCards: [{ conditions: [{ condition: "equal", field: "wild", value: true }] }] }, true],
    ["hand.groups(c => c.wild).length", "x"],
    ["hand.count(c => c.has('wild'))", "x"],
    ["hand.count(c => hand.some(d => d !== c && d.wild === c.wild && true))", "x"],
  ])("a mark is a boolean only where one is needed: %j", (main, value) => {
    expect(cardsOf("id,points,wild\na,1,x\nb,2,", rule(main))[0].metadata.wild).toBe(value);
  });

  test("each sheet may have its own words", () => {
    const cards = cardsOf("id,wild\na,WAHR", rule("hand.count(c => c.wild)"), { "more.csv": "id,wild\nb,yes" });
    expect(cards.map(({ metadata }) => metadata.wild)).toEqual([true, true]);
  });

  test("a word that nothing reads is a boolean only in the capitals of a spreadsheet", () => {
    expect(cardsOf("id,terrain,wild\na,sand,SAND")[0].metadata).toEqual({ terrain: "sand", wild: true });
  });

  test("one word that is no boolean is pointed at", () => {
    const csv = "id;wild\na;WAHR\nb;vielleicht\nc;FALSCH";
    const [{ code, related }] = checkSheet(csv, rule("hand.count(c => c.wild)")).diagnostics;
    expect([code, underlined(csv, related[0])]).toEqual(["wrong-kind", "vielleicht"]);
  });
});

test("a rule that adds up numbers with units is shown the first of them", () => {
  const csv = "id;weight\na;3 kg\nb;4 kg";
  const [{ suggestion, related }] = checkSheet(csv, rule("hand.sum(c => c.weight)")).diagnostics;
  expect([suggestion, underlined(csv, related[0])]).toEqual([expect.stringContaining("no unit"), "3 kg"]);
});

describe("a slip in one cell", () => {
  const routes = rule("hand.count(a => hand.some(b => a.to === b.from))");
  test.each([
    ["id,from,to\na,seattle,helena\nb,seattle,calgary\nc,seatle,helena", "seatle", routes],
    ["id,from,to\na,seattle,helena\nb,helena,seattle\nc,calgary,saettle", "saettle", routes],
    ["id,from,to\na,new_york,rome\nb,new_york,rome\nc,new york,rome", "new york", routes],
    ["id,types\na,fruit\nb,fuit", "fuit", rule("hand.count(c => c.is('fruit'))")],
  ])("%j", (csv, slip, rest) => expect(found(csv, rest)).toEqual([["warning", "near-name", slip]]));

  test.each([
    ["id,types\na,ship\nb,ship\nc,shop"],
    ["id,types\na,level1\nb,level1\nc,level2"],
    ["id,types\na,age_i\nb,age_i\nc,age_ii"],
    ["id,types\na,beach\nb,beach\nc,peach", { types: ["beach", "peach"] }],
    ["id,types\na,beach\nb,beach\nc,peach", rule("hand.count(c => c.is('peach'))")],
    ["id,city\na,seattle\nb,seattle\nc,seatle"],
  ])("%j has none", (csv, rest) => expect(found(csv, rest)).toEqual([]));
});

test.each([
  ["id;points\na;1\nb;2\nTotal;3", false],
  ["id;points\na;1\nb;2\nErgebnis;3", true],
  ["id;name.en\na;#REF!", false],
  ["id;name.de\na;#NV", true],
])("%j has a fix only if 0.2.0 read it", (csv, hasFix) => {
  expect(checkSheet(csv).diagnostics.map(({ code, fixes }) => [code, !!fixes])).toEqual([["bad-sheet", hasFix]]);
});
