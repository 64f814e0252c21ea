// Saved games that the site does not know, and those that were moved to the open game.
import type { VNode } from "preact";
import { isBlank, isStarted, type Sheet } from "../../model/sheet.js";
import type { Saved } from "../../storage/store.js";
import { adopt, knownTo, moveBack } from "../../storage/transfer.js";
import { usePad, type Pad } from "../context.js";
import { titleIn } from "./games.js";

/** Something done in the dialog of saved games, and the way back. */
export interface Note {
  readonly text: string;
  readonly undo?: () => void;
}

type Group = readonly Saved<Sheet>[];

export function titleOf(pad: Pad, sheet: Sheet): string {
  const parts = pad.session.shelf.get(pad.session.homeOf(sheet) ?? "");
  return parts ? titleIn(pad, parts) : (sheet.game.title ?? sheet.game.name);
}

export function byTitle<T>(items: readonly T[], title: (item: T) => string): [string, T[]][] {
  return [...new Set(items.map(title))].map((key) => [key, items.filter((item) => title(item) === key)]);
}

interface GroupsProps {
  readonly heading: string;
  readonly groups: readonly [string, Group][];
  readonly action: (group: Group) => VNode | false;
}

function Groups({ heading, groups, action }: GroupsProps): VNode | null {
  const { say } = usePad();
  if (groups.length === 0) return null;
  return (
    <section>
      <h3>{heading}</h3>
      <div class="panel inputs others">
        {groups.map(([title, group]) => (
          <div class="field">
            <span>
              {title}
              <small>{`${say("history")}: ${group.length}`}</small>
            </span>
            {action(group)}
          </div>
        ))}
      </div>
    </section>
  );
}

/** A folder and its copy have one title, so the folder is named too. */
function originOf({ name, title = name }: Sheet["game"], site = ""): string {
  return `${title} (${site}${name})`;
}

export function Moving({ onDone }: { onDone: (note: Note) => void }): VNode {
  const pad = usePad();
  const { say, session, parts } = pad;
  const records = session.store.sheets().filter(({ sheet }) => isStarted(sheet));
  const known = knownTo(pad.game);
  const idsOf = (group: Group): string[] => group.map(({ id }) => id);

  const homeless = records.filter(({ sheet }) => !session.homeOf(sheet));
  function moveHere(group: Group): void {
    adopt(session, group, parts.id);
    onDone({ text: say("imported", group.length), undo: () => moveBack(session, idsOf(group)) });
  }
  // A game may have renamed all its cards, so its own title is reason enough.
  const mayMove = (group: Group): boolean =>
    known(group.map(({ sheet }) => sheet)) > 0.5 || group[0]?.sheet.game.title === parts.id.title;

  // Release 0.2.0 moved any sheet to any game, and left no mark but that nothing in it is known there.
  const moved = records.filter(
    ({ sheet }) =>
      session.homeOf(sheet) === pad.name && (sheet.local?.movedFrom ?? (!isBlank(sheet) && known([sheet]) === 0)),
  );

  const button = (label: string, onClick: () => void): VNode => (
    <button class="button small" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <>
      <Groups
        heading={say("movedHere")}
        groups={byTitle(moved, ({ sheet: { local } }) =>
          local?.movedFrom ? originOf(local.movedFrom.game, local.movedFrom.site) : "?",
        )}
        action={(group) => button(say("moveBack"), () => moveBack(session, idsOf(group)))}
      />
      <Groups
        heading={say("otherGames")}
        groups={byTitle(homeless, ({ sheet }) => originOf(sheet.game, sheet.local?.site))}
        action={(group) =>
          mayMove(group) && button(say("moveTo", pad.game.gameTitle(pad.language)), () => moveHere(group))
        }
      />
    </>
  );
}
