// The page of one open sheet.
import type { ComponentChildren, VNode } from "preact";
import { roundCount } from "../model/sheet.js";
import { usePad, type Opened, type SetupProps } from "./context.js";
import { Dock } from "./dock.js";
import { Header, Seats } from "./header.js";
import { useModule } from "./load.js";
import { Notices } from "./notices.js";
import { loadBoard, loadExtras, loadForm, loadRounds, loadTableau, type Paper } from "./parts.js";
import { Stake } from "./scores/stake.js";
import { SeatSheet } from "./seat/seat.js";
import { Settled } from "./settled.js";
import { useSharing } from "./shared.js";

interface TableProps {
  readonly dialog: Opened;
  readonly setup: SetupProps;
  readonly toast: ComponentChildren;
  readonly paper: Paper | undefined;
  /** A part could not be loaded. */
  readonly failed: () => void;
}

export function Table({ dialog, setup, toast, paper, failed }: TableProps): VNode {
  const pad = usePad();
  const { game, sheet, session, seat, round, onPaper, playing } = pad;
  const { grid, slots } = game.game;
  const close = (): void => pad.open(undefined);
  const extras = useModule(loadExtras, dialog === "setup" || dialog === "history", failed);
  const board = useModule(loadBoard, !!grid, failed);
  const tableau = useModule(loadTableau, !grid && slots.length > 0 && !!playing, failed);
  const form = useModule(loadForm, !onPaper && game.game.inputs.length > 0, failed);
  const rounds = useModule(loadRounds, !onPaper && (!!game.game.rounds || roundCount(sheet) > 1), failed);
  const sharing = useSharing(session, dialog === "share");

  const hand = board ? <board.Board /> : tableau && <tableau.Tableau />;

  // Another tab may finish the game, or take away the seat, while its cards are being picked.
  const { owner } = (typeof dialog === "object" && dialog.place) || {};
  const picking = typeof dialog === "object" && (owner === seat || owner === "shared") && pad.may(owner) && dialog;

  const { result } = sheet.table;
  const notices = (
    <>
      <Notices session={session} look={pad} />
      {playing && <playing.RulesChanged />}
      {playing && <playing.Excess />}
      {playing &&
        result &&
        (pad.locked ? <playing.Finished result={result} /> : <playing.Correcting result={result} />)}
    </>
  );
  // A board and its brushes need all of a phone's screen, so the settings go under them.
  const settings = form && <form.TableInputs per="game" />;
  const bySeat = (
    <>
      <div class="sheet">
        {notices}
        {!grid && settings}
        {rounds && <rounds.Rounds />}
        <SeatSheet key={`${sheet.seats[seat]?.id} ${round}`} drawn={hand} />
        {grid && settings}
        {form && <form.TableInputs per="table" />}
        {form && <form.SeatInputs key={sheet.id} />}
        {rounds && !grid && playing && <playing.Onwards />}
        {playing && <playing.Rules />}
      </div>
      <Dock toast={toast} above={playing && <playing.Prompts leads={!pad.locked} />} />
    </>
  );
  const onOneTable = paper ? (
    <paper.Paper key={sheet.id} toast={toast}>
      {notices}
    </paper.Paper>
  ) : (
    <div class="sheet">{notices}</div>
  );

  return (
    <>
      <Settled covered={!!picking}>
        <Header />
        {!onPaper && <Seats />}
        <main>
          {onPaper ? onOneTable : bySeat}
          <aside class="panel standings" aria-label={pad.say("standings")} tabIndex={0}>
            <h2>{pad.say("standings")}</h2>
            {sheet.seats.length === 1 && <p class="hint">{pad.say("standingsHint")}</p>}
            {playing ? <playing.Standings>{rounds && <playing.RoundTable />}</playing.Standings> : <Stake />}
          </aside>
        </main>
      </Settled>
      {playing && <playing.Names store={session.store} sheet={sheet} />}
      {picking && playing && <playing.Picker request={picking} />}
      {(dialog === "asking" || dialog === "reviewing") && pad.may(seat) && playing && (
        <playing.Asking all={dialog === "reviewing"} />
      )}
      {dialog === "finish" && pad.may("shared") && playing && <playing.Doubts step="finish" />}
      {dialog === "next" && !pad.locked && playing && <playing.Doubts step="next" />}
      {dialog === "share" && sharing && <sharing.Share onClose={close} />}
      {dialog === "history" && extras && <extras.History onClose={close} />}
      {dialog === "setup" && extras && <extras.Setup {...setup} onClose={close} />}
    </>
  );
}
