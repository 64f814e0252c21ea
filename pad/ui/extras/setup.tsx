// The first screen, and the dialog for the boxes, the language, the theme and another game.
import type { VNode } from "preact";
import { LANGUAGES } from "../../text/index.js";
import { Boxes } from "../boxes.js";
import { usePad, useSay, type SetupProps } from "../context.js";
import { Dialog } from "../dialog.js";
import { Segments, Select, type Option } from "../fields.js";
import { GameList, type GameListProps } from "./games.js";

function Preferences({ settings, onSettings }: SetupProps): VNode {
  const say = useSay();
  const themes = (["light", "dark"] as const).map((theme): Option<string> => [theme, say(theme)]);
  return (
    <div class="panel inputs">
      <div class="field">
        <span>{say("language")}</span>
        <Select
          label={say("language")}
          options={Object.entries(LANGUAGES)}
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
  );
}

export function Welcome(props: SetupProps & GameListProps): VNode {
  return (
    <>
      <GameList {...props} />
      <Preferences {...props} />
    </>
  );
}

export function Setup({ onClose, ...setup }: SetupProps & { onClose: () => void }): VNode {
  const pad = usePad();
  const { say, session } = pad;
  return (
    <Dialog title={say("settings")} onClose={onClose}>
      <Boxes />
      <Preferences {...setup} />
      {session.shelf.size > 1 && (
        <GameList
          session={session}
          look={pad}
          current={pad.name}
          onChoose={(name) => [onClose(), setup.onChoose(name)]}
        />
      )}
    </Dialog>
  );
}
