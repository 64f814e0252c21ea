// The link that hands a finished game to the BG Stats app.
import { nameKey } from "../../runtime/names.js";
import type { Game } from "./game.js";
import { hasWinner, timestamp } from "./history.js";
import type { Result } from "./sheet.js";

const ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data=";

export interface Play {
  readonly game: Pick<Game["game"], "title" | "manifest" | "bggId">;
  /** Of the game's folder. */
  readonly name: string;
  readonly order: "highest" | "lowest";
  readonly result: Result;
  /** What a seat is called on the page, which is never empty. */
  readonly seatName: (seat: number) => string;
}

/** A seat's own id lasts for one game. The records know a player by name, and so does this. */
function playerIds({ seats }: Result): string[] {
  const ids = new Set<string>();
  for (const [seat, { name }] of seats.entries()) {
    let id = nameKey(name) || `#${seat + 1}`;
    while (ids.has(id)) id += "+";
    ids.add(id);
  }
  return [...ids];
}

export function bgStatsLink({ game, name, order, result, seatName }: Play): string {
  const ids = playerIds(result);
  // One team may be spelled in several ways.
  const teamOf = (team: string) => result.seats.find((seat) => nameKey(seat.team) === nameKey(team))?.team.trim();
  const play = {
    sourceName: "Tanteo",
    sourcePlayId: result.id,
    playDate: timestamp(result.finished),
    game: {
      name: game.title,
      sourceGameId: game.manifest.id ?? name,
      bggId: game.bggId,
      highestWins: order === "highest",
      noPoints: false,
    },
    players: result.seats.map(({ total, rank, team }, seat) => ({
      name: seatName(seat),
      sourcePlayerId: ids[seat],
      score: total,
      rank,
      winner: rank === 1 && hasWinner(result),
      startPlayer: seat === 0,
      team: teamOf(team) || undefined,
    })),
  };
  return ADDRESS + encodeURIComponent(JSON.stringify(play));
}
