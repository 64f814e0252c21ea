// Where each seat's points came from: a bar for each seat, all on one scale, with losses left of the zero line.
import type { VNode } from "preact";
import { HAND } from "../model/sheet.js";
import { cardName, gameText, points, seatName, usePad, zoneName, type Pad } from "./context.js";
import { groupOf } from "./face.js";

type Source = readonly [name: string, points: number];

/** The colour that the game gives all of these cards and no others, if there is one. */
function gameColors(
  { game, deck, theme }: Pad,
  idsBySource: ReadonlyMap<string, ReadonlySet<string>>,
): Map<string, string> {
  const colors = new Map<string, string>();
  for (const [name, ids] of idsBySource) {
    const [color, ...others] = [...ids].map((id) => {
      const { borders, backgrounds } = game.cardColors(id, { theme, boxes: deck.boxes });
      return (borders[0]?.color ?? backgrounds[0])?.slice(0, 7);
    });
    if (color && others.every((other) => other === color) && ![...colors.values()].includes(color))
      colors.set(name, color);
  }
  return colors;
}

export function Chart(): VNode | null {
  const pad = usePad();
  const { scores, deck, sheet, say } = pad;
  const idsBySource = new Map<string, Set<string>>();

  const seats = scores.seats.map(({ explanation }): Source[] => {
    const sums = new Map<string, number>();
    const add = (name: string, value: number): void => void sums.set(name, (sums.get(name) ?? 0) + value);
    for (const { id, zone, total } of explanation?.cards ?? []) {
      const info = deck.cards.get(id);
      const name = zone === HAND ? (info && groupOf(pad, info)) || cardName(pad, id) : zoneName(pad, zone);
      idsBySource.set(name, (idsBySource.get(name) ?? new Set<string>()).add(id));
      add(name, total);
    }
    for (const rule of explanation?.rules ?? []) add(gameText(pad, rule.name), rule.points);
    return [...sums].filter(([, value]) => value !== 0).sort((a, b) => b[1] - a[1]);
  });
  const names = [...new Set(seats.flat().map(([name]) => name))].sort();
  if (names.length === 0) return null;

  const colors = gameColors(pad, idsBySource);
  // The golden angle keeps any number of hues apart.
  const fill = (name: string) => ({
    background: colors.get(name) ?? `oklch(.68 .12 ${170 + names.indexOf(name) * 137.5})`,
  });
  const side = (sources: readonly Source[], sign: number): Source[] => sources.filter(([, value]) => value * sign > 0);
  const reach = (sign: number): number =>
    Math.max(...seats.map((sources) => side(sources, sign).reduce((sum, [, value]) => sum + value * sign, 0)));
  const half = (sources: readonly Source[], sign: number): VNode | false =>
    reach(sign) > 0 && (
      <span class={sign < 0 ? "losses" : undefined} style={{ flexGrow: reach(sign) }}>
        {side(sources, sign).map(([name, value]) => (
          <i style={{ ...fill(name), width: `${(100 * value * sign) / reach(sign)}%` }} />
        ))}
      </span>
    );

  return (
    <section class="chart">
      <h2>{say("breakdown")}</h2>
      {seats.map(
        (sources, seat) =>
          sources.length > 0 && (
            <figure>
              {seats.length > 1 && <figcaption>{seatName(pad, sheet, seat)}</figcaption>}
              <div class="bars" aria-hidden="true">
                {half(sources, -1)}
                {half(sources, 1)}
              </div>
              <ul>
                {sources.map(([name, value]) => (
                  <li>
                    <i style={fill(name)} />
                    {name}: <b>{points(value)}</b>
                  </li>
                ))}
              </ul>
            </figure>
          ),
      )}
    </section>
  );
}
