// Tallies: several counts packed into one number on each card, so that adding up a hand once answers them all.
import { asTerms, largestTally, MEASURED, type Term } from "../analyse/tallies.js";
import { isLiteral } from "../tree/build.js";
import { type Expression, HAND, type NodeOf } from "../tree/expression.js";
import { type Code, code, identifier, join } from "./code.js";
import { describe } from "./describe.js";
import { valueOf, zoneOf } from "./expression.js";
import { Body, type OutputFile } from "./file.js";
import { upperCase } from "./names.js";

const WORDS = 3;
const BITS = 30;

interface Lane {
  readonly word: number;
  /** The constant that holds its first bit. */
  readonly shift: Code;
  readonly width: number;
}

const nameOf = (...nodes: Expression[]): string =>
  upperCase(
    nodes
      .filter((node) => node.kind !== "literal")
      .map(describe)
      .join(" ")
      .replace(/(?<=[a-z])(?=[A-Z])/g, " "),
    "CARDS",
  );

/** Lanes go to the rules that ask first. When they run out, the rest count with loops. */
export class Tallies {
  /** While a card's lines are being written: whether `self` can lie only in the hand. */
  selfIsInHand = false;
  private readonly rests = new Set<string>();
  private readonly file: OutputFile;
  private readonly lanes = new Map<string, Lane | undefined>();
  private readonly words = Array.from({ length: WORDS }, () => ({ used: 0, parts: [] as Code[] }));
  private readonly passes = new Map<string, { bit: Code; test: Code }>();

  constructor(file: OutputFile) {
    this.file = file;
  }

  /** The node as a look at the tallies, if it can be one. */
  read(body: Body, node: NodeOf<"reduce">): Code | undefined {
    const { game, ranges } = this.file.layout;
    const terms = ranges.mayFail(node) ? undefined : asTerms(game, node);
    if (!terms || terms.some(({ term }) => (term.fromSelf || term.withoutSelf) && !this.selfIsInHand)) return undefined;
    const [first] = terms;
    if (
      node.operator === "any" &&
      first &&
      terms.length === 1 &&
      first.term.zone === HAND &&
      !first.term.fromSelf &&
      !first.term.withoutSelf
    ) {
      const bit = this.passBit(first.test);
      if (bit) return code`((${body.seat()}.passes & ${bit}) !== 0)`;
    }
    const lanes = terms.map(({ test, value }) => this.laneFor(test, value));
    if (!lanes.every((lane) => lane !== undefined)) return undefined;
    const sum = join(
      terms.map(({ term }, i) => this.readLane(body, term, lanes[i]!)),
      " + ",
    );
    return node.operator === "any" ? code`(${sum} > 0)` : code`(${sum})`;
  }

  /** Statements that work out the tallies of `card`. */
  measure(): Code[] {
    const passes = [...this.passes.values()].map(({ bit, test }) => code`(+${test} * ${bit})`);
    return [
      ...this.words.flatMap(({ parts }, word) =>
        parts.length > 0 ? code`self.${identifier(`tally${word}`)} = ${join(parts, " | ")};` : [],
      ),
      ...(passes.length > 0 ? [code`self.passes = ${join(passes, " | ")};`] : []),
    ];
  }

  /** Statements that add up the lists whose cards must know the tallies of those after them. */
  addUpRests(body: Body): Code[] {
    return [...this.rests].map((zone) => code`tallyRests(${zoneOf(body, body.seat(), zone)}, ${this.totalsOf(zone)});`);
  }

  private totalsOf(zone: string): Code {
    return this.file.constant(
      `${upperCase(zone, "ZONE")}_TOTALS`,
      code`{ rest0: 0, rest1: 0, rest2: 0 }`,
      undefined,
      `totals of ${zone}`,
    );
  }

  private ofCard(node: Expression): Code {
    const body = new Body(this.file);
    body.branchless = true;
    return body.binding(MEASURED, body.self(), () => valueOf(body, node));
  }

  private passBit(test: Expression): Code | undefined {
    const written = this.ofCard(test);
    if (!this.passes.has(written.text) && this.passes.size < BITS) {
      this.passes.set(written.text, {
        bit: this.file.declareConstant(`HAS_${nameOf(test)}`, code`1 << ${this.passes.size}`),
        test: written,
      });
    }
    return this.passes.get(written.text)?.bit;
  }

  private laneFor(test: Expression, value: Expression): Lane | undefined {
    const factors = [
      ...(isLiteral(test, true) ? [] : [code`+${this.ofCard(test)}`]),
      ...(isLiteral(value, 1) ? [] : [this.ofCard(value)]),
    ];
    const adds = factors.length > 1 ? code`(${factors[0]!} * ${factors[1]!})` : (factors[0] ?? code`1`);
    if (!this.lanes.has(adds.text)) this.lanes.set(adds.text, this.addLane(test, value, adds));
    return this.lanes.get(adds.text);
  }

  private addLane(test: Expression, value: Expression, adds: Code): Lane | undefined {
    const { game, ranges } = this.file.layout;
    const { low, high } = ranges.of(value);
    // Each attempt reads every card, so a very large game gives up after a while.
    if (low < 0 || this.lanes.size > WORDS * BITS) return undefined;
    const width = Math.max(1, Math.ceil(Math.log2(Math.max(high, largestTally(game, test, value, high)) + 1)));
    const word = this.words.findIndex(({ used }) => used + width <= BITS);
    const room = this.words[word];
    if (!room) return undefined;
    const shift = this.file.declareConstant(`${nameOf(value, test)}_LANE`, code`${room.used}`);
    room.used += width;
    room.parts.push(code`(${adds} << ${shift})`);
    return { word, shift, width };
  }

  private readLane(body: Body, { zone, fromSelf, withoutSelf }: Term, { word, shift, width }: Lane): Code {
    const [tally, rest] = [identifier(`tally${word}`), identifier(`rest${word}`)];
    if (zone !== HAND || fromSelf) this.rests.add(zone);
    let packed =
      zone !== HAND
        ? code`${this.totalsOf(zone)}.${rest}`
        : fromSelf
          ? code`${body.self()}.${rest}`
          : code`${body.seat()}.${tally}`;
    if (withoutSelf) packed = code`(${packed} - ${body.self()}.${tally})`;
    return code`((${packed} >> ${shift}) & ${2 ** width - 1})`;
  }
}
