// One host of a tableau, with its slots round it.
import type { Row } from "../../model/rows.js";
import { inSlot, type Stack } from "../../model/stacks.js";
import { cardName, classes, gameText, type Pad } from "../context.js";
import { styleOf } from "../face.js";
import { Icon } from "../icon.js";
import { isCulprit } from "../seat/lit.js";
import { pointsText } from "../seat/figures.js";
import { lacksAnswer } from "./cell.js";
import type { Style } from "./look.js";
import { pure } from "./pure.js";
import { slotName } from "./requests.js";

/** Slots with these names lie on that side of their host. Others go underneath. */
const SIDES = ["top", "left", "right", "bottom"];

/** A slot of a host, or without one the host itself. */
export type Slot = string | undefined;

export interface SpotState {
  readonly open: boolean;
  readonly lit: boolean;
  readonly disabled: boolean;
  /** While a card is being moved: whether it is that one, or can go here. */
  readonly moving: "lifted" | "target" | undefined;
}

interface SpotFace {
  readonly slot: Slot;
  readonly kind: string;
  readonly text: string;
  readonly disabled: boolean;
  /** These are for a spot with cards, and the next two for one without. */
  readonly filled?: { readonly style: Style; readonly points: string; readonly open: boolean };
  readonly label?: string;
  readonly invites?: boolean;
}

export const rowsAt = (stack: Stack, slot: Slot): readonly Row[] =>
  slot === undefined ? stack.slice(0, 1) : inSlot(stack, slot);

function spotOf(pad: Pad, stack: Stack, slot: Slot, { open, lit, disabled, moving }: SpotState): SpotFace {
  const rows = rowsAt(stack, slot);
  const side = slot === undefined ? "centre" : SIDES.includes(slot) && `to-${slot}`;
  const short = pad.game.game.slots.some(({ name, min }) => name === slot && rows.length < min);
  const common = ["spot", side, moving, (short || rows.some(lacksAnswer)) && "lacking"];
  const [first] = rows;
  if (!first) {
    const name = slotName(pad, stack[0] as Row, slot ?? "");
    const label = moving ? name : `${pad.say("add")}: ${name}`;
    const text = side ? "" : gameText(pad, slot ?? "");
    return { slot, kind: classes(...common, "vacant"), text, disabled, label, invites: !disabled && !moving };
  }
  const ids = rows.map(({ card }) => card.id);
  const names = [...new Set(ids)].map((id) => {
    const count = ids.filter((other) => other === id).length;
    return cardName(pad, id) + (count > 1 ? ` ×${count}` : "");
  });
  const points = pad.score.explanation ? pointsText(pad, rows) : "";
  return {
    slot,
    kind: classes(...common, lit && "lit", rows.some((row) => isCulprit(pad, row)) && "culprit"),
    text: names.join(", "),
    disabled,
    filled: { style: styleOf(pad, first.card.id, "selectedCards"), points, open },
  };
}

export function spotsOf(pad: Pad, stack: Stack, stateOf: (slot: Slot) => SpotState): SpotFace[] {
  const slots = stack[0]?.info?.slots ?? [];
  const sided = (...sides: string[]): string[] => sides.filter((side) => slots.includes(side));
  const others = slots.filter((slot) => !SIDES.includes(slot));
  return [...sided("top", "left"), undefined, ...sided("right", "bottom"), ...others].map((slot) =>
    spotOf(pad, stack, slot, stateOf(slot)),
  );
}

/** The tableau takes their clicks, so that a host that has not changed need not be drawn again. */
export const Spots = pure(({ spots }: { spots: readonly SpotFace[] }) => (
  <div class="spots">
    {spots.map(({ slot, kind, text, disabled, filled, label, invites }) => (
      <button
        class={kind}
        style={filled?.style}
        data-slot={slot}
        disabled={disabled}
        aria-label={label}
        aria-expanded={filled?.open}
      >
        {invites && <Icon name="plus" />}
        {filled ? <span>{text}</span> : text} {filled?.points && <b>{filled.points}</b>}
      </button>
    ))}
  </div>
));
