// Hosts, each drawn with its slots round it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Stack } from "../../model/grid.js";
import { isAnswered } from "../../model/questions.js";
import type { Row } from "../../model/rows.js";
import { explained } from "../../model/scores.js";
import { cardName, classes, gameText, points, usePad } from "../context.js";
import { styleOf } from "../face.js";
import { Icon } from "../icon.js";
import { CardRows } from "../seat/card-row.js";
import { causesOf, slotName, slotRequest, stacksOf } from "./stack.js";

/** Slots with these names lie on that side of their host. Others go underneath. */
const SIDES = ["top", "left", "right", "bottom"];

interface Chosen {
  readonly host: number;
  /** Absent for the host itself. */
  readonly slot?: string | undefined;
}

interface HostProps {
  readonly stack: Stack;
  readonly chosen: Chosen | undefined;
  readonly lit: readonly number[];
  readonly onChoose: (chosen: Chosen | undefined) => void;
}

function rowsAt([host, ...attached]: Stack, slot: string | undefined): readonly Row[] {
  return slot === undefined ? (host ? [host] : []) : attached.filter(({ card }) => card.on?.slot === slot);
}

function Host({ stack, chosen, lit, onChoose }: HostProps): VNode {
  const pad = usePad();
  const { say, score } = pad;
  const host = stack[0] as Row;
  const may = pad.may(pad.seat);
  const open = chosen?.host === host.index ? chosen : undefined;
  const slots = host.info?.slots ?? [];

  function spot(slot: string | undefined): VNode {
    const rows = rowsAt(stack, slot);
    const side = slot === undefined ? "centre" : SIDES.includes(slot) && `to-${slot}`;
    const [first] = rows;
    if (!first) {
      const name = slot ?? "";
      const lacking = pad.game.game.slots.some((other) => other.name === name && other.min > 0);
      return (
        <button
          class={classes("spot vacant", side, lacking && "lacking")}
          aria-label={`${say("add")}: ${slotName(pad, host, name)}`}
          data-slot={name}
          disabled={!may}
          onClick={() => pad.open(slotRequest(pad, stack, name))}
        >
          {may && <Icon name="plus" />}
          {!side && gameText(pad, name)}
        </button>
      );
    }
    const ids = rows.map(({ card }) => card.id);
    const names = [...new Set(ids)].map((id) => [id, ids.filter((other) => other === id).length] as const);
    const lacking = rows.some(({ questions }) =>
      questions.some((question) => question.needed && !isAnswered(question)),
    );
    const pressed = !!open && open.slot === slot;
    return (
      <button
        class={classes(
          "spot",
          side,
          lacking && "lacking",
          rows.some(({ position }) => lit.includes(position)) && "lit",
        )}
        style={styleOf(pad, first.card.id, "selectedCards")}
        data-slot={slot}
        aria-expanded={pressed}
        onClick={() => onChoose(pressed ? undefined : { host: host.index, slot })}
      >
        <span>{names.map(([id, count]) => cardName(pad, id) + (count > 1 ? ` ×${count}` : "")).join(", ")}</span>{" "}
        {score.explanation && <b>{points(rows.reduce((sum, row) => sum + (explained(score, row)?.total ?? 0), 0))}</b>}
      </button>
    );
  }

  const another = may && open?.slot !== undefined && slotRequest(pad, stack, open.slot);
  const sided = (...sides: string[]): string[] => sides.filter((side) => slots.includes(side));
  const order = [
    ...sided("top", "left"),
    undefined,
    ...sided("right", "bottom"),
    ...slots.filter((slot) => !SIDES.includes(slot)),
  ];
  return (
    <li class="host">
      <div class="spots">{order.map(spot)}</div>
      {open && <CardRows rows={rowsAt(stack, open.slot)} />}
      {another && (
        <button class="button small" onClick={() => pad.open(another)}>
          <Icon name="plus" />
          {say("addAnother")}
        </button>
      )}
    </li>
  );
}

export function Tableau(): VNode {
  const pad = usePad();
  const [wanted, setChosen] = useState<Chosen & { hosts: number }>();
  const stacks = stacksOf(pad);
  const hosts = stacks.filter(([row]) => row?.info?.slots.length);
  // Once a host is removed, its index is another's.
  const stack = hosts.length === wanted?.hosts ? hosts.find(([row]) => row?.index === wanted.host) : undefined;
  const rows = stack ? rowsAt(stack, wanted?.slot) : [];
  const lit = causesOf(pad, rows);
  return (
    <>
      <ol class="hosts">
        {hosts.map((each) => (
          <Host
            stack={each}
            chosen={rows.length > 0 ? wanted : undefined}
            lit={lit}
            onChoose={(chosen) => setChosen(chosen && { ...chosen, hosts: hosts.length })}
          />
        ))}
      </ol>
      <CardRows rows={stacks.filter((other) => !hosts.includes(other)).flat()} />
    </>
  );
}
