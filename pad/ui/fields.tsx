// The controls with which a player gives a number or makes a choice.
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { InputOptions } from "../../runtime/api.js";
import { fitting } from "../model/questions.js";
import type { Value } from "../model/sheet.js";
import { useSay } from "./context.js";
import { IconButton } from "./icon.js";

export type Option<T> = readonly [value: T, label: string];

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly Option<T>[];
  readonly value: T | undefined;
}

export function Segments<T>({ label, options, value, onChange }: ChoiceProps<T> & { onChange: (value: T) => void }) {
  const group = useId();
  return (
    <span class="segments" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label>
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

interface ValueProps {
  readonly label: string;
  readonly input: InputOptions;
  /** What is shown: the player's value, or the default. */
  readonly value: Value | undefined;
  readonly onChange: (value: Value | undefined) => void;
}

function Stepper({ label, input, value, onChange }: ValueProps): VNode {
  const say = useSay();
  const { min, max } = input;
  const number = typeof value === "number" ? value : undefined;
  // On the way to 12 in a range from 5, a player types 1. What is typed stays in view, and counts once it fits.
  const [typed, setTyped] = useState<string>();
  const read = (text: string): Value | undefined =>
    /^\s*-?\d+\s*$/.test(text) ? fitting(input, Number(text)) : undefined;
  const invalid = !!typed?.trim() && read(typed) === undefined;
  const step = (by: number): void => {
    setTyped(undefined);
    onChange(Math.min(max, Math.max(min, (number ?? 0) + (number === undefined && by < 0 ? 0 : by))));
  };
  return (
    <span class="stepper">
      {invalid && <small role="alert">{say("range", min, max)}</small>}
      <IconButton icon="minus" label={say("less", label)} disabled={number === min} onClick={() => step(-1)} />
      <input
        aria-label={label}
        aria-invalid={invalid}
        inputMode={min < 0 ? "text" : "numeric"}
        placeholder="?"
        value={typed ?? number ?? ""}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(undefined)}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          onChange(read(text));
        }}
      />
      <IconButton icon="plus" label={say("more", label)} disabled={number === max} onClick={() => step(1)} />
    </span>
  );
}

const MAX_SEGMENTS = 5;

export function ValueControl(props: ValueProps): VNode {
  const say = useSay();
  const { type, min, max } = props.input;
  if (type === "integer" && max - min >= MAX_SEGMENTS) return <Stepper {...props} />;
  const options: Option<Value>[] =
    type === "boolean"
      ? [false, true].map((flag) => [flag, say(flag ? "yes" : "no")])
      : Array.from({ length: max - min + 1 }, (_, i) => [min + i, String(min + i)]);
  return <Segments label={props.label} options={options} value={props.value} onChange={props.onChange} />;
}
