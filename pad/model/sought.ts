// A rule may look only for some values of an input, as a deer does for its own tree. A card that can have none of them
// scores the same whatever it has, so it is not asked, and the scorer is given a stand-in.
import type { InputQuestion } from "./questions.js";
import type { Row } from "./rows.js";
import { own } from "./sheet.js";

/** Undefined if the game does not say what its rules look for. A seeker that lacks its own value is asked first. */
export function soughtOf(seats: readonly (readonly Row[])[], seat: number, name: string): unknown[] | undefined {
  const sought = seats.flatMap((rows, i) =>
    rows.flatMap(({ info, questions }) => {
      const values = i === seat || info?.needs.table ? own(info?.seeks, name) : undefined;
      const asked = values && (questions.find((question) => question.name === name) as InputQuestion | undefined);
      const fallback = values && info?.inputs.find((input) => input.name === name)?.default;
      return values ? [values.map((value) => value ?? asked?.answer ?? fallback)] : [];
    }),
  );
  return sought.length > 0 ? sought.flat() : undefined;
}
