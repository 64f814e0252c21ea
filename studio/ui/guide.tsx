// What a first visitor needs to know.
import type { VNode } from "preact";
import { RECIPES } from "../model/recipes.js";

const PLACES = { card: "Rules to put on a card, after its id", game: "Rules to put at the top, beside boxes" };

export function Guide(): VNode {
  return (
    <div class="guide">
      <ol>
        <li>
          <b>Write the rules.</b> Change a card's points, and the score pad follows. Point at a word to see what it
          means, and press Ctrl-Space to see what fits.
        </li>
        <li>
          <b>Mend mistakes.</b> They are underlined, and listed under the file. Many have a button that mends them.
        </li>
        <li>
          <b>Score a hand</b> in the pad. If its total is right, keep it under Examples, which warn you if an edit
          changes it.
        </li>
        <li>
          <b>Save</b> your files. <b>Open</b> has your own files, your drafts, and finished games to learn from.
        </li>
      </ol>
      {Object.entries(PLACES).map(([place, heading]) => (
        <>
          <h2>{heading}</h2>
          <dl>
            {RECIPES.filter(({ on }) => on === place).map(({ does, json }) => (
              <>
                <dt>{does}</dt>
                <dd class="code">{json}</dd>
              </>
            ))}
          </dl>
        </>
      ))}
    </div>
  );
}
