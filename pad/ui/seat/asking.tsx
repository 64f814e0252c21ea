// All that the cards of a board or a tableau still need, in one list.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { questionsIn, unansweredIn, type Asked } from "../../model/needs.js";
import { isAnswered } from "../../model/questions.js";
import type { SeatScore } from "../../model/scores.js";
import { halfMade } from "../../model/strays.js";
import { cardName, gameText, usePad } from "../context.js";
import { Dialog } from "../dialog.js";
import { fieldKey, heldName, questionLabel } from "../labels.js";
import { isAsked } from "./card-row.js";
import { Ask } from "./questions.js";

export const openQuestions = (score: SeatScore): Asked[] => [...unansweredIn(score), ...halfMade(score)];

const hostOf = ({ row }: Asked): number | undefined => row.card.on?.host;

export function Asking({ all }: { all: boolean }): VNode | null {
  const pad = usePad();
  const { say, score } = pad;
  const blank = questionsIn(score).filter(({ question }) => all && isAsked(pad, question) && !isAnswered(question));
  const open = [...openQuestions(score), ...blank];
  // An answered question stays, so that the next one does not move under the finger.
  const [keys] = useState(new Set<string>());
  // In the order in which the cards lie, so that the player goes once over the table.
  for (const asked of open.toSorted((a, b) => a.row.position - b.row.position)) keys.add(fieldKey(asked));
  const byKey = new Map(questionsIn(score).map((asked) => [fieldKey(asked), asked]));
  const listed = [...keys].flatMap((key) => byKey.get(key) ?? []);
  const close = (): void => pad.open(undefined);

  // A number may have more digits to come.
  const done =
    open.length === 0 && listed.every(({ question }) => "legal" in question || question.input.type !== "integer");
  useLayoutEffect(() => {
    if (done) close();
  }, [done]);
  if (done) return null;
  const footer = (
    <div class="actions">
      <button class="button primary" onClick={close}>
        {say("done")}
      </button>
    </div>
  );
  const names = new Set(listed.map(({ question }) => questionLabel(pad, question)));
  return (
    <Dialog title={say("needValue", [...names].join(", "))} onClose={close} footer={footer}>
      {[...new Set(listed.map(hostOf))].map((host) => (
        <section key={host}>
          {host !== undefined && <h3>{say("onHost", heldName(pad, host))}</h3>}
          <div class="panel asking">
            {listed
              .filter((asked) => hostOf(asked) === host)
              .map((asked) => {
                const { id, on } = asked.row.card;
                const title = (
                  <span>
                    <b>{cardName(pad, id)}</b>
                    {on && ` · ${gameText(pad, on.slot)}`}
                    {names.size > 1 && <small>{questionLabel(pad, asked.question)}</small>}
                  </span>
                );
                return <Ask key={fieldKey(asked)} {...asked} title={title} />;
              })}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
