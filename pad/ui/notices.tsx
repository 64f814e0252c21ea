// What the player must be told, above the sheet.
import type { ComponentChildren, VNode } from "preact";
import { exportGames } from "./export.js";
import { IconButton } from "./icon.js";
import { Shared, type SharedProps } from "./shared.js";

export function Notice({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Notices({ session, look }: SharedProps): VNode {
  const { say } = look;
  const { store, notices } = session;
  return (
    <>
      <Shared session={session} look={look} />
      {store.unsaved.length > 0 && (
        <Notice text={say("unsaved")}>
          <button class="button small" onClick={() => exportGames(store)}>
            {say("export")}
          </button>
        </Notice>
      )}
      {notices.map((notice) => (
        <Notice text={say(notice[0], notice[1] ?? "")}>
          <IconButton
            icon="close"
            label={say("close")}
            onClick={() => {
              session.notices = notices.filter((other) => other !== notice);
              session.onChange();
            }}
          />
        </Notice>
      ))}
    </>
  );
}
