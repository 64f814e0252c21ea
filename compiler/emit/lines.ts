// The bonus phase: an evaluator for each card's bonus and penalty, and the function that adds up those of a hand.
import { mayScoreInZone } from "../analyse/expressions.js";
import { findLineBits, type LineBit } from "../analyse/lines.js";
import { once } from "../analyse/once.js";
import type { Card, Game, Line } from "../tree/game.js";
import { printExpression } from "../tree/print.js";
import { type Code, code, identifier, join } from "./code.js";
import { statusOf, valueOf } from "./expression.js";
import { type OutputFile, SEAT, shorten } from "./file.js";
import { prepare, seatFunction } from "./functions.js";
import { camelCase, pascalCase, upperCase } from "./names.js";
import { Tallies } from "./tallies.js";

export const stemOf = (card: Card): string => camelCase(card.id, "card");

const hasClears = once((game: Game) => game.cards.some((card) => card.clears.some((rule) => rule.word === undefined)));

const commentOn = (lines: readonly Line[]): string =>
  shorten(lines.map((line) => printExpression(line.value)).join("; "));

interface Evaluator {
  readonly name: Code;
  readonly arity: number;
}

interface Bit {
  readonly word: number;
  readonly name: Code;
}

interface Member {
  readonly card: Card;
  readonly bit: Bit;
  readonly value: Code;
}

export class LineWriter {
  readonly tallies: Tallies;
  private readonly file: OutputFile;
  private readonly bits: ReadonlyMap<Card, LineBit>;
  private readonly members: Member[] = [];

  constructor(file: OutputFile) {
    this.file = file;
    this.tallies = new Tallies(file);
    this.bits = findLineBits(file.layout.game, file.layout.ranges);
  }

  /** The bits of the cards whose lines this one can make pay. */
  fedBy(feeder: Card): Code[] {
    return [...this.bits].flatMap(([card, place]) => (place.feeders?.has(feeder) ? this.nameOf(card, place) : []));
  }

  private nameOf(card: Card, { bit }: LineBit): Code {
    return this.file.constant(
      `${upperCase(card.id, "CARD")}_LINES`,
      code`1 << ${bit}`,
      undefined,
      `lines of ${card.index}`,
    );
  }

  /** `constant` is the name that the card will have. */
  ofCard(card: Card, constant: Code): { bonus: Code | undefined; penalty: Code | undefined; bit?: Bit } {
    const { file, members } = this;
    const { game } = file.layout;
    this.tallies.selfIsInHand = !mayScoreInZone(game, card);
    const bonus = this.evaluator(`${stemOf(card)}Bonus`, card.bonus, false);
    const penalty = this.evaluator(`${stemOf(card)}Penalty`, card.penalty, hasClears(game));
    const parts = [bonus, penalty].filter((part) => part !== undefined);
    const names = { bonus: bonus?.name, penalty: penalty?.name };
    const place = this.bits.get(card);
    if (!place) return names;

    const bit = { word: place.word, name: this.nameOf(card, place) };
    const calls = parts.map(({ name, arity }) => code`${name}(${join([SEAT.name, constant].slice(0, arity), ", ")})`);
    members.push({ card, bit, value: join(calls, " + ") });
    return { ...names, bit };
  }

  /** Comes after every card. */
  ofHand(): Code {
    const { file } = this;
    this.tallies.selfIsInHand = false;
    const rules = file.layout.game.rules.flatMap(
      (rule) => this.evaluator(`${camelCase(rule.name, "game")}Rule`, rule.lines, false) ?? [],
    );
    const groups = this.groups().map((members) => this.group(members));
    const doc = "The lines of the held cards that have a bit for them, and the lines that belong to no card.";
    const written = seatFunction(file, { name: "allLines", doc, returns: code`number` }, (body) => {
      body.readsSeat = groups.length > 0;
      const sums = [
        ...groups,
        ...rules.map(({ name, arity }) => code`total += ${name}(${arity > 0 ? body.seat() : code``});`),
      ];
      const result = sums.length > 0 ? [code`let total = 0;`, ...sums, code`return total;`] : [code`return 0;`];
      return [...this.tallies.addUpRests(body), ...result];
    });
    return file.declare(written);
  }

  /** One test for each card. The processor mispredicts them as it would a call, but finds out much sooner. */
  private group(members: readonly Member[]): Code {
    const word = identifier(`lines${members[0]!.bit.word}`);
    const isGated = (card: Card): boolean => this.bits.get(card)?.feeders !== undefined;
    const fed = members.some(({ card }) => isGated(card)) ? [code`const fed = held & seat.feeds;`] : [];
    const tests = members.map(
      ({ card, bit, value }) => code`if (${isGated(card) ? code`fed` : code`held`} & ${bit.name}) total += ${value};`,
    );
    const body = [code`const held = seat.${word};`, ...fed, code`let total = 0;`, ...tests, code`return total;`];
    const name = `linesFrom${pascalCase(members[0]!.card.id) || "Card"}`;
    const call = code`total += ${this.file.declare({ name, parameters: [SEAT], returns: code`number`, body })}(seat);`;
    if (members[0]!.card.box === 0) return call;
    // Later boxes are often not in play.
    return code`if (seat.${word} & (${join(
      members.map(({ bit }) => bit.name),
      " | ",
    )})) ${call}`;
  }

  /** By word, and with the first box apart. */
  private groups(): Member[][] {
    const groups = [0, 1].flatMap((word) =>
      [true, false].map((inFirstBox) =>
        this.members.filter(({ card, bit }) => bit.word === word && (card.box === 0) === inFirstBox),
      ),
    );
    return groups.filter((members) => members.length > 0);
  }

  private evaluator(name: string, lines: readonly Line[], mayBeCleared: boolean): Evaluator | undefined {
    const { file } = this;
    if (lines.length === 0) return undefined;
    const values = lines.map((line) => prepare(file, line.value));
    file.tallies = this.tallies;
    const written = seatFunction(file, { name, doc: commentOn(lines), returns: code`number` }, (body) => {
      body.branchless = true;
      const sum = join(
        values.map((value) => valueOf(body, value)),
        " + ",
      );
      const ifCleared = mayBeCleared ? [code`if ${statusOf(file, body.self(), "cleared")} return 0;`] : [];
      return [...ifCleared, code`return ${sum};`];
    });
    file.tallies = undefined;
    return { name: file.share(written), arity: written.parameters.length };
  }
}
