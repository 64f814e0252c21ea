// The tools of a board, and its brushes if its few kinds of card repeat. Other boards are filled from the dialog of cards.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { InputOptions } from "../../../runtime/api.js";
import type { CardInfo } from "../../../runtime/display.js";
import { nextInputs } from "../../model/batches.js";
import { standsAlone } from "../../model/game.js";
import { turnInput, type Grid } from "../../model/grid.js";
import { own, put, type Named, type Value } from "../../model/sheet.js";
import { cardName, classes, gameText, usePad, type Pad } from "../context.js";
import { ValueControl } from "../fields.js";
import { Icon } from "../icon.js";
import { takesCellColor } from "./cell.js";
import { bandsOf, filled, Marks, type Band, type Style } from "./look.js";
import { pure } from "./pure.js";

/** With more, the tools lose their labels and go in among the brushes. */
const FEW_BRUSHES = 1;
const TOOLS = { look: "pointer", move: "move", erase: "eraser" } as const;

/** A tool's name, or the card of a brush. */
export type Tool = keyof typeof TOOLS | CardInfo;

/** The inputs that every card has. They are set once for a run of cards. */
export function carriedInputs({ game, deck }: Pad): InputOptions[] {
  const [any] = deck.cards.values();
  return deck.commonInputs.filter(({ name }) => name !== (any && turnInput(game.game.grid as Grid, any)));
}

/** The values for the next card: those of the last one, until the player gives others. */
export function useCarried(): [Named<Value>, VNode[]] {
  const pad = usePad();
  const inputs = carriedInputs(pad);
  const last = useMemo(() => {
    const values = inputs.length > 0 ? Object.entries(nextInputs(pad, pad.seat)) : [];
    return Object.fromEntries(values.filter(([name]) => inputs.some((input) => input.name === name)));
  }, [pad.sheet, pad.deck]);
  const after = JSON.stringify(last);
  const [given, setGiven] = useState<{ after: string; values: Named<Value> }>();
  if (given && given.after !== after) setGiven(undefined);
  const values = given?.after === after ? given.values : last;
  const fields = inputs.map((input) => (
    <div class="field">
      <span>{gameText(pad, input.name)}</span>
      <ValueControl
        label={gameText(pad, input.name)}
        input={input}
        value={own(values, input.name)}
        onChange={(value) => setGiven({ after, values: put(values, input.name, value) })}
      />
    </div>
  ));
  return [values, fields];
}

const Swatch = pure(
  ({ round, bands }: { round: boolean; bands: readonly (Pick<Band, "marks"> & { style: Style })[] }) => (
    <span class={classes("swatch", round && "round")} aria-hidden="true">
      {bands.map(({ style, marks }) => (
        <span style={style}>
          <Marks marks={marks} />
        </span>
      ))}
    </span>
  ),
);

function swatchOf(pad: Pad, info: CardInfo): VNode {
  const round = !standsAlone(pad.game, info);
  const colors = !round && takesCellColor(pad) ? pad.game.game.grid?.colors?.[0] : undefined;
  if (!colors)
    return (
      <Swatch round={round} bands={bandsOf(pad, info).map(({ color, marks }) => ({ marks, style: filled(color) }))} />
    );
  const stops = colors.map((color, i) => `${color} 0 ${(100 * (i + 1)) / colors.length}%`);
  return <Swatch round={false} bands={[{ marks: [], style: { background: `conic-gradient(${stops.join()})` } }]} />;
}

interface PaletteProps {
  readonly brushes: readonly CardInfo[];
  readonly tool: Tool;
  readonly onChange: (tool: Tool) => void;
}

export function Palette({ brushes, tool, onChange }: PaletteProps): VNode {
  const pad = usePad();
  const few = brushes.length <= FEW_BRUSHES;
  const option = (value: Tool, name: string, picture: VNode): VNode => (
    <label class={typeof value === "string" ? "plain" : undefined}>
      <input
        type="radio"
        name="brush"
        aria-label={name}
        title={name}
        checked={value === tool}
        onChange={() => onChange(value)}
      />
      {picture}
      {few && <span aria-hidden="true">{name}</span>}
    </label>
  );
  return (
    <div class={classes("palette", few && "few")} role="radiogroup" aria-label={pad.say("brush")}>
      {brushes.map((info) => option(info, cardName(pad, info.id), swatchOf(pad, info)))}
      {(["look", "move", "erase"] as const).map((name) =>
        option(name, pad.say(`${name}Tool`), <Icon name={TOOLS[name]} />),
      )}
    </div>
  );
}
