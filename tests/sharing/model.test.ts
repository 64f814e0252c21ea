// A host and three guests do at random all that the screens offer, by link and live. The model remembers only who
// entered what, and what was knowingly deleted. SEED and RUNS in the environment give other and longer runs.
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { addSeat, changeSeat, changeTable, confirm, leaveSeat, removeCard } from "../../pad/model/edits.js";
import { removeRound, removeSeat, setInput } from "../../pad/model/edits.js";
import { counted } from "../../pad/model/history.js";
import { cardsAt, finalResult, isOver, roundCount } from "../../pad/model/sheet.js";
import { copiesOf } from "../../pad/sharing/copies.js";
import { absorb, adopt, discard, seatHand, takeOver } from "../../pad/sharing/merge/copy.js";
import { isVoid, news, valueOf, versionsOf } from "../../pad/sharing/merge/ledger.js";
import { ownWork, partOf, roundAfter } from "../../pad/sharing/merge/parts.js";
import { freeSeats, holdersOf, seatOf } from "../../pad/sharing/merge/seating.js";
import { present, sharingOf } from "../../pad/sharing/merge/sheet.js";
import { asideOf, disputedSeats, rivalsAt, unseatedOf } from "../../pad/sharing/merge/view.js";
import { accountsOf, gainsOf, leftOut } from "../../pad/sharing/pot.js";
import { readSheet } from "../../pad/storage/read.js";
import { hosting, Network, Player } from "./tables.js";

afterEach(() => [vi.useRealTimers(), vi.restoreAllMocks()]);

