import type { VNode } from "preact";
import { changeTable } from "../model/edits.js";
import { gameText, usePad } from "./context.js";
import { Icon } from "./icon.js";

export function Boxes(): VNode | null {
  const pad = usePad();
  const { game, deck, say } = pad;
  if (game.game.boxes.length < 2) return null;
  return (
    <fieldset class="boxes" disabled={!pad.may("shared")}>
      <legend>{say("boxes")}</legend>
      {game.game.boxes.map((box) => {
        const chosen = deck.boxes.includes(box);
        const others = deck.boxes.filter((other) => other !== box);
        return (
          <label>
            <input
              type="checkbox"
              checked={chosen}
              disabled={others.length === 0}
              onChange={() => pad.edit((now) => changeTable(now, { boxes: chosen ? others : [...others, box] }))}
            />
            <Icon name={chosen ? "check" : "plus"} />
            {gameText(pad, box)}
          </label>
        );
      })}
    </fieldset>
  );
}
