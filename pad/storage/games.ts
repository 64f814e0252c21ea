// Which sheet to show for a game, and new ones.
import { changeTable } from "../model/edits.js";
import type { Game } from "../model/game.js";
import { withSettingsOf } from "../model/inputs.js";
import { isBlank, isOver, newSeat, newSheet, samePlayers, type GameId, type Seat, type Sheet } from "../model/sheet.js";
import type { Session } from "./session.js";

function begin({ site }: Session, id: GameId, boxes: readonly string[], seats: readonly Seat[]): Sheet {
  return { ...newSheet(id, boxes, seats), local: { site } };
}

/** Opens a new sheet in place of the game's earlier ones that hold nothing but names which it has too. */
function start({ store, homeOf }: Session, fresh: Sheet): void {
  const isSeated = ({ name }: Seat): boolean => !name || fresh.seats.some((seat) => seat.name === name);
  const unused = store
    .sheets()
    .filter(({ sheet }) => homeOf(sheet) === fresh.game.name && isBlank(sheet) && !isOver(sheet))
    .filter(({ sheet }) => !sheet.local?.sharing && sheet.seats.every(isSeated));
  store.start(fresh);
  if (unused.length > 0) store.remove(unused.map(({ id }) => id));
}

/** The same players, boxes, settings and stake, with nothing dealt. */
export function rematch(session: Session, id: GameId, game: Game, last: Sheet): void {
  const { boxes, stake } = last.table;
  const fresh = changeTable(begin(session, id, boxes, samePlayers(last)), stake ? { stake } : {});
  const next = withSettingsOf(game, last, fresh);
  if (last.local?.sharing && session.store.keeper) session.store.keeper.rematch(last, next);
  else start(session, next);
}

/** Unless the open sheet is of this game, shows its latest game in progress, or else seats the present players at it. */
export function resume(session: Session, id: GameId, game: Game): void {
  const { boxes, players } = game.game;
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
  while (seats.length < players.min) seats.push(newSeat());
  const spare = unfinished.find(({ sheet }) => !sheet.local?.sharing)?.sheet;
  const fresh = begin(session, id, spare?.table.boxes ?? boxes.slice(0, 1), seats);
  start(session, spare ? withSettingsOf(game, spare, fresh) : fresh);
  const isNear = ({ game, local }: Sheet): boolean =>
    (local?.site ?? session.site) === session.site || game.name === id.name;
  const lost = store.sheets().find(({ sheet }) => !homeOf(sheet) && !isBlank(sheet) && isNear(sheet));
  if (lost && own.length === 0) session.notify("elsewhere", lost.sheet.game.title ?? lost.sheet.game.name);
}
