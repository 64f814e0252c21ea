// The controls with which a player gives a number or makes a choice.
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { InputOptions } from "../../runtime/api.js";
import { isBeyond } from "../model/bounds.js";
import { readInteger } from "../model/numerals.js";
import { valuesOf } from "../model/questions.js";
import { newId, type Value } from "../model/sheet.js";
import { usePad, useSay, valueText } from "./context.js";
import { IconButton } from "./icon.js";

export type Option<T> = readonly [value: T, label: string];

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly Option<T>[];
  readonly value: T | undefined;
  /** What counts while there is no value. */
  readonly assumed?: T | undefined;
}

export function Segments<T>({
  label,
  options,
  value,
  assumed,
  onChange,
}: ChoiceProps<T> & { onChange: (value: T) => void }) {
  const group = useId();
  return (
    <span class="segments" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label class={value === undefined && option === assumed ? "assumed" : undefined}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </span>
  );
}

/** `blank` names the option of choosing nothing. */
export function Select<T>(props: ChoiceProps<T> & { blank: string; onChange: (value: T | undefined) => void }): VNode {
  const { label, options, value, blank, onChange } = props;
  const chosen = options.findIndex(([option]) => option === value);
  return (
    <select
      class={chosen < 0 ? "unset" : undefined}
      aria-label={label}
      value={chosen}
      onChange={(event) => onChange(options[Number(event.currentTarget.value)]?.[0])}
    >
      <option value={-1}>{blank}</option>
      {options.map(([, text], i) => (
        <option value={i}>{text}</option>
      ))}
    </select>
  );
}

interface ValueProps<Input = InputOptions> {
  readonly label: string;
  readonly input: Input;
  /** The player's value. The default is only hinted at, so that it can be told from one and can be entered too. */
  readonly value: Value | undefined;
  /** The keys typed in one visit to the field have the same `run`. */
  readonly onChange: (value: Value | undefined, run?: string) => void;
}

function Stepper({ label, input, value, onChange }: ValueProps<InputOptions & { min: number; max: number }>): VNode {
  const say = useSay();
  const { min, max } = input;
  const number = typeof value === "number" ? value : undefined;
  const assumed = typeof input.default === "number" ? input.default : undefined;
  // On the way to 12 in a range from 5, a player types 1. What is typed stays in view, and counts once it fits.
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState(false);
  const visit = useRef({ run: "", before: value });

  function type(text: string): void {
    const read = readInteger(text);
    const bad = read === undefined ? text.trim() !== "" : isBeyond(input, read);
    if (typed === undefined) visit.current = { run: newId(), before: value };
    setTyped(text);
    setRefused(bad);
    // 1400 must not leave 140 behind, nor wipe out what was there.
    onChange(bad ? visit.current.before : read, visit.current.run);
  }
  function negate(): void {
    const opposite = 0 - (number ?? assumed ?? 0);
    setTyped(undefined);
    setRefused(isBeyond(input, opposite));
    if (!isBeyond(input, opposite)) onChange(opposite);
  }
  function step(by: number): void {
    setTyped(undefined);
    setRefused(false);
    onChange(Math.min(max, Math.max(min, (number ?? assumed ?? 0) + (number === undefined && by < 0 ? 0 : by))));
  }
  return (
    <span class="stepper">
      {refused && <small role="alert">{say("range", min, max)}</small>}
      {/* A phone's numeric keyboard may have no minus. Pressed before the digits, this would seem to have been taken. */}
      {min < 0 && (
        <IconButton icon="sign" label={say("sign", label)} disabled={!(number ?? assumed)} onClick={negate} />
      )}
      <IconButton icon="minus" label={say("less", label)} disabled={number === min} onClick={() => step(-1)} />
      <input
        aria-label={label}
        aria-invalid={refused && typed !== undefined}
        inputMode="numeric"
        placeholder={String(assumed ?? "?")}
        value={typed ?? number ?? ""}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(undefined)}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <IconButton icon="plus" label={say("more", label)} disabled={number === max} onClick={() => step(1)} />
    </span>
  );
}

const MAX_SEGMENTS = 6;

function Listed({ label, input, value, onChange }: ValueProps): VNode {
  const pad = usePad();
  const options = (valuesOf(input, Infinity) ?? []).map((option): Option<Value> => [option, valueText(pad, option)]);
  const props = { label, options, value, onChange: (chosen: Value | undefined) => onChange(chosen) };
  if (options.length <= 2 * MAX_SEGMENTS) return <Segments {...props} assumed={input.default} />;
  return (
    <Select {...props} blank={input.default === undefined ? pad.say("choose") : `(${valueText(pad, input.default)})`} />
  );
}

export function ValueControl({ input, ...props }: ValueProps): VNode {
  const typed =
    input.type === "integer" && !input.options && (!valuesOf(input, MAX_SEGMENTS) || isBeyond(input, props.value));
  return typed ? <Stepper {...props} input={input} /> : <Listed {...props} input={input} />;
}
