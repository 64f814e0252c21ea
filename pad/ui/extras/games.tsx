// Finding a game: by its title in any language, among the recent ones, or in the whole list.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameParts } from "../../model/game.js";
import { fold, search, type Searchable } from "../../model/search.js";
import { isBlank, isOver, type Sheet } from "../../model/sheet.js";
import type { Session } from "../../storage/session.js";
import { gameLanguage } from "../../text/index.js";
import { dateOf, type Look } from "../context.js";
import { Icon } from "../icon.js";

const RECENT = 4;

interface Entry extends Searchable {
  readonly parts: GameParts;
  /** Its sheet that was changed last. */
  readonly last: Sheet | undefined;
}

export function titleIn({ wanted }: Look, { titles, languages, id }: GameParts): string {
  return titles[languages.indexOf(gameLanguage(wanted, languages))] ?? id.title;
}

/** In the order of the alphabet. */
function entriesOf({ shelf, store, homeOf }: Session, look: Look): Entry[] {
  const lasts = new Map(
    store
      .sheets()
      .reverse()
      .map(({ sheet }) => [homeOf(sheet), sheet]),
  );
  return [...shelf]
    .map(([name, parts]) => {
      const title = titleIn(look, parts);
      return { parts, title, name: fold(title), rest: fold([name, ...parts.titles].join(" ")), last: lasts.get(name) };
    })
    .sort((a, b) => a.title.localeCompare(b.title, look.locale, { numeric: true }));
}

function summaryOf(look: Look, sheet: Sheet): string {
  const when = isOver(sheet) || isBlank(sheet) ? dateOf(look, sheet.changed) : look.say("unfinished");
  const names = sheet.seats.map(({ name }) => name.trim()).filter(Boolean);
  return names.length > 0 ? `${when} · ${names.join(", ")}` : when;
}

export interface GameListProps {
  readonly session: Session;
  readonly look: Look;
  readonly current?: string;
  readonly onChoose: (name: string) => void;
}

export function GameList({ session, look, current, onChoose }: GameListProps): VNode {
  const { say } = look;
  const [typed, setTyped] = useState("");
  // It is marked while it loads.
  const [chosen, setChosen] = useState(current);
  const entries = entriesOf(session, look);
  const recent = entries
    .filter(({ last }) => last)
    .sort((a, b) => (b.last?.changed ?? 0) - (a.last?.changed ?? 0))
    .slice(0, RECENT);
  const found = typed.trim() ? search(entries, typed) : undefined;
  function choose({ parts: { id } }: Entry): void {
    setChosen(id.name);
    onChoose(id.name);
  }

  function item(entry: Entry): VNode {
    const { title, last } = entry;
    const { id, stripes } = entry.parts;
    return (
      <li key={id.name}>
        <span class="fan" aria-hidden="true">
          {[0, 1, 2].map((i) => (
            <i style={{ background: stripes[i] ?? "" }} />
          ))}
        </span>
        <button aria-current={id.name === chosen} onClick={() => choose(entry)}>
          {title} {entries.some((other) => other !== entry && other.title === title) && <small>{id.name}</small>}
        </button>
        {last && recent.includes(entry) && <small>{summaryOf(look, last)}</small>}
      </li>
    );
  }
  const list = (games: readonly Entry[], heading: string): VNode | false =>
    games.length > 0 && (
      <>
        {heading && <h2>{heading}</h2>}
        <ul>{games.map(item)}</ul>
      </>
    );

  return (
    <div class="games">
      <label class="search">
        <Icon name="search" />
        <input
          type="search"
          aria-label={say("searchGames")}
          placeholder={say("searchGames")}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterKeyHint="go"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing || !found?.[0]) return;
            // The key must not go on to press whatever has the focus next.
            event.preventDefault();
            choose(found[0]);
          }}
        />
      </label>
      <p class={found?.length === 0 ? "hint" : "unseen"} role="status">
        {found && (found[0]?.title ?? say("noGame", typed.trim()))}
      </p>
      {found ? list(found, "") : list(recent, say("recentGames"))}
      {!found &&
        list(
          entries.filter((entry) => !recent.includes(entry)),
          recent.length > 0 ? say("moreGames") : "",
        )}
    </div>
  );
}
