// Whether the worked examples pass, and keeping the pad's table as one more.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../pad/ui/icon.js";
import type { Desk } from "../desk/desk.js";
import type { Draft } from "../model/draft.js";
import { withExample } from "../model/examples.js";
import type { PadTable } from "../preview/protocol.js";
import type { Outcome } from "../workers/runner.js";
import { runner } from "../workers/start.js";
import { useJob, type Job } from "./parts.js";
import type { Compiled } from "./use-edition.js";

interface Verdict {
  readonly name: string;
  readonly failures: readonly string[];
}

/** A text says why there are none. */
type Verdicts = Job<readonly Verdict[] | string>;

/** The pad comes first, and a compiler that is busy with these would keep it waiting. */
const REST_MS = 600;

export function useVerdicts({ compiler, edition, state }: Compiled, { files }: Draft): Verdicts {
  const { path, text = "" } = files.at(-1)!;
  async function judge(signal: AbortSignal): Promise<Verdict[] | string> {
    if (state !== "current") return "The examples run once the game has no mistakes.";
    const examples = await compiler((api) => api.examples(text));
    if (!examples) return `The examples run once ${path} has no mistakes.`;
    if (examples.length === 0) return "There are no examples yet. An example checks that a hand keeps its total.";
    const code = await compiler((api) => api.module());
    const failures = await runner(signal)((api) => api.judge(code, examples));
    return examples.map(({ name }, i) => ({ name: name ?? `Example ${i + 1}`, failures: failures[i] ?? [] }));
  }
  const waitOrJudge = (signal: AbortSignal) => (state === "compiling" ? new Promise<never>(() => {}) : judge(signal));
  return useJob(waitOrJudge, REST_MS, [edition, state, text]);
}

export function ExamplesBadge({ verdicts: { result, isStale } }: { verdicts: Verdicts }): VNode {
  const all = typeof result === "object" ? result : [];
  const failed = all.filter(({ failures }) => failures.length > 0).length;
  return (
    <>
      Examples{" "}
      {all.length > 0 && (
        <span class={`badge ${isStale ? "" : failed > 0 ? "bad" : "good"}`}>
          {all.length - failed} of {all.length} pass
        </span>
      )}
    </>
  );
}

function sentenceOf(outcome: Outcome): string {
  if ("error" in outcome) return `The example will expect this refusal: ${outcome.message}`;
  const totals = new Intl.ListFormat("en-GB").format((outcome.totals ?? [outcome.total]).map(String));
  return `The example will expect ${totals}. Check that against the rulebook.`;
}

interface ExamplesProps {
  readonly desk: Desk;
  readonly draft: Draft;
  readonly compiled: Compiled;
  readonly table: PadTable | undefined;
  readonly verdicts: Verdicts;
}

function Keeping({ desk, draft, compiled: { compiler, edition, state }, table }: ExamplesProps): VNode {
  const [name, setName] = useState("");
  const { path, text = "", readOnly } = draft.files.at(-1)!;
  const played = table && !table.isBlank && state === "current" && !readOnly ? table.played : undefined;
  async function outcomeOf(signal: AbortSignal): Promise<Outcome | undefined> {
    if (!played) return undefined;
    const code = await compiler((api) => api.module());
    return runner(signal)((api) => api.outcome(code, played));
  }
  const { result, failure, isStale } = useJob(outcomeOf, REST_MS / 2, [edition, JSON.stringify(played)]);
  const outcome = isStale ? undefined : result;

  function keep(event: Event): void {
    event.preventDefault();
    if (!outcome) return;
    const expected = "error" in outcome ? { error: outcome.error } : outcome;
    desk.attempt(() => {
      desk.edit(path, withExample(text, { name: name.trim(), ...played, ...expected }));
      setName("");
    });
  }
  function waitingFor(): string {
    if (readOnly) return `${path} lies outside the game's folder, so nothing can be added to it.`;
    if (state === "mistaken") return "Mend the mistakes, and you can keep the pad's hand here.";
    return table?.isBlank === false ? "\u00a0" : "Enter a hand in the score pad, and you can keep it here.";
  }
  return (
    <form onSubmit={keep}>
      <div class="row">
        <input
          class="grow"
          aria-label="Name of the example"
          placeholder="A name, such as: A crow blanks fruit"
          required
          pattern=".*\S.*"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button class="button" disabled={!outcome}>
          Keep as an example
        </button>
      </div>
      <p class="muted">{failure ?? (outcome ? sentenceOf(outcome) : waitingFor())}</p>
    </form>
  );
}

export function Examples(props: ExamplesProps): VNode {
  const { result = [], failure, isStale } = props.verdicts;
  const all = typeof result === "string" ? [] : result;
  return (
    <>
      <Keeping {...props} />
      {(failure ?? typeof result === "string") && <p class="muted">{failure ?? result}</p>}
      <ul class={isStale ? "verdicts stale" : "verdicts"}>
        {all
          .toSorted((a, b) => Math.sign(b.failures.length) - Math.sign(a.failures.length))
          .map(({ name, failures }) => (
            <li class={failures.length > 0 ? "failure" : "success"}>
              <Icon name={failures.length > 0 ? "close" : "check"} />
              <span>{name}</span>
              {failures.length > 0 ? <b>{failures.join("; ")}</b> : <i class="unseen">passes</i>}
            </li>
          ))}
      </ul>
    </>
  );
}
