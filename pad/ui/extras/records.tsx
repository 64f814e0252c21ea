// The top ten, and each player's wins, best total and average.
import type { VNode } from "preact";
import { personalBests, playerRecords, topTen } from "../../model/history.js";
import { orderIn } from "../../model/inputs.js";
import { roundCount, type Sheet } from "../../model/sheet.js";
import { latestOf } from "../../model/versions.js";
import { dateOf, points, seatName, usePad } from "../context.js";
import { Icon } from "../icon.js";
import { exportResults } from "./results.js";

export function Records({ sheets }: { sheets: readonly Sheet[] }): VNode {
  const pad = usePad();
  const { say } = pad;
  // Totals can be compared only with those of games that were won the same way.
  const orderOf = (sheet: Sheet) => orderIn(pad.game, sheet, roundCount(sheet) - 1);
  const order = orderOf(pad.sheet);
  const comparable = [...latestOf(sheets)].filter((sheet) => orderOf(sheet) === order);
  const best = topTen(comparable, order);
  const bests = personalBests(comparable, order);
  const mean = new Intl.NumberFormat(pad.locale, { maximumFractionDigits: 1, signDisplay: "negative" });
  const records = playerRecords(sheets);
  const columns = ["wins", "losses", "draws"] as const;
  if (best.length + records.length === 0) {
    return (
      <p class="empty">
        <Icon name="crown" />
        {say("noHistory")}
      </p>
    );
  }
  return (
    <>
      <section>
        <h3>{say("topTen")}</h3>
        <ol class="panel ranking">
          {best.map(({ result, seat, total }) => {
            const rank = best.findIndex((other) => other.total === total) + 1;
            return (
              <li class={rank === 1 ? "leader" : undefined}>
                <span class="rank">{rank}</span>
                <span class="who">{seatName(pad, result, seat)}</span>
                <small>{dateOf(pad, result.finished)}</small>
                <b class="points">{points(total)}</b>
              </li>
            );
          })}
        </ol>
      </section>
      {records.length > 0 && (
        <div class="panel records">
          <table>
            <thead>
              <tr>
                <th>{say("players")}</th>
                {columns.map((column) => (
                  <th>{say(column)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {records.map((record) => (
                <tr>
                  <th scope="row">{record.name}</th>
                  {columns.map((column) => (
                    <td>{record[column]}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {bests.length > 0 && (
        <section>
          <h3>{say("personalBests")}</h3>
          <ul class="panel bests">
            {bests.map(({ result, seat, total, games, average }) => (
              <li>
                <span class="who">{seatName(pad, result, seat)}</span>
                <small>{dateOf(pad, result.finished)}</small>
                <b class="points">{points(total)}</b>
                <small>{say("average", mean.format(average).replace("-", "−"), games)}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
      <button class="button" onClick={() => exportResults(pad)}>
        {say("exportResults")}
      </button>
    </>
  );
}