const pick = (all, n) => all[n % all.length];
const check = (holds, rule, ...facts) => holds || expect.fail(`${rule}: ${JSON.stringify(facts)}`);
/** Every card and value has a mark of its own, which begins with `#`. */
const marksIn = (value) => JSON.stringify(value ?? null).match(/#\d+/g) ?? [];
const tablesOf = (player) => new Map([...copiesOf(player.store)].map(([room, { sheet }]) => [room, sheet]));

/** The number that each round had when the game began. */
const roundIds = ({ dropped = [] }) =>
  dropped.reduce((rounds, gone) => rounds.filter((_, round) => round !== gone), [...Array(99).keys()]);

/** Most steps change one phone, and what was found of the others holds. */
function once(find) {
  const found = new WeakMap();
  return (sheet) => (found.has(sheet) ? found : found.set(sheet, find(sheet))).get(sheet);
}

/** What a phone shows of a table, in the sheet, its questions and Share. */
const reachable = once((sheet) => {
  const { ledger, me } = sharingOf(sheet);
  const isMine = ({ hand }) => me === "host" || hand === me;
  const asked = disputedSeats(ledger).flatMap((seat) => rivalsAt(ledger, seat));
  return marksIn([sheet.seats, [...asked, ...unseatedOf(ledger), ...asideOf(ledger)].filter(isMine)]);
});

const viewOf = once((sheet) => {
  const { ledger } = sharingOf(sheet);
  return JSON.parse(
    JSON.stringify([sheet.table, sheet.seats, Object.fromEntries(holdersOf(ledger)), disputedSeats(ledger)]),
  );
});

function tell(sheet, ledger) {
  const sharing = absorb(sharingOf(sheet), ledger);
  return sharing === sharingOf(sheet) ? sheet : present(sheet, sharing);
}

function agree(sheets, rule) {
  const [first, ...others] = sheets.map(viewOf);
  for (const view of others) check(isDeepStrictEqual(view, first), rule, view, first);
}

class World {
  /** By mark: who entered it, where, whether the host must have it, and whether it was deleted or copied. */
  entries = new Map();
  /** Every link that was ever shown. */
  links = [];
  takenOver = new Set();
  /** By a guest's hand: the names that were on the seats as they took them, or were given them. */
  satAs = new Map();
  /** Each phone's tab in the background, once it has one. */
  behind = [];
  checked = new WeakSet();

  constructor(live, listed) {
    this.network = new Network();
    this.lines = [0, 1, 2, 3].map(() => (live ? this.network.line() : undefined));
    const ana = hosting(["Ana", "", "Cy"], { dial: this.lines[0], listed, stake: { amount: 2, unit: "chips" } });
    this.players = [ana, ...this.lines.slice(1).map((line) => new Player(line))];
    this.rounds = [0, 0, 0, 0];
  }

  get host() {
    return this.players[0];
  }

  seating(hand, { ledger }, seat) {
    this.satAs.set(hand, [...(this.satAs.get(hand) ?? []), valueOf(versionsOf(ledger, partOf(seat, "name")))]);
  }

  enter(who, owner, make) {
    const [player, mark] = [this.players[who], `#${this.entries.size}`];
    const round = Math.min(this.rounds[who], roundCount(player.sheet));
    const { room } = player.sharing;
    const [roundId, seat] = [roundIds(player.sheet.table)[round], player.sheet.seats[owner].id];
    this.entries.set(mark, { who, room, roundId, seat });
    this.deleting(who, () => make(mark, round));
    check(marksIn(player.sheet.seats[owner].rounds[round]).includes(mark), "An entry shows at once", mark);
  }

  /** What an act takes off the player's own screen was knowingly deleted, if `mayGo` allows it. */
  deleting(who, act, mayGo = () => true) {
    const before = marksIn(this.players[who].sheet.seats);
    act();
    const after = marksIn(this.players[who].sheet.seats);
    for (const mark of before.filter((one) => !after.includes(one))) {
      if (mayGo(this.entries.get(mark))) this.entries.get(mark).deleted = true;
    }
  }

  /** The host's own entries go with a seat or a round that the host removes. A guest's never do. */
  deleteHosts(goes) {
    for (const entry of this.entries.values()) {
      if (entry.who === 0 && entry.room === this.host.sharing.room && goes(entry)) entry.deleted = true;
    }
  }

  async show(who) {
    const player = this.players[who];
    const { room } = player.sharing;
    const marks = [...this.entries].filter(([, entry]) => entry.who === who && entry.room === room);
    this.links.push({ who, room, link: await player.link(), entries: marks.map(([, entry]) => entry) });
    return this.links.at(-1);
  }

  async open(who, { who: from, room, link, entries }) {
    const player = this.players[who];
    const before = tablesOf(player).get(room);
    // A live invitation waits for the server.
    let done = false;
    const opening = player.open(link).finally(() => (done = true));
    while (!done) await new Promise((resolve) => setImmediate(resolve, this.#isLookingUp(who) && this.network.tick()));
    await opening;
    check(!player.notices.includes("damagedLink"), "Every link opens");
    if (who !== 0 || from === 0) return;
    for (const entry of entries) entry.sent = true;
    const { key, values } = player.phone.news ?? {};
    const isSeated = seatOf(player.sharing.ledger, sharingOf(tablesOf(this.players[from]).get(room)).me);
    if (key === "merged") check(player.sheet.seats[values.seat].id === isSeated, "4. Added to the table");
    if (key === "nothingNew") check(player.sheet === before, "4. Nothing new");
    if (!key) check(player.sheet.local.disputed, "4. A reply that says nothing asks a question");
  }

  #isLookingUp(who) {
    const own = [...this.network.connections].filter(({ dial }) => dial === this.lines[who]);
    return own.length > [this.players[who], this.behind[who]].filter((tab) => tab?.phone.hub?.connection).length;
  }

  /** A tab in view hears at once of what the other stores. One in the background may be asleep. */
  refresh(tabs = this.players) {
    for (const who of this.behind.keys()) if (this.behind[who]) tabs[who].store.refresh();
  }

  /** Lets all that is on its way arrive. */
  settle() {
    this.network.settle();
    for (const tabs of this.behind.length > 0 ? [this.behind, this.players] : []) {
      this.refresh(tabs);
      this.network.settle();
    }
    for (const [room, sheet] of tablesOf(this.host)) {
      const isLive = (player) => player.phone.hub?.statusOf(room) === "live";
      const live = this.players.filter(isLive);
      const sheets = live.map((player) => tablesOf(player).get(room));
      if (!live.includes(this.host)) continue;
      for (const { ledger, me } of sheets.map(sharingOf)) {
        const hosts = sharingOf(sheet).ledger;
        check(
          isVoid({ ...news(hosts, ledger), ...news(ownWork(ledger, me), hosts) }),
          "4. Live means sent and received",
        );
      }
      agree(sheets, "3. Phones that are live agree");
      for (const entry of this.entries.values()) entry.sent ||= entry.room === room && isLive(this.players[entry.who]);
    }
  }

  checkRules() {
    const tables = this.players.map(tablesOf);
    const reach = tables.map((own) => new Set([...own.values()].flatMap(reachable)));
    for (const [mark, entry] of this.entries) {
      if (entry.deleted) continue;
      check(reach[entry.who].has(mark), "1. An entry stays on its own phone", mark, entry);
      check(!entry.sent || reach[0].has(mark), "1. An entry stays on the host's phone", mark, entry);
    }
    const isNew = (sheet) => sheet && !this.checked.has(sheet);
    for (const [who, player] of this.players.entries()) {
      for (const [room, sheet] of tables[who])
        if (isNew(sheet)) this.#checkSeats(sheet, (guest) => tables[guest].get(room));
      const isCutOff = this.lines[who]?.offline && player.sheet;
      check(!isCutOff || player.status !== "live", "4. A phone that is offline is not live");
      if ([...tables[who].values()].some(isNew)) this.#checkBalances(player);
    }
    // What an exchange would give, without making one.
    for (const [room, hosts] of tables[0]) {
      const guests = tables.slice(1).flatMap((own) => own.get(room) ?? []);
      if (![hosts, ...guests].some(isNew)) continue;
      for (const sheet of [hosts, ...guests]) this.checked.add(sheet);
      const told = guests.map(sharingOf).reduce((now, { ledger, me }) => tell(now, ownWork(ledger, me)), hosts);
      agree([told, ...guests.map((sheet) => tell(sheet, sharingOf(told).ledger))], "3. An exchange ends in agreement");
    }
  }

  #checkSeats(sheet, copyOf) {
    const { ledger } = sharingOf(sheet);
    const [holders, ids] = [holdersOf(ledger), roundIds(sheet.table)];
    for (const { id, name, rounds } of sheet.seats) {
      const drafts = rivalsAt(ledger, id).map(({ values }) => ({ name, ...values }));
      for (const shown of [{ name, rounds }, ...drafts]) {
        for (const mark of marksIn(shown)) {
          const { who, copied } = this.entries.get(mark);
          if (who === 0 || copied) continue;
          const { me } = sharingOf(copyOf(who));
          check(holders.get(id) === me, "1. An entry follows its player", mark);
          // A name that comes after the end raises a question, like any other entry.
          const given = !isOver(sheet) && valueOf(versionsOf(ledger, partOf(me, "name")));
          check(!given || name === given, "2. A guest's own name stands over the seat's", mark, name);
          const isOthers = shown.name?.startsWith("Guest") && shown.name !== `Guest ${who}`;
          // A seat without a name is the host's to name.
          const isSeats = this.takenOver.has(shown.name) || this.satAs.get(me).some((as) => !as || as === shown.name);
          check(!isOthers || isSeats, "2. A name is on its own cards", mark, shown);
        }
      }
      for (const [round, area] of rounds.entries()) {
        for (const { roundId, moved } of marksIn(area).map((mark) => this.entries.get(mark))) {
          check(moved || roundId === ids[round], "3. An entry stays in its round", area);
        }
      }
    }
    const totals = sheet.seats.map(({ rounds }) => rounds.flatMap(({ zones }) => zones.cards ?? []).length);
    const result = sharingOf(sheet).me === "host" && finalResult(sheet);
    check(
      !result || result.seats.every(({ total }, seat) => total === totals[seat]),
      "3. A result is of its cards",
      totals,
    );
  }

  #checkBalances(player) {
    const sheets = player.store.sheets().map(({ sheet }) => sheet);
    const missing = Object.values(leftOut(sheets)).flat();
    const expected = [];
    for (const sheet of sheets.filter((one) => !missing.includes(one))) {
      const { result, stake, closed } = sheet.table;
      check(result || !stake || closed, "5. A game is counted, or said to be left out");
      if (result?.stake)
        expected.push(
          ...gainsOf(
            result.stake.amount,
            result.seats.map(({ rank }) => rank),
          ).map((gain, i) => [result.seats[i].name, gain]),
        );
    }
    const players = accountsOf(counted(sheets)).flatMap((account) => account.players);
    const sum = (all) => all.reduce((total, [, gain]) => total + gain, 0);
    for (const name of new Set(expected.map(([name]) => name))) {
      const found = players.filter((one) => one.name === name).map(({ balance }) => [name, balance]);
      check(sum(found) === sum(expected.filter(([other]) => other === name)), "5. Balances cover every game", name);
    }
    const unnamed = expected.filter(([name]) => !name).map(([, gain]) => gain);
    const apart = players.filter(({ name }) => !name).map(({ balance }) => balance);
    const [due, found] = [unnamed, apart].map((gains) => gains.sort((a, b) => a - b).join());
    check(due === found, "5. Each unnamed seat has its own balance");
  }

  /** Live, nobody opens anything. By link, each table goes to and fro once. */
  async exchange() {
    const isLive = !!this.lines[0];
    for (const line of isLive ? this.lines : []) this.network.setOffline(line, false);
    this.settle();
    for (const room of tablesOf(this.host).keys()) {
      const show = (who) => {
        this.players[who].store.show(copiesOf(this.players[who].store).get(room).id);
        return this.show(who);
      };
      const guests = [1, 2, 3].filter((who) => tablesOf(this.players[who]).has(room));
      if (!isLive) {
        for (const who of guests) await this.open(0, await show(who));
        const invitation = await show(0);
        for (const who of guests) await this.open(who, invitation);
      }
      const sheets = [0, ...guests].map((who) => tablesOf(this.players[who]).get(room));
      agree(sheets, "3. Phones agree once they have exchanged what they know");
      for (const sheet of sheets) {
        const stored = readSheet(JSON.parse(JSON.stringify(sheet)));
        check(sharingOf(stored), "What is stored opens again");
        const plays = sharingOf(sheet).me === "host" || sheet.local.only.length > 0;
        if (plays) expect(accountsOf(counted([stored]))).toEqual(accountsOf(counted(sheets.slice(0, 1))));
      }
    }
    this.checkRules();
  }
}

