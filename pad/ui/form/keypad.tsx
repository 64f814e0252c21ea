// The pad's own keyboard: a key for each value where there are few, and digits where there are many.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { givenValue } from "../../model/inputs.js";
import { valuesOf } from "../../model/questions.js";
import { ERASE, isRefused } from "../../model/typing.js";
import { classes, gameText, points, seatName, usePad, valueText } from "../context.js";
import { Icon, IconButton } from "../icon.js";
import type { Cursor } from "./cursor.js";
import "./keypad.css";

/** Three rows of seven. */
const MAX_KEYS = 21;

interface KeypadProps {
  readonly cursor: Cursor;
  /** What Next says on the last cell. */
  readonly last: string;
  /** Warnings, which wait while a number is half typed. */
  readonly children?: ComponentChildren;
}

export function Keypad({ cursor, last, children }: KeypadProps): VNode | null {
  const pad = usePad();
  const { say } = pad;
  const { at, typed } = cursor;
  // A selector that looked for the keypad from the root would restyle the whole page at every key.
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("keying", !!at);
    if (at) pad.wantPlaying();
    return () => document.documentElement.classList.remove("keying");
  }, [!at]);
  if (!at) return null;
  const { input } = at;
  const values = valuesOf(input, input.options ? Infinity : MAX_KEYS);
  const given = givenValue(pad.sheet, at, input);
  const refused = isRefused(input, typed);
  const range = input.type === "integer" && !input.options && say("range", points(input.min), points(input.max));
  const { length = 0 } = values ?? {};
  const rows = length < 4 ? 1 : length < 9 ? 2 : 3;
  const across = Math.min(Math.ceil(length / rows), input.type === "text" ? 3 : MAX_KEYS / 3);

  // They are only faint, so that no key moves when the scorer comes.
  const unfit = (values && pad.playing?.unfitValues(pad, input, values)) ?? [];
  const choices = values?.map((value) => (
    <button
      class={classes(unfit.includes(value) && "unfit")}
      aria-pressed={value === given}
      onClick={() => {
        cursor.give(at, value);
        cursor.next(false);
      }}
    >
      {valueText(pad, value)}
    </button>
  ));
  const digits = "123-4560789".split("").map((key) => (
    <button
      class={classes(key === "0" && "zero")}
      disabled={key === "-" && input.type === "integer" && input.min >= 0}
      onClick={() => cursor.type(at, key)}
    >
      {key.replace("-", "−")}
    </button>
  ));
  return (
    // The cell keeps the focus, so that a hardware keyboard can take over at any time.
    <div class="keyboard" role="group" aria-label={say("keypad")} onMouseDown={(event) => event.preventDefault()}>
      {refused && (
        <p class="refusal" role="alert">
          {range || say("choose")}
        </p>
      )}
      {typed === undefined && children}
      <div class="deck">
        <div class={classes("keys", input.type !== "integer" && "words")} style={{ "--across": values ? across : 4 }}>
          {choices ?? digits}
        </div>
        <div class="foot">
          <IconButton icon="down" label={say("close")} onClick={() => cursor.point(undefined)} />
          <p>
            <b>{seatName(pad, pad.sheet, at.owner)}</b> <span>{gameText(pad, input.name)}</span>
          </p>
          <IconButton
            icon="erase"
            label={say("erase")}
            onClick={() => (values ? cursor.give(at, undefined) : cursor.type(at, ERASE))}
          />
          <button class="button primary" aria-disabled={refused} onClick={() => refused || cursor.next(true)}>
            {cursor.isLast ? last : [say("next"), <Icon name="next" />]}
          </button>
        </div>
      </div>
    </div>
  );
}
