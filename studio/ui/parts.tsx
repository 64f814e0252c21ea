// The small parts that several screens have.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../pad/ui/icon.js";
import { messageOf } from "../desk/desk.js";

/** The compiler's messages have code between backticks. */
export function Message({ text }: { text: string }): VNode {
  return <>{text.split(/`([^`]+)`/).map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part))}</>;
}

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const own = dialog.current;
    own?.showModal();
    return () => own?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={props.onClose}>
      <div class="heading">
        <h2 id="dialog-title">{props.title}</h2>
        <button class="tool" aria-label="Close" onClick={props.onClose}>
          <Icon name="close" />
        </button>
      </div>
      {props.children}
    </dialog>
  );
}

interface TabsProps<Key> {
  readonly label: string;
  readonly tabs: readonly (readonly [Key, ComponentChildren])[];
  readonly current: Key | undefined;
  readonly onChoose: (key: Key) => void;
}

export function Tabs<Key>({ label, tabs, current, onChoose }: TabsProps<Key>): VNode {
  return (
    <div class="tabs" role="group" aria-label={label}>
      {tabs.map(([key, content]) => (
        <button aria-pressed={key === current} onClick={() => onChoose(key)}>
          {content}
        </button>
      ))}
    </div>
  );
}

/** The same list for as long as its items are the same. */
export function useSame<Item>(items: readonly Item[]): readonly Item[] {
  const last = useRef(items);
  if (items.length !== last.current.length || items.some((item, i) => item !== last.current[i])) last.current = items;
  return last.current;
}

export interface Job<Result> {
  readonly result?: Result | undefined;
  readonly failure?: string;
  /** What it holds is for earlier inputs. */
  readonly isStale: boolean;
}

/** Runs once the inputs have rested. The signal ends the job's workers, when it is done or the inputs change. */
export function useJob<Result>(
  job: (signal: AbortSignal) => Promise<Result>,
  restMs: number,
  inputs: readonly unknown[],
): Job<Result> {
  const [done, setDone] = useState<Omit<Job<Result>, "isStale"> & { inputs?: readonly unknown[] }>({});
  useLayoutEffect(() => {
    const ending = new AbortController();
    function end(found: Omit<Job<Result>, "isStale">): void {
      if (!ending.signal.aborted) setDone({ ...found, inputs });
      ending.abort();
    }
    const run = (): void =>
      void job(ending.signal).then(
        (result) => end({ result }),
        (error: unknown) => end({ failure: messageOf(error) }),
      );
    const timer = setTimeout(run, restMs);
    return () => [clearTimeout(timer), ending.abort()];
  }, inputs);
  return { ...done, isStale: !done.inputs?.every((input, i) => input === inputs[i]) };
}
