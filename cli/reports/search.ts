// A search's result as text for a terminal.
import type { AnyEntry, AnyHand } from "../../runtime/api.js";
import type { Display } from "../../runtime/display.js";
import type { SearchResult, Statistics } from "../../search/types.js";
import { entriesOf } from "../hands/given.js";
import { safe } from "./terminal.js";

const ROWS = 20;
const BAR_WIDTH = 40;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

const grouped = (count: number): string => count.toLocaleString("en-US");
const hands = (count: number, kind = ""): string => `${grouped(count)} ${kind}hand${count === 1 ? "" : "s"}`;

/** Every column but the last is aligned to the right. */
function table(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, i) => Math.max(...rows.map((row) => row[i]?.length ?? 0)));
  const cell = (text: string, i: number): string => (i === widths.length - 1 ? text : text.padStart(widths[i] ?? 0));
  return rows.map((row) => `  ${row.map(cell).join("  ")}`.trimEnd());
}

function headline({ query, hands: count, complete, shard }: SearchResult, { game }: Display): string {
  const kind = query.sample === null ? "legal " : "sampled ";
  return [
    `${hands(count, kind)} of ${query.size} card${query.size === 1 ? "" : "s"}`,
    query.choices ? [] : "no choices made",
    query.everyOrder ? "each order a hand of its own" : game.cardOrderCounts ? "in one order only" : [],
    query.sample === null ? [] : `seed ${query.seed}`,
    shard ? `shard ${shard.index}/${shard.count}` : [],
    complete ? [] : "stopped early",
  ]
    .flat()
    .join(", ");
}

function describeHand(hand: AnyHand, module: Display, language: string | undefined): string {
  const entries = entriesOf(module.game, hand).map((entry) => (typeof entry === "string" ? { id: entry } : entry));
  const ids = new Set(module.cardsInPlay(module.game.boxes).map(({ id }) => id));
  const word = (value: unknown): string =>
    typeof value === "string" && ids.has(value)
      ? module.cardName(value, language)
      : module.translate(String(value), language);
  const card = (name: unknown): string =>
    typeof name === "number" ? `${word(entries[name]?.id)} #${name + 1}` : word(name);

  function describeEntry({ id, copy, convert, clear, protect, counts, ...named }: AnyEntry): string {
    const notes = [
      copy === undefined || copy === null ? [] : `copies ${card(copy)}`,
      convert
        ? `makes ${card(convert.card)} ${convert.types.map((type) => module.translate(type, language)).join("/")}`
        : [],
      clear?.length ? `clears ${clear.map(card).join(" and ")}` : [],
      protect?.length ? `protects ${protect.map(card).join(" and ")}` : [],
      Object.entries({ ...counts, ...named }).flatMap(([key, value]) =>
        value === null ? [] : `${key}: ${[value].flat().map(word).join(" + ")}`,
      ),
    ].flat();
    return word(id) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
  }
  const { columns = Infinity } = module.game.grid ?? {};
  return entries.map((entry, i) => (i === 0 ? "" : i % columns === 0 ? " / " : ", ") + describeEntry(entry)).join("");
}

/** The least of 1, 2, 5, 10, 20... bins to a row that fits, so that rows start at round totals. */
function binsPerRow(bins: number): number {
  const scale = 10 ** Math.floor(Math.log10(Math.max(1, bins / ROWS)));
  return [1, 2, 5].map((factor) => factor * scale).find((each) => bins <= each * ROWS) ?? 10 * scale;
}

function drawHistogram({ histogram, binWidth, min, max }: Statistics): string[] {
  if (!histogram || binWidth === null || min === null || max === null) return [];
  const width = binWidth * binsPerRow((max - min + 1) / binWidth);
  const first = Math.floor(min / width);
  const counts = Array.from({ length: Math.floor(max / width) - first + 1 }, () => 0);
  for (const bin of histogram) {
    const row = Math.floor(bin.total / width) - first;
    counts[row] = (counts[row] ?? 0) + bin.hands;
  }
  const tallest = Math.max(...counts);
  return table(
    counts.map((count, row) => {
      const from = (first + row) * width;
      const eighths = Math.ceil((count / tallest) * BAR_WIDTH * 8);
      const bar = "█".repeat(eighths >> 3) + (EIGHTHS[eighths & 7] ?? "");
      return [width === 1 ? `${from}` : `${from} to ${from + width - 1}`, grouped(count), bar];
    }),
  );
}

function describeStatistics(statistics: Statistics, source: string, module: Display, language?: string): string[][] {
  const { min, max, mean, cards } = statistics;
  if (mean === null || !cards) return [];
  const rows = cards.map(({ id, contribution, mean: withCard }) => [
    contribution === null
      ? "always"
      : contribution.toLocaleString("en-US", {
          signDisplay: "exceptZero",
          minimumFractionDigits: 1,
          maximumFractionDigits: 1,
        }),
    withCard.toFixed(1),
    module.cardName(id, language),
  ]);
  return [
    [`Totals${source}: min ${min}, max ${max}, mean ${mean.toFixed(2)}`, ...drawHistogram(statistics)],
    [
      `Cards${source}: the mean total with the card, and what that adds to the mean without it`,
      ...table([["adds", "mean", "card"], ...rows]),
    ],
  ];
}

export function describeSearch(result: SearchResult, module: Display, language?: string): string {
  const { query, top, estimate, complete, shard } = result;
  const isWhole = complete && !shard && query.sample === null;
  const heading = `${query.worst ? "Worst" : "Best"} hands${isWhole ? "" : " seen"}`;
  const sections = [[`${module.gameTitle(language)}: ${headline(result, module)}`]];
  if (isWhole && result.hands === 0) {
    sections.push(["There are too few cards for a hand of this size, or every such hand breaks a requirement."]);
  }
  if (top.length > 0) {
    sections.push([
      heading,
      ...table(top.map(({ total, hand }) => [`${total}`, describeHand(hand, module, language)])),
    ]);
  }
  if (estimate) {
    sections.push(...describeStatistics(estimate, ` in a sample of ${hands(estimate.hands)}`, module, language));
  } else sections.push(...describeStatistics(result, query.sample === null ? "" : " in the sample", module, language));
  if (query.topOnly)
    sections.push(["Only the top hands were scored exactly. --full gives exact statistics, and takes longer."]);
  return sections.map((lines) => lines.map(safe).join("\n")).join("\n\n");
}
