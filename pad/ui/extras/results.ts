// Every result on this device, as a file for a spreadsheet.
import { writeCsv } from "../../model/csv.js";
import { counted, hasWinner, timestamp } from "../../model/history.js";
import { seatName, type Pad } from "../context.js";
import { download } from "../download.js";
import { exportName, localTime } from "../export.js";
import { byTitle, titleOf } from "./moving.js";

/** A row for each player of each game. The rows of one game have one number. */
export function exportResults(pad: Pad): void {
  const { say } = pad;
  const sheets = pad.session.store.sheets().map(({ sheet }) => sheet);
  const plays = byTitle(sheets, (sheet) => titleOf(pad, sheet))
    .flatMap(([title, group]) => counted(group).map((result) => ({ title, result })))
    .sort((a, b) => a.result.finished - b.result.finished);
  const headings = (["playNumber", "date", "game", "name", "team", "total", "rank", "wins"] as const).map((key) =>
    say(key),
  );
  const rows = plays.flatMap(({ title, result }, play) =>
    result.seats.map(({ team, total, rank }, seat) => [
      play + 1,
      { plain: timestamp(localTime(result.finished)) },
      title,
      seatName(pad, result, seat),
      team.trim(),
      total,
      rank,
      Number(rank === 1 && hasWinner(result) && !result.draw),
    ]),
  );
  download(exportName("csv"), writeCsv([headings, ...rows], navigator.language), "text/csv");
}
