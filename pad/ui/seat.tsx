// One player's sheet: name, cards, zones and inputs.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { changeSeat, removeSeat, setCards, setInput } from "../model/edits.js";
import { needsOf, type InputNeed, type ZoneNeed } from "../model/needs.js";
import type { SeatScore } from "../model/scores.js";
import { HAND, type Place } from "../model/sheet.js";
import { Boxes } from "./boxes.js";
import { CardRow, Reasons } from "./card-row.js";
import { gameText, points, seatName, usePad, zoneName } from "./context.js";
import { ValueControl } from "./fields.js";
import { Icon, IconButton } from "./icon.js";
import { placeNames } from "./reasons.js";

interface SeatProps {
  readonly seat: number;
  readonly score: SeatScore;
  readonly onPick: (place: Place) => void;
}

const MAX_NAME = 40;

function Identity({ seat }: { seat: number }): VNode {
  const pad = usePad();
  const { say, sheet, edit } = pad;
  const name = seatName(pad, sheet, seat);
  const field = (key: "name" | "team", placeholder: string): VNode => (
    <label class={key}>
      <span>{say(key)}</span>
      <input
        value={sheet.seats[seat]?.[key]}
        placeholder={placeholder}
        maxLength={MAX_NAME}
        autocomplete="off"
        onInput={({ currentTarget: { value } }) =>
          edit((now) => changeSeat(now, seat, { [key]: value }), `${seat} ${key}`)
        }
      />
    </label>
  );
  const hasTeams = sheet.seats.length > 2 || sheet.seats.some(({ team }) => team);
  return (
    <div class="identity">
      {field("name", say("player", seat + 1))}
      {hasTeams && field("team", "—")}
      {sheet.seats.length > 1 && (
        <IconButton
          icon="bin"
          label={say("remove", name)}
          onClick={() => {
            edit((now) => removeSeat(now, seat));
            pad.tell(say("removed", name), true);
          }}
        />
      )}
    </div>
  );
}

function EmptyHand({ onPick }: { onPick: () => void }): VNode {
  const { say, game } = usePad();
  return (
    <div class="empty">
      <span class="fan" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      <h3>{say("emptyTitle")}</h3>
      <p>{say(game.game.cardOrderCounts ? "orderHint" : "emptyHint")}</p>
      <button class="button primary" onClick={onPick}>
        <Icon name="plus" />
        {say("addCards")}
      </button>
      <Boxes />
    </div>
  );
}

function Zone({ seat, score, need, onPick }: SeatProps & { need: ZoneNeed }): VNode {
  const pad = usePad();
  const { say, locked, edit } = pad;
  const { owner, zone, missing } = need;
  const place = { owner, round: 0, zone };
  const rows = score.rows.filter((row) => row.zone === zone && row.shared === (owner === "shared"));
  const name = zoneName(pad, zone);

  const section = useRef<HTMLElement>(null);
  const focusOn = useRef<[index: number, button: string] | undefined>(undefined);
  useLayoutEffect(() => {
    if (!focusOn.current) return;
    const [index, button] = focusOn.current;
    focusOn.current = undefined;
    const buttons = section.current?.querySelectorAll<HTMLElement>(`.card .tool.${button}`) ?? [];
    (buttons[Math.min(index, buttons.length - 1)] ?? section.current?.querySelector<HTMLElement>(".button"))?.focus();
  });

  return (
    <section ref={section} class={`zone${zone === HAND ? "" : " extra"}${missing ? " missing" : ""}`} aria-label={name}>
      <header>
        <h2>
          {name}
          {rows.length > 0 && <span class="count">{rows.length}</span>}
          {owner === "shared" && <small>{say("shared")}</small>}
        </h2>
        {!locked && missing && (
          <button
            class="button small"
            onClick={() => {
              edit((now) => setCards(now, place, []));
              focusOn.current = [0, "close"];
            }}
          >
            {say("itIsEmpty")}
          </button>
        )}
        {!locked && zone !== HAND && (
          <button class="button small" aria-label={`${say("add")}: ${name}`} onClick={() => onPick(place)}>
            <Icon name="plus" />
            {say("add")}
          </button>
        )}
      </header>
      {rows.length > 0 ? (
        <ol class="cards">
          {rows.map((row) => (
            <CardRow seat={seat} score={score} place={place} row={row} refocus={(...on) => (focusOn.current = on)} />
          ))}
        </ol>
      ) : (
        zone === HAND && !locked && <EmptyHand onPick={() => onPick(place)} />
      )}
    </section>
  );
}

function Input({ need: { owner, input, value, missing } }: { need: InputNeed }): VNode {
  const pad = usePad();
  const label = gameText(pad, input.name);
  return (
    <div class={missing ? "field missing" : "field"}>
      <span>
        {label}
        {owner === "shared" && <small>{pad.say("shared")}</small>}
      </span>
      <ValueControl
        label={label}
        input={input}
        value={value}
        onChange={(given) =>
          pad.edit((now) => setInput(now, { owner, round: 0 }, input.name, given), `${owner} ${input.name}`)
        }
      />
    </div>
  );
}

export function SeatSheet(props: SeatProps): VNode {
  const pad = usePad();
  const { game, deck, sheet, locked, say } = pad;
  const { seat, score } = props;
  const { zones, inputs } = needsOf(game, deck, sheet, seat, score);
  const rules = score.explanation?.rules.filter((rule) => rule.points !== 0) ?? [];
  return (
    <div class="seat">
      {!locked && <Identity seat={seat} />}
      {zones.map((need) => (
        <Zone key={`${need.owner} ${need.zone}`} {...props} need={need} />
      ))}
      {inputs.length > 0 && (
        <fieldset class="panel inputs" disabled={locked}>
          {inputs.map((need) => (
            <Input key={need.input.name} need={need} />
          ))}
        </fieldset>
      )}
      {rules.length > 0 && (
        <section class="zone">
          <header>
            <h2>{say("otherPoints")}</h2>
          </header>
          <ul class="cards">
            {rules.map(({ name, points: value, causes }) => (
              <li class="card rule">
                <div class="summary">
                  <span class="title">{gameText(pad, name)}</span>
                  <b class="points">{points(value)}</b>
                </div>
                {causes.length > 0 && <Reasons reasons={[{ text: placeNames(pad, seat, causes) }]} />}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
