// A game in progress: the board, the hand or the replay under it, and the log.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action } from "../generated/dotarules";
import { Log, News } from "./account";
import { Board, Steps } from "./board";
import { Details } from "./details";
import { useFitting } from "./fitting";
import type { Game } from "./game";
import { type Guide, Teaching } from "./guide";
import { Hand } from "./hand";
import type { Frame, Screen } from "./protocol";
import { Replay } from "./replay";
import { Review } from "./review";
import { useSelection } from "./selection";
import { Button, Dialog, Notice, usePage } from "./shell";
import { download, keep, recall } from "./storage";
import { holdTaps, useHeldTaps } from "./taps";
import { useTelling } from "./telling";

interface Props {
  game: Game;
  screen: Screen;
  guide?: Guide;
  /** The page's own buttons. */
  children: ComponentChildren;
}

/** A game that another tab has overtaken is put away, so that no move is made on its past. */
export const GameTable = (props: Props) =>
  props.game.isBehind ? <Overtaken {...props} /> : <Table {...props} />;

function Overtaken({ game, screen, children }: Props) {
  const { t } = usePage();
  return (
    <Notice text={t.gameElsewhere}>
      <div class="row">
        <Button class="primary" grey={game.busy} onClick={game.resume}>
          {t.goOnHere}
        </Button>
        <Button onClick={() => download(t.gameFile, screen.save)}>{t.downloadOwn}</Button>
        {children}
      </div>
    </Notice>
  );
}

