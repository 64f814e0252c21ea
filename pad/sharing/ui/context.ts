// What the screens of sharing have in common.
import { useContext } from "preact/hooks";
import type { Session } from "../../storage/session.js";
import { browserDisk } from "../../storage/settings.js";
import { speaker, type Language, type Say } from "../../text/index.js";
import { LookContext, seatName, usePad, type Look, type Pad } from "../../ui/context.js";
import { update } from "../copies.js";
import { dialer } from "../live/socket.js";
import type { LiveTable } from "../live/table.js";
import type { Change, Sharing } from "../merge/copy.js";
import { freeSeats, holdersOf } from "../merge/seating.js";
import { sharingOf } from "../merge/sheet.js";
import { HOST } from "../merge/tokens.js";
import { Phone } from "../phone.js";
import { WORDS, type Words } from "../text/index.js";

const published = document.documentElement.dataset["live"];

/** The address that other devices use, if the page comes from a live server. */
export const liveUrl = published && decodeURIComponent(published);

export function phoneOf(session: Session): Phone {
  if (session.store.keeper instanceof Phone) return session.store.keeper;
  const phone = new Phone(session, browserDisk(), liveUrl ? dialer(location.href) : undefined);
  // A phone that slept, or changed its network, may hold a connection that is dead.
  for (const event of ["online", "offline", "visibilitychange"]) {
    addEventListener(event, () => document.hidden || phone.hub?.connection?.renew());
  }
  return phone;
}

export const useWords = (): Say<keyof Words> => speaker(WORDS[(useContext(LookContext) as Look).locale as Language]);

export const nameOf = ({ say }: Look, name: string, index: number): string => name.trim() || say("player", index + 1);

interface SharedSeat {
  readonly id: string;
  readonly name: string;
  readonly holder: string | undefined;
}

export interface SharedPad extends Pad, Sharing {
  readonly word: Say<keyof Words>;
  readonly phone: Phone;
  readonly hosting: boolean;
  readonly seats: readonly SharedSeat[];
  readonly free: readonly SharedSeat[];
  /** A guest's seat. */
  readonly own: SharedSeat | undefined;
  readonly status: LiveTable["status"] | "byLink";
  readonly change: (change: Change) => void;
}

/** For the screens of a sheet that is shared. */
export function useTable(): SharedPad {
  const pad = usePad();
  const sharing = sharingOf(pad.sheet) as Sharing;
  const phone = phoneOf(pad.session);
  const holders = holdersOf(sharing.ledger);
  const seats = pad.sheet.seats.map(({ id }, i) => ({
    id,
    name: seatName(pad, pad.sheet, i),
    holder: holders.get(id),
  }));
  return {
    ...sharing,
    ...pad,
    word: useWords(),
    phone,
    hosting: sharing.me === HOST,
    seats,
    free: seats.filter(({ id }) => freeSeats(sharing.ledger).includes(id)),
    own: seats.find(({ holder }) => holder === sharing.me),
    status: phone.hub?.statusOf(sharing.room) ?? "byLink",
    change: (change) => update(pad.session.store, sharing.room, change),
  };
}
