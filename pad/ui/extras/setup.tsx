// Choosing the game, its boxes, the language and the theme.
import type { VNode } from "preact";
import type { GameParts, Shelf } from "../../model/game.js";
import { gameLanguage, LANGUAGES } from "../../text/index.js";
import { Boxes } from "../boxes.js";
import { usePad, type Look, type SetupProps } from "../context.js";
import { Dialog } from "../dialog.js";
import { Segments, Select, type Option } from "../fields.js";

interface GameListProps {
  readonly shelf: Shelf;
  readonly look: Look;
  readonly current?: string;
  readonly onChoose: (name: string) => void;
}

export function GameList({ shelf, look, current, onChoose }: GameListProps): VNode {
  const titleOf = ({ titles, languages }: GameParts) => titles[languages.indexOf(gameLanguage(look.wanted, languages))];
  return (
    <ul class="games">
      {[...shelf].map(([name, parts]) => {
        const { stripes } = parts;
        const title = titleOf(parts);
        const hasTwin = [...shelf.values()].filter((other) => titleOf(other) === title).length > 1;
        return (
          <li>
            <button aria-current={name === current} onClick={() => onChoose(name)}>
              <span class="fan" aria-hidden="true">
                {[0, 1, 2].map((i) => (
                  <i style={{ background: stripes[i] ?? "" }} />
                ))}
              </span>
              {title}
              {hasTwin && <small>{name}</small>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Setup({ settings, onSettings, onChoose, onClose }: SetupProps & { onClose: () => void }): VNode {
  const pad = usePad();
  const { say } = pad;
  const { shelf } = pad.session;
  const languages = Object.entries(LANGUAGES).map(([tag, { name }]): Option<string> => [tag, name]);
  const themes = (["light", "dark"] as const).map((theme): Option<string> => [theme, say(theme)]);
  return (
    <Dialog title={say("settings")} onClose={onClose}>
      <Boxes />
      {shelf.size > 1 && (
        <section>
          <h3>{say("game")}</h3>
          <GameList shelf={shelf} look={pad} current={pad.name} onChoose={(name) => [onClose(), onChoose(name)]} />
        </section>
      )}
      <div class="panel inputs">
        <div class="field">
          <span>{say("language")}</span>
          <Select
            label={say("language")}
            options={languages}
            value={settings.language}
            blank={say("automatic")}
            onChange={(language = "") => onSettings({ ...settings, language })}
          />
        </div>
        <div class="field">
          <span>{say("theme")}</span>
          <Segments
            label={say("theme")}
            options={[["", say("automatic")], ...themes]}
            value={settings.theme}
            onChange={(theme) => onSettings({ ...settings, theme })}
          />
        </div>
      </div>
    </Dialog>
  );
}