function Table({ game, screen, guide, children }: Props) {
  const { python, t, warn, inquire } = usePage();
  const [frame, setFrame] = useState<Frame | null>(null);
  const [remark, setRemark] = useState<{ entries: number; text: string }>();
  const [quick, setQuick] = useState(recall("quick") === "true");
  const [reading, setReading] = useState<string | null>(null);
  const [showingLog, setShowingLog] = useState(false);
  const [reviewing, setReviewing] = useState(false);
  const [isHinting, setHinting] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  const felt = useRef<HTMLDivElement>(null);
  const { view, outcome } = screen.table;
  const act = (action: Action) => {
    // The move is about to be shown, on any part of the table.
    if (felt.current && felt.current.offsetHeight <= innerHeight)
      felt.current.scrollIntoView({ block: "nearest" });
    game.move((python) => python.ask("act", { action }));
  };
  const ask = (method: "take_seat" | "keep_move" | "let_bot_move") => () =>
    game.move((python) => python.ask(method, {}));
  // These two may be asked for while the bot thinks.
  const undo = () => game.send((python) => python.ask("undo", {}));
  const resign = async () => {
    if (view.player === null || !(await inquire(t.reallyResign, { yes: t.resign }))) return;
    const action: Action = { type: "resign", player: view.player };
    game.send((python) => python.ask("act", { action }));
  };
  const selection = useSelection(screen, act);
  const askHint = () => {
    setHinting(true);
    python
      .ask("hint", {})
      .then(selection.showHint, (error) => warn(t.noHint, error))
      .finally(() => setHinting(false));
  };
  const { beat, told, skip } = useTelling(screen.story, !quick);
  const lesson = beat ? undefined : guide?.lessonFor(screen);
  const isReading = lesson && !lesson.isTask;
  const botsTurn = screen.chooser === null && !outcome;
  const isWaiting = !!beat || (botsTurn && !isReading);
  const canChoose = !beat && !isReading && !frame && screen.choices.length > 0;
  // The buttons stay the same from one move of the bot to its next.
  useHeldTaps(isWaiting || screen, frame === null);
  useFitting(felt);

  useEffect(() => {
    if (botsTurn && !beat && !isReading) ask("let_bot_move")();
  }, [screen, !beat, isReading]);

  // The list of heroes is long, so go back to its top after each pick.
  const isPicking = !screen.table.scene.heroes.length;
  const picks = isPicking ? `${view.sealed.length} ${!selection.chosen}` : null;
  useLayoutEffect(() => void element.current?.scrollIntoView(), [picks]);

  // A move removes the button that made it, so lead the keyboard on to the next decision.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.closest(".cards, .side")) return;
    const find = (selector: string) => element.current?.querySelector<HTMLElement>(selector);
    const next = find(".ways [data-next]") ?? find(".target .face") ?? find(".hand [data-next]");
    next?.focus({ preventScroll: true });
    // With a pointer, the page moves only to show the heroes that have lit up, or a confirmation.
    if (isWaiting || !next?.matches(".face, .ways *, :focus-visible")) return;
    const { top, bottom } = next.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) holdTaps();
    next.scrollIntoView({ block: "nearest" });
  }, [screen, selection.chosen, selection.actor, frame === null, isWaiting, lesson?.id]);

  const watch = async (entries: number, text?: string) => {
    try {
      const first = await python.ask("replay", { entries });
      setRemark(text ? { entries: first.entries, text } : undefined);
      setFrame(first);
      setReviewing(false);
    } catch (error) {
      warn(t.noReplay, error);
    }
  };
  const show = async (entries: number) => {
    const next = await python.ask("replay", { entries });
    // The replay may have been ended meanwhile.
    setFrame((shown) => shown && next);
  };
  const winner = view.outcome?.winner ?? null;
  const table = frame?.table ?? screen.table;
  // The log is never ahead of the board.
  const log = useMemo(() => {
    const lines = told.map(({ line }) => line);
    return table.log.map((move, place, all) =>
      beat && place === all.length - 1 ? { ...move, lines } : move,
    );
  }, [table, beat]);
  // The outcome has a place of its own.
  const latest = log.slice(-1).map(({ move, lines }) => ({
    move,
    lines: lines.filter(({ kind }) => beat || kind !== "GameEnded"),
  }));
  const account = <Log as="account" moves={latest} />;
  const teaching = guide && lesson && <Teaching lesson={lesson} guide={guide} />;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape is a shortcut for a button.
    <div
      class="game"
      ref={element}
      aria-busy={game.busy || isWaiting || isHinting}
      data-lesson={lesson?.id}
      onKeyDown={(event) => event.key === "Escape" && selection.cancel()}
    >
      <div class="felt" ref={felt} data-picking={isPicking}>
        <div class="top">
          <Steps table={table} scene={beat?.scene ?? table.scene} />
          {!isPicking && <Button onClick={() => setReading("")}>{t.details}</Button>}
          <Button grey={!screen.can_undo || frame !== null} onClick={undo}>
            {t.undo}
          </Button>
        </div>
        <Board
          table={table}
          beat={beat}
          against={screen.against}
          selection={canChoose ? selection : null}
          onRead={setReading}
        >
          <News
            lines={log.at(-1)?.lines ?? []}
            isTelling={!!beat}
            onClick={() => setShowingLog(true)}
          />
        </Board>
        <section class="hand" aria-label={t.choices}>
          {frame ? (
            <Replay
              frame={frame}
              remark={remark}
              show={show}
              onClose={() => {
                setFrame(null);
                setReviewing(!!remark);
              }}
            />
          ) : isWaiting ? (
            <div class="telling">
              {account}
              <Button
                data-next
                grey={!beat && game.busy}
                onClick={beat ? skip : ask("let_bot_move")}
              >
                {beat ? t.skipAhead : t.botMoves}
              </Button>
            </div>
          ) : isReading ? (
            teaching
          ) : outcome && !screen.undoing ? (
            <div class="ending">
              {account}
              <p>
                {screen.against && winner !== null && (
                  <span class="result">{winner === view.player ? t.victory : t.defeat} </span>
                )}
                <strong role="status">{outcome}</strong>
              </p>
              <div class="row">
                <Button class="primary" data-next onClick={() => setReviewing(true)}>
                  {t.review}
                </Button>
                <Button onClick={() => watch(0)}>{t.watchReplay}</Button>
                {children}
              </div>
            </div>
          ) : screen.chooser !== null && view.player === null ? (
            <div class="notice">
              <strong role="status">{t.handOver(t.player(screen.chooser))}</strong>
              {screen.undoing && <p role="status">{t.undoing(t.player(screen.chooser))}</p>}
              <Button class="primary" data-next onClick={ask("take_seat")}>
                {(screen.undoing ? t.agree : t.takeSeat)(t.player(screen.chooser))}
              </Button>
              {screen.undoing && <Button onClick={ask("keep_move")}>{t.keepMove}</Button>}
            </div>
          ) : (
            <Hand screen={screen} selection={selection} askHint={isHinting ? null : askHint}>
              {teaching}
            </Hand>
          )}
        </section>
      </div>
      <aside>
        <div class="tools">
          <Button onClick={() => download(t.gameFile, screen.save)}>{t.download}</Button>
          <Button grey={view.player === null || outcome !== null} onClick={resign}>
            {t.resign}
          </Button>
          {children}
          <label>
            <input
              type="checkbox"
              checked={quick}
              onChange={() => {
                keep("quick", String(!quick));
                setQuick(!quick);
                skip();
              }}
            />
            {t.quick}
          </label>
        </div>
        <Log as="log" moves={log} />
      </aside>
      {reading !== null && (
        <Details table={table} shown={reading} onClose={() => setReading(null)} />
      )}
      {reviewing && (
        <Review isAlone={!!screen.against} onWatch={watch} onClose={() => setReviewing(false)} />
      )}
      {showingLog && (
        <Dialog title={t.log} onClose={() => setShowingLog(false)}>
          <Log as="log" moves={log} />
        </Dialog>
      )}
    </div>
  );
}
