// The brushes of a board whose few kinds of card repeat. Other boards are filled from the dialog of cards.
import type { VNode } from "preact";
import type { CardInfo } from "../../../runtime/display.js";
import { standsAlone } from "../../model/game.js";
import { cardsAt, HAND } from "../../model/sheet.js";
import { cardName, classes, handPlace, usePad, type Pad } from "../context.js";
import { Icon } from "../icon.js";
import { isSingle } from "../picker/tile.js";
import { lookOf } from "./look.js";

const MAX_BRUSHES = 40;
/** A brush is one of these, or `CARD` followed by an id. */
export const [LOOK, ERASE, CARD] = ["look", "erase", "card "];

function brushCards({ deck }: Pad): CardInfo[] {
  const cards = [...deck.cards.values()].filter(({ zones }) => zones.includes(HAND));
  return cards.length <= MAX_BRUSHES && cards.filter(isSingle).length < cards.length / 2 ? cards : [];
}

/** Undefined where there is no palette. Until a brush is chosen, a tap on a board that has cards changes none. */
export function brushOf(pad: Pad, wanted: string | undefined): string | undefined {
  const brushes = pad.game.game.grid && pad.may(pad.seat) ? brushCards(pad).map(({ id }) => CARD + id) : [];
  const first = cardsAt(pad.sheet, handPlace(pad)).length > 0 ? LOOK : brushes[0];
  return brushes[0] && ([...brushes, LOOK, ERASE].find((brush) => brush === wanted) ?? first);
}

export function Palette({ brush, onChange }: { brush: string; onChange: (brush: string) => void }): VNode {
  const pad = usePad();
  const { say } = pad;
  const radio = (value: string, name: string): VNode => (
    <input
      type="radio"
      name="brush"
      aria-label={name}
      title={name}
      checked={value === brush}
      onChange={() => {
        onChange(value);
        document.querySelector(".frame")?.scrollIntoView({ block: "nearest" });
      }}
    />
  );
  const tools = { [LOOK]: say("lookTool"), [ERASE]: say("eraseTool") };
  return (
    <div class={`palette ${pad.game.game.grid?.shape}`} role="radiogroup" aria-label={say("brush")}>
      {brushCards(pad).map((info) => {
        const { style, label } = lookOf(pad, info);
        return (
          <label>
            {radio(CARD + info.id, cardName(pad, info.id))}
            <span class={classes(standsAlone(pad.game, info) ? "ground" : "token")} style={style} aria-hidden="true">
              {label}
            </span>
          </label>
        );
      })}
      <div class="tools">
        <span aria-hidden="true">{tools[brush] ?? cardName(pad, brush.slice(CARD.length))}</span>
        {Object.entries(tools).map(([tool, name]) => (
          <label>
            {radio(tool, name)}
            <Icon name={tool === LOOK ? "pointer" : "eraser"} />
          </label>
        ))}
      </div>
    </div>
  );
}
