// Works out an expression on the pad's table.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { showTrace } from "../../compiler/inspect/evaluate.js";
import { showValue } from "../../compiler/inspect/values.js";
import type { PadTable } from "../preview/protocol.js";
import { runner } from "../workers/start.js";
import { Message, useJob } from "./parts.js";
import type { Compiled } from "./use-edition.js";

interface TryingProps {
  readonly isShown: boolean;
  readonly compiled: Compiled;
  readonly table: PadTable | undefined;
}

const REST_MS = 250;
const WIDTH = 80;
const SAMPLES = ["hand.length", "hand.sum(c => c.points)", "hand.filter(c => c.points > 2)"];

/** It stays while it is hidden, so that it keeps what was typed. */
export function Trying({ isShown, compiled: { compiler, edition }, table }: TryingProps): VNode | null {
  const [text, setText] = useState("");
  const [wanted, setWanted] = useState<{ seat?: number; self: string }>({ self: "" });
  const seats = table?.seats ?? [];
  const firstWithCards = seats.findIndex(({ cards }) => cards.length > 0);
  const seat = wanted.seat !== undefined && wanted.seat < seats.length ? wanted.seat : Math.max(0, firstWithCards);
  const cards = seats[seat]?.cards ?? [];
  const self = cards.includes(wanted.self) ? wanted.self : undefined;
  const cardName = (id: string): string => table?.names.get(id) ?? id;

  async function workOut(signal: AbortSignal): Promise<{ lines: string[]; steps?: string[] } | undefined> {
    if (!isShown || !edition || !table || text.trim() === "") return undefined;
    const { code, mistakes } = await compiler((api) => api.expression(text, self !== undefined));
    if (code === undefined) return { lines: mistakes };
    const given = "hand" in table.played ? table.played.hand : table.played.table;
    const found = await runner(signal)((api) => api.evaluate(code, given, { seat, self }));
    if ("error" in found) return { lines: [found.message] };
    return { lines: showValue(found.value, cardName, WIDTH), steps: showTrace(found.trace, cardName) };
  }
  const { result, failure, isStale } = useJob(workOut, REST_MS, [isShown, edition, table, text, seat, self]);

  if (!isShown) return null;
  return (
    <>
      <div class="row">
        <input
          class="grow code"
          aria-label="Expression"
          placeholder="An expression, as a rule would have it"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        {seats.length > 1 && (
          <label>
            <code>me</code> is{" "}
            <select value={seat} onChange={({ currentTarget }) => setWanted({ ...wanted, seat: +currentTarget.value })}>
              {seats.map(({ name }, i) => (
                <option value={i}>{name}</option>
              ))}
            </select>
          </label>
        )}
        {cards.length > 0 && (
          <label>
            <code>self</code> is{" "}
            <select value={self ?? ""} onChange={({ currentTarget }) => setWanted({ seat, self: currentTarget.value })}>
              <option value="">no card</option>
              {cards.map((id) => (
                <option value={id}>{cardName(id)}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      {text.trim() === "" && (
        <p class="muted">
          It is worked out on the cards in the score pad. Try{" "}
          {SAMPLES.map((sample) => (
            <button class="sample code" onClick={() => setText(sample)}>
              {sample}
            </button>
          ))}
        </p>
      )}
      <div class={isStale ? "answer stale" : "answer"} role="status">
        {!edition && text !== "" && <p class="muted">This waits for a game without mistakes.</p>}
        {failure && <p class="failure">{failure}</p>}
        {result &&
          !result.steps &&
          result.lines.map((line) => (
            <p class="failure">
              <Message text={line} />
            </p>
          ))}
        {result?.steps && <pre class="value">{result.lines.join("\n")}</pre>}
        {!!result?.steps?.length && <pre class="muted">{result.steps.join("\n")}</pre>}
      </div>
    </>
  );
}
