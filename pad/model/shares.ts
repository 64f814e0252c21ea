// What an explanation says of a card beyond its own points: the sets in which it scores, and what it breaks.
import type { CardExplanation, CardPlace, Explanation, LineDetails } from "../../runtime/api.js";
import { memo } from "./memo.js";
import type { Row } from "./rows.js";
import { HAND, own } from "./sheet.js";

/** An area, a set or a run that a card is in, or a whole line that it helps to pay. */
export interface Share {
  /** A rule of the game, or else the id of a twin on which the set pays. */
  readonly name: string;
  readonly isRule: boolean;
  readonly points: number;
  readonly causes: readonly CardPlace[];
}

/** Whether the place is that of this row, in the seat that is explained. */
export function isAt({ cards }: Explanation, { seat, zone, index }: CardPlace, row: Row): boolean {
  return index === row.position && zone === row.zone && seat === cards[0]?.seat;
}

type Line = LineDetails & Pick<Share, "points" | "causes">;

function findShares({ cards, rules }: Explanation): Map<string, Share[]> {
  const shares = new Map<string, Share[]>();
  function note(name: string, line: Line, payer?: CardExplanation): void {
    const inParts = new Set<string>();
    for (const set of [...(line.parts ?? []), line]) {
      const share = { name, isRule: !payer, points: set.points, causes: set.causes };
      for (const { seat, zone, index, id } of set.causes) {
        const key = `${zone} ${index}`;
        if (seat !== cards[0]?.seat || (payer && (id !== payer.id || key === `${payer.zone} ${payer.index}`))) continue;
        if (set !== line) inParts.add(key);
        else if (inParts.has(key)) continue;
        const known = shares.get(key);
        if (known) known.push(share);
        else shares.set(key, [share]);
      }
    }
  }
  for (const rule of rules) note(rule.name, rule);
  for (const card of cards) for (const line of card.lines) note(card.id, line, card);
  return shares;
}

const found = memo<Map<string, Share[]>>();

/** The smallest set comes first, as it says most about the card. */
export function sharesOf(explanation: Explanation, { zone, position }: Row): readonly Share[] {
  const shares = found(explanation, [], () => findShares(explanation));
  const all = (shares.get(`${zone} ${position}`) ?? []).toSorted((a, b) => a.causes.length - b.causes.length);
  // Each later twin may count it again, and so may each subset of a rule.
  return all.filter(({ name, isRule }, i) => i === all.findIndex((one) => one.name === name && one.isRule === isRule));
}

/** So many cards can be looked through by their names. */
export const MAX_BLAMED = 3;

/** The cards that break a requirement. To blame a whole hand, as for its size, would point at none. */
export function culpritsOf({ brokenBy, cards }: Explanation, requirement: string): readonly CardPlace[] {
  const places = own(brokenBy, requirement) ?? [];
  return places.length > MAX_BLAMED && places.length >= cards.filter(({ zone }) => zone === HAND).length ? [] : places;
}

/** The requirements that this card breaks. */
export function breachesOf(explanation: Explanation, row: Row): string[] {
  return explanation.broken.filter((name) =>
    culpritsOf(explanation, name).some((place) => isAt(explanation, place, row)),
  );
}
