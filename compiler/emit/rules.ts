// rules.ts: all that scoring needs.
import { FORMAT } from "../../runtime/index.js";
import { handLimit, hasBlanking } from "../analyse/expressions.js";
import { gameNeeds, readsOtherSeats } from "../analyse/needs.js";
import { requirementFacts } from "../analyse/requirements.js";
import { findProvocations, type Provocations } from "../analyse/provocations.js";
import { inputOptions, neededKeys } from "./asks.js";
import { cardWriter } from "./cards.js";
import { fieldsType } from "./fields.js";
import { type Code, code, join, json, list, object } from "./code.js";
import { protectsEarly, provocationBit } from "./early.js";
import { valueOf } from "./expression.js";
import { Body, OutputFile, SEAT, SELF } from "./file.js";
import { evaluatorOf } from "./functions.js";
import type { Layout } from "./layout.js";
import { LineWriter } from "./lines.js";
import type { Declaration, OutputModule } from "./module.js";
import { camelCase, RUNTIME_VALUES } from "./names.js";

function keysOf({ game, zones }: Layout): Code[] {
  return [
    ...game.zones.map(
      ({ name, shared, scoring }) => code`zone(${name}, ${zones.indexOf(name)}, ${json({ shared, scoring })})`,
    ),
    ...game.inputs.map(
      (input, i) => code`seatInput(${inputOptions(input)}, ${i}, ${json({ shared: input.per === "table" })})`,
    ),
  ];
}

function needsCheck(file: OutputFile): Code {
  const { game } = file.layout;
  const body = neededKeys(gameNeeds(game)).map(
    ([name, ofEverySeat]) => code`requireKey(seat, ${name}, ${game.title}, ${ofEverySeat});`,
  );
  return body.length > 0
    ? file.declare({ name: "checkNeeds", parameters: [SEAT], returns: code`void`, body })
    : code`undefined`;
}

function typesReader(file: OutputFile): Code {
  const { layout } = file;
  const types = layout.read(code`card`, layout.builtin("types"));
  return file.declare({
    name: "typesOf",
    parameters: [{ name: code`card`, type: code`Card` }],
    returns: code`readonly number[]`,
    body: [layout.masksTypes ? code`return maskToTypes(${types});` : code`return ${types};`],
  });
}

function measureOf(file: OutputFile, { tallies }: LineWriter, provocations: Provocations): Code {
  const bits = provocations.all.map((provocation) => {
    const body = new Body(file);
    body.branchless = true;
    return code`(+${valueOf(body, provocation.test)} * ${provocationBit(file, provocation)})`;
  });
  const body = [...tallies.measure(), ...(bits.length > 0 ? [code`self.provokes = ${join(bits, " | ")};`] : [])];
  const doc = "What a card adds to the tallies, and the clear and blank rules that it sets off.";
  return file.declare({ name: "measure", doc, parameters: body.length > 0 ? [SELF] : [], returns: code`void`, body });
}

function struckBits(file: OutputFile, { all }: Provocations, whenStruck: boolean): Code {
  const bits = all
    .filter((provocation) => provocation.whenStruck === whenStruck)
    .map((provocation) => provocationBit(file, provocation));
  return bits.length > 0 ? join(bits, " | ") : code`0`;
}

function definitionOf(file: OutputFile, lines: LineWriter): Code {
  const { layout } = file;
  const { game } = layout;
  const provocations = findProvocations(game, layout.ranges);
  const cards = game.cards.map(cardWriter(file, provocations, lines));
  const allLines = lines.ofHand();
  const boxes = game.boxes.map((name, box) => list([name, list(cards.filter((_, i) => game.cards[i]!.box === box))]));
  const clears = game.cards.some(
    (card) => card.clears.length > 0 || card.protects.some((rule) => protectsEarly(file, rule)),
  );
  return object([
    ["format", FORMAT],
    ["boxes", list(boxes)],
    ["maxCards", handLimit(game)],
    ["types", list(game.types)],
    ["typesOf", typesReader(file)],
    ["measure", measureOf(file, lines, provocations)],
    ["zones", list(layout.zones)],
    ["scoringZones", list(game.zones.filter((zone) => zone.scoring).map((zone) => layout.zones.indexOf(zone.name)))],
    ["defaults", list(game.inputs.map((input) => Number(input.default ?? input.min)))],
    ["keys", list(keysOf(layout))],
    ["checkNeeds", needsCheck(file)],
    ["clear", clears ? code`clear` : code`undefined`],
    ["blank", hasBlanking(game) ? code`blank` : code`undefined`],
    ["onceStruck", struckBits(file, provocations, true)],
    ["untilStruck", struckBits(file, provocations, false)],
    ["lines", allLines],
  ]);
}

function rankingOf(file: OutputFile): Code {
  const { players, order, tieBreaks, inputs } = file.layout.game;
  const breaks = tieBreaks.map((tieBreak, i) =>
    object([
      ["order", tieBreak.order],
      ["value", file.declare(evaluatorOf(file, `tieBreak${i + 1}`, tieBreak.value))],
    ]),
  );
  return object([
    ["players", json(players)],
    ["order", order],
    ["tieBreaks", list(breaks)],
    ["fromSeats", list(inputs.filter((input) => input.fromSeats).map((input) => input.name))],
  ]);
}

function requirementsOf(file: OutputFile): Code {
  const { game } = file.layout;
  const facts = requirementFacts(game);
  file.beforeBlanking = true;
  const requirements = game.requires.map(({ name, test }, i) =>
    object([
      ["name", name],
      ["holds", file.declare(evaluatorOf(file, `${camelCase(name, "requirement")}Holds`, test))],
      ["needsTable", readsOtherSeats(test)],
      ["safeSize", facts[i]!.safeSize],
      ["suspects", facts[i]!.suspects && list(facts[i]!.suspects)],
    ]),
  );
  file.beforeBlanking = false;
  return list(requirements);
}

export function rulesModule(layout: Layout, runtimeImport: string): OutputModule {
  const file = new OutputFile(layout);
  const lines = new LineWriter(file);
  const exported = (name: Code, value: Code, doc: string, type?: Code): Code =>
    file.add({ kind: "const", name, value, doc, exported: true, ...(type && { type }) });
  exported(code`compiled`, code`defineGame(${definitionOf(file, lines)})`, "The whole game, as the runtime takes it.");
  exported(code`ranking`, rankingOf(file), "How a table is ranked.", code`Ranking`);
  exported(code`requirements`, requirementsOf(file), "What makes a hand legal.", code`readonly Requirement[]`);

  const alias = (name: Code, type: Code): Declaration => ({ kind: "type", name, type, exported: true });
  return {
    path: "rules.ts",
    summary: `The cards of ${layout.game.title} and their rules.`,
    imports: [
      {
        from: runtimeImport,
        values: [...RUNTIME_VALUES],
        types: ["CardInput", "CardOf", "Ranking", "Requirement", "SeatOf"],
      },
    ],
    declarations: [
      fieldsType(layout),
      alias(code`Card`, code`CardOf<Fields>`),
      alias(code`Seat`, code`SeatOf<Fields>`),
      ...file.declarations,
    ],
  };
}
