// The live server under load, on loopback: every seat of many tables edits once a second, and each edit must reach
// the table's other seats.
import { spawn } from "node:child_process";
import { once as event } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { newSeat, newSheet } from "../pad/model/sheet.js";
import { TABLES_PATH, type Reply, type Request } from "../pad/sharing/live/protocol.js";
import type { Sharing } from "../pad/sharing/merge/copy.js";
import { successor, type Ledger, type Version } from "../pad/sharing/merge/ledger.js";
import { partOf } from "../pad/sharing/merge/parts.js";
import { host, sharingOf } from "../pad/sharing/merge/sheet.js";
import { guestOf, HOST, newKey } from "../pad/sharing/merge/tokens.js";
import { once, quantile, TANTEO, type Row } from "./measure.js";

const TABLES = 200;
const SEATS = 5;
const SECONDS = 20;
/** A hand of this many cards is sent whole at each edit. */
const CARDS = 45;
const PATIENCE_MS = 10_000;

const REPORT_PEAK = `process.on("SIGTERM", () => { console.log(process.resourceUsage().maxRSS); process.exit(); });`;

interface Player {
  readonly socket: WebSocket;
  readonly author: string;
  readonly room: string;
  readonly hand: string;
}

/** The last card's id carries the edit's number. */
function handOf(edit: number): unknown {
  const cards = Array.from({ length: CARDS }, (_, i) => ({ id: i + 1 < CARDS ? `a_card_named_${i}` : `edit_${edit}` }));
  return { zones: { cards }, inputs: {} };
}

const send = (socket: WebSocket, request: Request): void => socket.send(JSON.stringify(request));

async function ask(socket: WebSocket, request: Request): Promise<void> {
  send(socket, request);
  const [data] = (await event(socket, "message", { signal: AbortSignal.timeout(PATIENCE_MS) })) as [Buffer];
  const reply = JSON.parse(data.toString()) as Reply;
  if (reply.type === "refused") throw new Error(reply.code);
}

async function openTable(url: URL): Promise<Player[]> {
  const seats = Array.from({ length: SEATS }, (_, i) => newSeat(`Player ${i}`));
  const ids = seats.map(({ id }) => id);
  const sheet = host(newSheet({ name: "any" }, [], seats), ids.slice(0, 1), true);
  const { key, room, invitation, ledger } = sharingOf(sheet) as Sharing;
  const players: Player[] = [];
  for (const seat of ids) {
    const socket = new WebSocket(new URL(TABLES_PATH, url), { origin: url.origin });
    await event(socket, "open");
    const guest = players.length > 0 ? newKey() : undefined;
    const author = guest ? guestOf(guest) : HOST;
    players.push({ socket, author, room, hand: guest ? author : seat });
    await ask(socket, { type: "join", key: guest ?? key, room, invitation });
    const claim: Ledger = { [partOf(author, "seat")]: [successor([], author, { seat, at: Date.now() })] };
    await ask(socket, { type: "change", room, ledger: guest ? claim : ledger, listed: true });
  }
  return players;
}

async function play(players: readonly Player[]): Promise<{ delays: number[]; lost: number }> {
  const edits: { from: Player; at: number; reached: Set<Player> }[] = [];
  const delays: number[] = [];
  for (const player of players) {
    player.socket.on("message", (data: Buffer) => {
      const edit = edits[Number(/"edit_(\d+)"/.exec(data.toString())?.[1])];
      if (!edit || edit.from === player || edit.reached.has(player)) return;
      edit.reached.add(player);
      delays.push(performance.now() - edit.at);
    });
  }
  const started = performance.now();
  const turns = players.map(async (player, i) => {
    let versions: Version[] = [];
    for (let second = 0; second < SECONDS; second++) {
      await sleep(Math.max(0, started + (second + i / players.length) * 1000 - performance.now()));
      versions = [successor(versions, player.author, handOf(edits.length))];
      edits.push({ from: player, at: performance.now(), reached: new Set() });
      send(player.socket, {
        type: "change",
        room: player.room,
        ledger: { [partOf(player.hand, "0")]: versions },
        listed: true,
      });
    }
  });
  await Promise.all(turns);
  const due = edits.length * (SEATS - 1);
  for (let waited = 0; delays.length < due && waited < PATIENCE_MS; waited += 100) await sleep(100);
  return { delays, lost: due - delays.length };
}

const run = once(async () => {
  const command = [TANTEO, "pad", "fantasy-realms", "--host", "127.0.0.1", "--port", "0"];
  const server = spawn(process.execPath, ["--import", `data:text/javascript,${REPORT_PEAK}`, ...command], {
    stdio: ["ignore", "pipe", "ignore"],
    timeout: SECONDS * 1000 + 12 * PATIENCE_MS,
  });
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  async function line(): Promise<string> {
    const next = await lines.next();
    if (next.done) throw new Error("The server stopped.");
    return next.value;
  }
  try {
    const url = new URL(await line());
    const players: Player[] = [];
    for (let table = 0; table < TABLES; table++) players.push(...(await openTable(url)));
    const figures = await play(players);
    server.kill();
    return { ...figures, megabytes: (Number(await line()) * 1024) / 1e6 };
  } finally {
    server.kill();
  }
});

const note = `${TABLES} tables of ${SEATS} seats, each sending ${CARDS} cards once a second for ${SECONDS} s`;

export const tableRows: Row[] = [
  { name: "tables/memory", unit: "MB", atMost: 200, measure: async () => ({ value: (await run()).megabytes, note }) },
  {
    name: "tables/lost",
    unit: "updates",
    atMost: 0,
    async measure() {
      const { lost, delays } = await run();
      return { value: lost, note: `of ${lost + delays.length}` };
    },
  },
  {
    name: "tables/delay",
    unit: "ms",
    async measure() {
      const { delays } = await run();
      return { value: quantile(delays, 0.95), note: `95th percentile; median ${quantile(delays, 0.5).toFixed(1)} ms` };
    },
  },
];
