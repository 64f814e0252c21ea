// What sharing has to tell the player. This much is in the first load, so that the page knows when to draw the rest.
import type { Session } from "../storage/session.js";
import type { Words } from "./text/index.js";

export interface Announcement {
  readonly key: keyof Words;
  /** A seat that the message names: its name and index. */
  readonly seat?: readonly [name: string, index: number];
  readonly offer?: { readonly key: keyof Words; take(): void };
}

export const announced = new WeakMap<Session, Announcement | undefined>();

export function announce(session: Session, announcement: Announcement | undefined): void {
  announced.set(session, announcement);
  session.onChange();
}
