// A card's choices, inputs and counts, under its name.
import type { VNode } from "preact";
import { replaceCard } from "../../model/edits.js";
import type { Asked } from "../../model/needs.js";
import { isAnswered, withPicks, type ChoiceQuestion, type Picked } from "../../model/questions.js";
import { put, type Card } from "../../model/sheet.js";
import { placeOf } from "../../model/strays.js";
import { cardName, classes, gameText, usePad, type Pad } from "../context.js";
import { Select, ValueControl, type Option } from "../fields.js";
import { fieldKey, heldName, questionLabel } from "../labels.js";

function optionsOf(pad: Pad, { kind, name, legal }: ChoiceQuestion): Option<Picked>[] {
  const copies = kind === "values" && name === "copy";
  const text = kind === "cards" ? heldName : copies ? cardName : gameText;
  const options = legal.map((pick): Option<Picked> => [pick, text(pad, pick as string)]);
  return copies || kind === "types" ? options.sort((a, b) => a[1].localeCompare(b[1], pad.locale)) : options;
}

interface PicksProps {
  readonly label: string;
  readonly question: ChoiceQuestion;
  readonly onChange: (answer: Picked[]) => void;
}

/** One list for each pick made, and one more while another is allowed. */
function Picks({ label, question, onChange }: PicksProps): VNode {
  const pad = usePad();
  const { answer, max } = question;
  const options = optionsOf(pad, question);
  return (
    <>
      {Array.from({ length: Math.max(1, Math.min(answer.length + 1, max, options.length)) }, (_, i) => (
        <Select
          label={max > 1 ? `${label} ${i + 1}` : label}
          options={options.filter(([option]) => option === answer[i] || !answer.includes(option))}
          value={answer[i]}
          blank={pad.say(i < answer.length || options.length === 0 ? "none" : "choose")}
          onChange={(value) => onChange(answer.toSpliced(i, 1, ...(value === undefined ? [] : [value])))}
        />
      ))}
    </>
  );
}

/** `title` stands in place of the question's own label. */
export function Ask({ row, question, title }: Asked & { title?: VNode }): VNode {
  const pad = usePad();
  const { card } = row;
  const name = questionLabel(pad, question);
  const label = `${cardName(pad, card.id)}: ${name}`;
  const change = (changed: Card, run?: string): void =>
    pad.edit((now) => replaceCard(now, placeOf(pad.seat, pad.round, row), row.index, changed), run);
  const missing = pad.score.problem && question.needed && !isAnswered(question);
  return (
    <div class={classes("field", missing && "missing")} data-field={fieldKey({ row, question })}>
      {title ?? <span>{name}</span>}
      {"legal" in question ? (
        <Picks label={label} question={question} onChange={(picks) => change(withPicks(card, question, picks))} />
      ) : (
        <ValueControl
          label={label}
          input={question.input}
          value={question.answer}
          onChange={(value, run) =>
            change({ ...card, [question.kind]: put(card[question.kind], question.name, value) }, run)
          }
        />
      )}
    </div>
  );
}
