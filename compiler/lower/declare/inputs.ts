// The values that a caller supplies: for a game, a table, a seat or a card.
import type { Path } from "../../diagnostics/index.js";
import type { GameFile, InputFile } from "../../schema/index.js";
import { DEFAULT_ROUNDS } from "../../schema/limits.js";
import { HAND } from "../../tree/expression.js";
import type { SeatInput } from "../../tree/game.js";
import type { DeclaredInput, Inputs, Printing } from "../context.js";
import { MAX_INPUTS } from "../limits.js";
import { checkCount, keyAt, type Problems } from "../problems.js";
import { lowerInput, type PlainInput } from "./input.js";
import { boundByField, inputByField } from "./printed-bounds.js";

/** An input as each card has it. It is undefined on a card that leaves it no value. */
interface InputOfCards {
  readonly name: string;
  readonly on: (card: Printing) => DeclaredInput | undefined;
}

export function declareInputs(file: GameFile, printings: readonly Printing[], problems: Problems): Inputs {
  function ofCards(name: string, declared: InputFile, path: Path, cards: readonly Printing[]): InputOfCards {
    const more = { ...(declared.when && { whenRead: true }), ...(declared.per && { ofEveryCard: true }), path };
    if (!boundByField(declared)) {
      const input = { ...lowerInput(name, declared as PlainInput, path, problems), ...more };
      return { name, on: () => input };
    }
    const inputs = inputByField(name, declared, path, cards, problems);
    return { name, on: (card) => inputs.get(card) && { ...inputs.get(card)!, ...more } };
  }

  const ofSeats = new Map<string, SeatInput>();
  const ofEveryCard: InputOfCards[] = [];
  const held = printings.filter((card) => card.zones.includes(HAND));
  checkCount("inputs", file.inputs ?? {}, MAX_INPUTS, problems, "inputs of its own");
  for (const [name, declared] of Object.entries(file.inputs ?? {})) {
    const { per = "seat", fromSeats = false, fromRound = false } = declared;
    const path = ["inputs", name];
    const ignore = (key: string, message: string): void =>
      problems.report(keyAt([...path, key]), "ignored-key", message);
    if (declared.when && per !== "card")
      ignore("when", "`when` is for a card's input. Any other is always needed only when a rule reads it.");
    if (fromRound && !file.rounds) ignore("fromRound", "The game declares no `rounds`, so the round is always 1.");
    if (per !== "card") {
      const plain = withoutFields(declared, path, problems);
      // The number of the round needs no bound of its own.
      const bounded = fromRound && !plain.options ? { max: file.rounds?.max ?? DEFAULT_ROUNDS, ...plain } : plain;
      ofSeats.set(name, { ...lowerInput(name, bounded, path, problems), per, fromSeats, fromRound });
    } else if (ofEveryCard.length < MAX_INPUTS) ofEveryCard.push(ofCards(name, declared, path, held));
  }
  const found = printings.map((card) =>
    [
      ...(card.zones.includes(HAND) ? ofEveryCard : []),
      ...Object.entries(card.file.inputs ?? {}).map(([name, declared]) =>
        ofCards(name, declared, [...card.path, "inputs", name], [card]),
      ),
    ].map(({ name, on }) => on(card) ?? name),
  );
  return {
    ofSeats,
    ofCards: found.map((inputs) => inputs.filter((input) => typeof input !== "string")),
    closed: found.map((inputs) => inputs.filter((input) => typeof input === "string")),
  };
}

/** Only a card has fields to take bounds from. */
function withoutFields(declared: InputFile, path: Path, problems: Problems): PlainInput {
  const bound = boundByField(declared);
  if (!bound) return declared as PlainInput;
  problems.report(
    [...path, bound.key],
    "conflicting-keys",
    `Only a card's input can take its \`${bound.key}\` from a field.`,
    {
      suggestion: 'Add `"per": "card"`, or write the values out.',
    },
  );
  return { max: 0 };
}
