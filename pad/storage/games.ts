// Which sheet to show for a game, and new ones.
import { changeTable } from "../model/edits.js";
import { deckOf, type Game } from "../model/game.js";
import { isOneRound } from "../model/played.js";
import { isBlank, isOver, newSeat, newSheet, samePlayers, type GameId, type Seat, type Sheet } from "../model/sheet.js";
import type { Session } from "./session.js";

function begin({ site }: Session, id: GameId, boxes: readonly string[], seats: readonly Seat[]): Sheet {
  return { ...newSheet(id, boxes, seats), local: { site } };
}

/** The same players, boxes and stake, with nothing dealt. */
export function rematch(session: Session, id: GameId, last: Sheet): void {
  const { boxes, stake } = last.table;
  session.store.start(changeTable(begin(session, id, boxes, samePlayers(last)), stake ? { stake } : {}));
}

/** Unless the open sheet is of this game, shows its latest game in progress, or else seats the present players at it. */
export function resume(session: Session, id: GameId, game: Game): void {
  const { boxes, needs, players, rounds } = game.game;
  const { store, homeOf } = session;
  const last = store.sheet;
  if (last && homeOf(last) === id.name) return;
  const own = store.sheets().filter(({ sheet }) => homeOf(sheet) === id.name);
  const isLatest = (sheet: Sheet): boolean => own.find((other) => other.sheet.id === sheet.id)?.sheet === sheet;
  const unfinished = own.filter(({ sheet }) => !isOver(sheet) && isLatest(sheet));
  const hasPlayers = last?.seats.some(({ name }) => name);
  const latest = unfinished.find(({ sheet }) => !isBlank(sheet)) ?? (hasPlayers ? undefined : unfinished[0]);
  if (latest) return store.show(latest.id);

  const seats = last && hasPlayers ? samePlayers(last).slice(0, players.max) : [];
  const inRounds = rounds && !isOneRound(game, deckOf(game, []), newSheet(id, [], []));
  while (seats.length < (needs.table || inRounds ? players.min : 1)) seats.push(newSeat());
  const spare = unfinished.find(({ sheet }) => !sheet.local?.sharing && !sheet.seats.some(({ name }) => name));
  store.start(begin(session, id, spare?.sheet.table.boxes ?? boxes.slice(0, 1), seats));
  if (spare) store.remove([spare.id]);
  const isNear = ({ game, local }: Sheet): boolean =>
    (local?.site ?? session.site) === session.site || game.name === id.name;
  const lost = store.sheets().find(({ sheet }) => !homeOf(sheet) && !isBlank(sheet) && isNear(sheet));
  if (lost && own.length === 0) session.notify("elsewhere", lost.sheet.game.title ?? lost.sheet.game.name);
}
