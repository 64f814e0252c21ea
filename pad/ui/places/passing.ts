import { useState } from "preact/hooks";
import { cardsAt, type Sheet } from "../../model/sheet.js";
import { handPlace, usePad } from "../context.js";

/** State that lapses with the next change to the seat's cards, such as an undo, but not with what others enter. */
export function usePassing<Value>(): [Value | undefined, (value?: Value) => void] {
  const pad = usePad();
  const cardsIn = (sheet: Sheet): string => JSON.stringify(cardsAt(sheet, handPlace(pad)));
  const [state, setState] = useState<{ cards: string; value: Value }>();
  return [
    state && state.cards === cardsIn(pad.sheet) ? state.value : undefined,
    (value) =>
      setState(value === undefined ? undefined : { cards: cardsIn(pad.session.store.sheet ?? pad.sheet), value }),
  ];
}