const seatFor = (player, n) => (player.own >= 0 ? player.own : n % player.sheet.seats.length);
const asHost = (act) => (world, _, __, n) => world.host.may("shared") && act(world, world.host, n);
const inSeat = (act) => (world, player, who, n) =>
  player.may(seatFor(player, n)) && act(world, player, who, seatFor(player, n), n);

/** Each with its weight. It gives false where the screen would not offer it. */
const ACTS = {
  /** The host enters a card for a guest, who enters one at the same moment. */
  both: [
    3,
    (world, player, who) => {
      const { host: ana, rounds } = world;
      const seat = ana.sheet.seats.findIndex(({ id }) => id === player.sheet.seats[player.own]?.id);
      if (seat < 0 || !ana.may(seat) || !player.may(player.own)) return false;
      rounds[0] = rounds[who];
      world.enter(0, seat, (mark, round) => ana.add(seat, mark, round));
      return world.enter(who, player.own, (mark, round) => player.add(player.own, mark, round));
    },
  ],
  card: [
    10,
    inSeat((world, player, who, seat) => world.enter(who, seat, (mark, round) => player.add(seat, mark, round))),
  ],
  value: [
    4,
    inSeat((world, player, who, owner, n) =>
      world.enter(who, owner, (mark, round) =>
        player.edit((now) => setInput(now, { owner, round }, pick(["bid", "tricks"], n >> 2), mark)),
      ),
    ),
  ],
  erase: [
    2,
    inSeat((world, player, who, owner) => {
      const place = { owner, round: world.rounds[who], zone: "cards" };
      const [card] = cardsAt(player.sheet, place);
      // It counts even while the seat that a guest has left still shows the host's copy of it.
      if (card) world.entries.get(card.id).deleted = true;
      return !!card && player.edit((now) => removeCard(now, place, 0));
    }),
  ],
  nextRound: [
    3,
    inSeat((world, player, who, owner) => {
      const round = Math.min(world.rounds[who], roundCount(player.sheet) - 1);
      player.edit((now) => confirm(now, [{ owner, round, key: "tips" }]));
      world.rounds[who] = round + 1;
    }),
  ],
  undo: [
    4,
    (world, player, who, n) => {
      if (isOver(player.sheet) && who > 0) return false;
      const before = player.sheet;
      // Going back may bring another's entry back and take it away again, but only if this player had erased it.
      world.deleting(
        who,
        () => player.store[n % 4 ? "undo" : "redo"](),
        (entry) => entry.who === who || entry.deleted,
      );
      // What the host erased and brings back returns to its seat, whoever sits there by now.
      for (const entry of marksIn(player.sheet.seats).map((mark) => world.entries.get(mark)))
        entry.copied ||= who === 0 && entry.deleted;
      const [seats, ids] = [player.sheet.seats.map(({ id }) => id), roundIds(player.sheet.table)];
      if (who === 0) world.deleteHosts(({ seat, roundId }) => !seats.includes(seat) || !ids.includes(roundId));
      return player.sheet !== before;
    },
  ],
  sit: [
    6,
    (world, player, who, n) => {
      const seat = player.sheet.seats.findIndex(({ id }) => id === pick(freeSeats(player.sharing.ledger), n));
      if (who === 0 || seat < 0) return false;
      world.seating(player.sharing.me, player.sharing, player.sheet.seats[seat].id);
      return player.sit(seat, n % 3 > 0 && `Guest ${who}`);
    },
  ],
  leave: [1, (_, player) => player.own >= 0 && player.may(player.own) && player.sit(-1)],
  choose: [
    4,
    (world, player, who, n) => {
      const { ledger, me } = player.sharing;
      const seat = disputedSeats(ledger).find(
        (id) => who === 0 || (id === seatOf(ledger, me) && !isOver(player.sheet)),
      );
      return !!seat && player.change((now) => adopt(now, pick(rivalsAt(ledger, seat), n)));
    },
  ],
  bringBack: [
    2,
    (world, player, who, n) => {
      const { ledger, me } = player.sharing;
      const draft = pick(
        asideOf(ledger).filter(({ hand }) => who === 0 || hand === me),
        n,
      );
      const seat = draft?.seat;
      if (!seat || (who > 0 && isOver(player.sheet)) || rivalsAt(ledger, seat).length > 0) return false;
      const discards = draft.kept && n % 5 === 0;
      for (const mark of marksIn(draft))
        Object.assign(world.entries.get(mark), discards ? { deleted: true } : { moved: true });
      return player.change((now) =>
        discards ? discard(now, draft) : adopt(now, draft, Math.min(world.rounds[who], roundCount(player.sheet))),
      );
    },
  ],
  giveSeat: [
    3,
    asHost((world, ana, n) => {
      const guest = pick(unseatedOf(ana.sharing.ledger), n);
      const seats = [
        ...freeSeats(ana.sharing.ledger),
        ...ana.sheet.seats.flatMap(({ id }) => (id === guest?.claim.seat ? id : [])),
        null,
      ];
      const seat = pick(seats, n >> 2);
      if (guest && seat) world.seating(guest.hand, ana.sharing, seat);
      return !!guest && ana.change((now) => seatHand(now, guest.hand, seat));
    }),
  ],
  freeSeat: [
    1,
    asHost((_, ana, n) => {
      const holder = holdersOf(ana.sharing.ledger).get(pick(ana.sheet.seats, n).id);
      return !!holder && ana.change((now) => seatHand(now, holder, null));
    }),
  ],
  keepSeat: [
    1,
    asHost((world, ana, n) => {
      const seat = pick(ana.sheet.seats, n);
      for (const mark of marksIn(seat)) world.entries.get(mark).copied = true;
      world.takenOver.add(seat.name);
      return ana.change((now) => takeOver(now, seat.id));
    }),
  ],
  addSeat: [
    1,
    asHost(
      (world, ana) =>
        ana.sheet.seats.length < 5 &&
        ana.edit((now) => addSeat(now, [], Math.min(world.rounds[0], roundCount(now) - 1))),
    ),
  ],
  removeSeat: [
    2,
    asHost((world, ana, n) => {
      const seat = n % ana.sheet.seats.length;
      if (ana.sheet.seats.length < 3) return false;
      if (n > 70) return world.deleting(0, () => ana.edit((now) => leaveSeat(now, seat, roundCount(now) - 1)));
      world.deleteHosts((entry) => entry.seat === ana.sheet.seats[seat].id);
      return ana.edit((now) => removeSeat(now, seat));
    }),
  ],
  removeRound: [
    2,
    asHost((world, ana, n) => {
      const round = n % roundCount(ana.sheet);
      if (roundCount(ana.sheet) < 2) return false;
      world.deleteHosts(({ roundId }) => roundId === roundIds(ana.sheet.table)[round]);
      return ana.edit((now) => removeRound(now, round));
    }),
  ],
  rename: [
    1,
    asHost((_, ana, n) => ana.edit((now) => changeSeat(now, n % now.seats.length, { team: `Team ${n % 2}` }))),
  ],
  nameFreeSeat: [
    2,
    asHost((_, ana, n) => {
      const seat = ana.sheet.seats.findIndex(({ id }) => id === pick(freeSeats(ana.sharing.ledger), n));
      return seat >= 0 && ana.edit((now) => changeSeat(now, seat, { name: `Guest ${1 + (n % 3)}` }));
    }),
  ],
  stake: [1, asHost((_, ana, n) => ana.edit((now) => changeTable(now, { stake: { amount: n + 1, unit: "chips" } })))],
  finish: [
    3,
    asHost((_, ana, n) =>
      n > 90 && !ana.sheet.table.result ? ana.edit((now) => changeTable(now, { closed: true })) : ana.finish(),
    ),
  ],
  correct: [
    4,
    ({ host: ana }) =>
      isOver(ana.sheet) &&
      ana.edit((now) => changeTable(now, now.table.closed ? { closed: false } : { reopened: true })),
  ],
  rematch: [2, ({ host: ana }) => isOver(ana.sheet) && ana.rematch()],
  openEarlier: [1, (_, player, __, n) => player.store.show(pick(player.store.sheets(), n).id)],
  send: [
    9,
    async (world, _, who, n) => {
      const shown = await world.show(who);
      // One in four is not opened yet.
      if (n % 4) await world.open(who === 0 ? 1 + (n % 3) : 0, shown);
    },
  ],
  invite: [5, async (world, _, who) => who > 0 && world.open(who, await world.show(0))],
  receiveLate: [
    4,
    (world, _, __, n) => {
      const shown = pick(world.links, n);
      return !!shown && world.open(shown.who === 0 ? 1 + (n % 3) : 0, shown);
    },
  ],
  reload: [
    1,
    (world, player, who) => {
      player.phone.hub?.connection?.close();
      world.players[who] = new Player(world.lines[who], player.disk);
      player.store.listeners.clear();
      if (player.phone.hub) player.phone.hub.connection = { send() {} };
    },
  ],
  otherTab: [
    2,
    ({ players, behind, lines }, player, who) => {
      [players[who], behind[who]] = [behind[who] ?? new Player(lines[who], player.disk), player];
    },
  ],
  offline: [3, ({ network, lines }, _, who) => !!lines[who] && network.setOffline(lines[who], !lines[who].offline)],
  restart: [1, ({ network, lines }) => !!lines[0] && network.restart()],
  moment: [5, ({ network, lines }) => !!lines[0] && [network.tick(), network.tick()]],
  pause: [6, (world) => !!world.lines[0] && world.settle()],
};

