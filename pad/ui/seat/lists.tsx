// A hand as a list, and the points that belong to no card.
import type { VNode } from "preact";
import { batchesOf, type Batches } from "../../model/batches.js";
import type { Row } from "../../model/rows.js";
import { subtotals } from "../../model/subtotals.js";
import { gameText, handPlace, points, usePad } from "../context.js";
import { placeNames } from "../labels.js";
import { AddButton } from "./add-button.js";
import { CardRows } from "./card-row.js";
import { Details } from "./details.js";
import { useLit } from "./lit.js";

function Batched({ batches, rows }: { batches: Batches; rows: readonly Row[] }): VNode {
  const pad = usePad();
  const sums = pad.score.explanation && subtotals(batches, pad.view)[pad.seat];
  return (
    <>
      <CardRows rows={rows.filter(({ card }) => batches.valueOf(card) === undefined)} />
      {batches.values.map((value, i) => {
        const name = `${gameText(pad, batches.name)} ${value}`;
        const batch = rows.filter(({ card }) => batches.valueOf(card) === value);
        return (
          <div class="zone batch" data-field={`${batches.name} ${value}`}>
            <header>
              <h3>
                {name}
                {batch.length > 0 && <span class="count">{`${pad.say("cards")}: ${batch.length}`}</span>}
              </h3>
              {batch.length > 0 && <b class="points">{points(sums?.[i])}</b>}
              <AddButton name={name} request={{ place: handPlace(pad), inputs: { [batches.name]: value } }} />
            </header>
            <CardRows rows={batch} />
          </div>
        );
      })}
    </>
  );
}

export function Hand({ rows }: { rows: readonly Row[] }): VNode {
  const batches = batchesOf(usePad().deck);
  return batches ? <Batched batches={batches} rows={rows} /> : <CardRows rows={rows} />;
}

/** A longer list of names says less than lighting the cards up. */
const MAX_NAMED = 12;

export function Rules(): VNode | null {
  const pad = usePad();
  const { key, light } = useLit();
  const isOnSheet = (name: string): boolean =>
    !!pad.game.game.readers?.rules.some((rule) => rule.name === name && !rule.cards);
  const rules =
    pad.score.explanation?.rules.filter((rule) => (rule.points !== 0 || rule.parts) && !isOnSheet(rule.name)) ?? [];
  // A board shows these itself.
  if (rules.length === 0 || pad.game.game.grid) return null;
  return (
    <section class="zone">
      <header>
        <h2>{pad.say("otherPoints")}</h2>
      </header>
      <ul class="cards">
        {rules.map((rule) => {
          const { name, causes, parts } = rule;
          const lit = `rule ${name}`;
          const summary = (
            <>
              <span class="title">{gameText(pad, name)}</span>
              <b class="points">{points(rule.points)}</b>
            </>
          );
          return (
            <li key={name} class="card rule">
              {causes.length > 0 ? (
                <button class="summary" aria-pressed={key === lit} onClick={() => light(lit, causes)}>
                  {summary}
                </button>
              ) : (
                <div class="summary">{summary}</div>
              )}
              {!parts && causes.length > 0 && new Set(causes.map(({ id }) => id)).size <= MAX_NAMED && (
                <p class="reasons">{placeNames(pad, causes)}</p>
              )}
              <Details name={lit} line={rule} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
