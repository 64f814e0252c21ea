// A card's choices, inputs and counts, under its name.
import type { VNode } from "preact";
import type { Row } from "../model/hand.js";
import { isUnanswered, type Question } from "../model/questions.js";
import { put, type Card } from "../model/sheet.js";
import { cardName, gameText, usePad, type Pad } from "./context.js";
import { Select, ValueControl, type Option } from "./fields.js";

const BUILT_IN = ["copy", "convert", "clear", "protect"] as const;

interface QuestionProps {
  readonly question: Question;
  readonly row: Row;
  /** The seat's hand, to which choices of cards refer. */
  readonly hand: readonly Card[];
  readonly onChange: (card: Card, field?: string) => void;
}

export function questionLabel(pad: Pad, { kind, name }: Question): string {
  if (kind === "types") return pad.say("convertTo");
  const builtIn = kind === "counts" ? undefined : BUILT_IN.find((key) => key === name);
  return builtIn ? pad.say(builtIn) : gameText(pad, name);
}

/** Twins are told apart by their order in the hand. */
function heldName(pad: Pad, hand: readonly Card[], index: number): string {
  const id = hand[index]?.id ?? "";
  const twins = [...hand.keys()].filter((i) => hand[i]?.id === id);
  return cardName(pad, id) + (twins.length > 1 ? ` (${twins.indexOf(index) + 1})` : "");
}

function sorted<T>({ locale }: Pad, options: Option<T>[]): Option<T>[] {
  return options.sort((a, b) => a[1].localeCompare(b[1], locale));
}

interface PicksProps<T> {
  readonly label: string;
  readonly options: readonly Option<T>[];
  readonly answer: readonly T[];
  readonly max: number;
  readonly onChange: (answer: T[]) => void;
}

/** One list for each pick made, and one more while another is allowed. */
function Picks<T>({ label, options, answer, max, onChange }: PicksProps<T>): VNode {
  const { say } = usePad();
  const lists = Math.max(1, Math.min(answer.length + 1, max, options.length));
  return (
    <>
      {Array.from({ length: lists }, (_, i) => (
        <Select
          label={max > 1 ? `${label} ${i + 1}` : label}
          options={options.filter(([option]) => option === answer[i] || !answer.includes(option))}
          value={answer[i]}
          blank={say(i < answer.length || options.length === 0 ? "none" : "choose")}
          onChange={(value) => onChange(answer.toSpliced(i, 1, ...(value === undefined ? [] : [value])))}
        />
      ))}
    </>
  );
}

function Control({ question, row: { card }, hand, onChange, label }: QuestionProps & { label: string }): VNode {
  const pad = usePad();
  const { name } = question;
  switch (question.kind) {
    case "cards": {
      const options = question.legal.map((index): Option<number> => [index, heldName(pad, hand, index)]);
      const change = (picked: number[]): void => onChange({ ...card, picks: put(card.picks, name, picked) });
      return <Picks {...question} label={label} options={options} onChange={change} />;
    }
    case "types": {
      const options = question.legal.map((type): Option<string> => [type, gameText(pad, type)]);
      const change = (types: string[]): void => onChange({ ...card, types });
      return <Picks {...question} label={label} options={sorted(pad, options)} onChange={change} />;
    }
    case "value": {
      const text = name === "copy" ? cardName : gameText;
      const options = question.legal.map((value): Option<string | number> => [value, text(pad, String(value))]);
      return (
        <Picks
          label={label}
          options={name === "copy" ? sorted(pad, options) : options}
          answer={question.answer === undefined ? [] : [question.answer]}
          max={1}
          onChange={([value]) => onChange({ ...card, choices: put(card.choices, name, value) })}
        />
      );
    }
    default: {
      const { kind, input, answer } = question;
      return (
        <ValueControl
          label={label}
          input={input}
          value={answer ?? input.default}
          onChange={(value) => onChange({ ...card, [kind]: put(card[kind], name, value) }, name)}
        />
      );
    }
  }
}

/** `asking` says that the total waits for something, so that a question without an answer should stand out. */
export function Ask(props: QuestionProps & { asking: boolean }): VNode {
  const pad = usePad();
  const label = questionLabel(pad, props.question);
  return (
    <div class={props.asking && isUnanswered(props.question) ? "field missing" : "field"}>
      <span>{label}</span>
      <Control {...props} label={`${cardName(pad, props.row.card.id)}: ${label}`} />
    </div>
  );
}