const acts = Object.entries(ACTS).flatMap(([name, [weight]]) => Array(weight).fill(name));
const steps = fc.array(fc.tuple(fc.constantFrom(...acts), fc.nat(3), fc.nat(99)), {
  minLength: 40,
  maxLength: 80,
  size: "max",
});

it.each(["by link", "live"])(
  "keeps the five rules %s",
  async (way) => {
    const done = new Set();
    const random = vi.spyOn(crypto, "getRandomValues");
    const property = fc.asyncProperty(steps, fc.boolean(), fc.nat(), async (all, listed, seed) => {
      vi.useFakeTimers({
        now: 1_800_000_000_000,
        toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"],
      });
      vi.clearAllTimers();
      random
        .mockReset()
        .mockImplementation((words) => words.map(() => (seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) >>> 12));
      const world = new World(way === "live", listed);
      // All have the first invitation, and two guests reach for one seat.
      const first = await world.show(0);
      for (const who of [1, 2, 3]) {
        const [guest, seat] = [await world.players[who].open(first.link), Math.min(who, 2)];
        world.seating(guest.sharing.me, guest.sharing, guest.sheet.seats[seat].id);
        guest.sit(seat);
      }

      for (const [name, who, n] of all) {
        vi.setSystemTime(Date.now() + 1);
        const before = world.players.map(({ sheet }) => sheet);
        // What a guest's screen does not offer, the host's may.
        const act = (actor) => ACTS[name][1](world, world.players[actor], actor, n);
        if ((await act(who)) === false && (await act(0)) === false) continue;
        done.add(name);
        world.refresh();
        for (const [i, { sheet }] of world.players.entries()) {
          world.rounds[i] = sheet.id === before[i].id ? roundAfter(before[i].table, sheet.table, world.rounds[i]) : 0;
        }
        world.checkRules();
      }
      await world.exchange();
    });
    const { SEED = 23, RUNS = 40 } = process.env;
    await fc.assert(property, {
      seed: Number(SEED),
      numRuns: Number(RUNS),
      unbiased: true,
      endOnFailure: !process.env.SHRINK,
    });
    const unused = Object.keys(ACTS).filter((name) => !done.has(name));
    expect(unused).toEqual(way === "live" ? [] : ["offline", "restart", "moment", "pause"]);
  },
  3_600_000,
);
