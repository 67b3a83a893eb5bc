// A game in progress: the board, the hand or the replay under it, and the log.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../generated/dotarules";
import { Board, Log, Steps } from "./board";
import type { Game } from "./game";
import { Hand, useSelection } from "./hand";
import type { Frame, Screen } from "./protocol";
import { Replay } from "./replay";
import { Button, Notice, usePage } from "./shell";
import { download, keep, recall } from "./storage";
import { holdTaps, useHeldTaps } from "./taps";

/** Milliseconds in which to read a move before the bot makes the next. */
const PAUSE = 1400;

interface Props {
  game: Game;
  screen: Screen;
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
        <Button onClick={() => download("dotarules-game.json", screen.save)}>
          {t.downloadOwn}
        </Button>
        {children}
      </div>
    </Notice>
  );
}

function Table({ game, screen, children }: Props) {
  const { python, t, warn, inquire } = usePage();
  const [frame, setFrame] = useState<Frame | null>(null);
  const [quick, setQuick] = useState(recall("quick") === "true");
  const element = useRef<HTMLDivElement>(null);
  const { view, outcome } = screen.table;
  const act = (action: Action) => game.move((python) => python.ask("act", { action }));
  const ask = (method: "take_seat" | "keep_move" | "choose_for_me" | "let_bot_move") => () =>
    game.move((python) => python.ask(method, {}));
  // These two may be asked for while the bot thinks.
  const undo = () => game.send((python) => python.ask("undo", {}));
  const resign = async () => {
    if (view.player === null || !(await inquire(t.reallyResign, { yes: t.resign }))) return;
    const action: Action = { type: "resign", player: view.player };
    game.send((python) => python.ask("act", { action }));
  };
  const selection = useSelection(screen, act);
  const botsTurn = screen.chooser === null && !outcome;
  // The buttons stay the same from one move of the bot to its next.
  useHeldTaps(botsTurn || screen, frame === null);

  useEffect(() => {
    if (!botsTurn) return;
    const unread = screen.table.sealed.length === 0 && !quick;
    const timer = setTimeout(ask("let_bot_move"), unread ? PAUSE : 0);
    return () => clearTimeout(timer);
  }, [screen, quick]);

  // The list of heroes is long, so go back to its top after each pick.
  const picks = view.heroes.length ? null : view.sealed.length;
  useLayoutEffect(() => void element.current?.scrollIntoView(), [picks]);

  // A move removes the button that made it, so lead the keyboard on to the next decision.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.closest(".cards, .side")) return;
    const find = (selector: string) => element.current?.querySelector<HTMLElement>(selector);
    const next = find(".target .face") ?? find(".hand [data-next]");
    next?.focus({ preventScroll: true });
    // With a pointer, the page moves only to show the heroes that have lit up.
    if (botsTurn || !next?.matches(".face, :focus-visible")) return;
    const { top, bottom } = next.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) holdTaps();
    next.scrollIntoView({ block: "nearest" });
  }, [screen, selection.chosen, selection.actor, frame === null]);

  const watch = () =>
    python.ask("replay", { frame: 0 }).then(setFrame, (error) => warn(t.noReplay, error));
  const show = async (number: number) => {
    const next = await python.ask("replay", { frame: number });
    // The replay may have been ended meanwhile.
    setFrame((shown) => shown && next);
  };
  const winner = view.outcome?.winner ?? null;
  const table = frame?.table ?? screen.table;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape is a shortcut for a button.
    <div
      class="game"
      ref={element}
      aria-busy={game.busy || botsTurn}
      onKeyDown={(event) => event.key === "Escape" && selection.cancel()}
    >
      <Steps table={table} words={screen.glossary} />
      <div class="felt">
        <Board table={table} screen={screen} selection={selection} />
        <section class="hand" aria-label={t.choices}>
          {frame ? (
            <Replay frame={frame} show={show} onClose={() => setFrame(null)} />
          ) : outcome && !screen.undoing ? (
            <div class="notice">
              {screen.against && winner !== null && (
                <span class="result">{winner === view.player ? t.victory : t.defeat}</span>
              )}
              <strong role="status">{outcome}</strong>
              <div class="row">
                <Button class="primary" data-next onClick={watch}>
                  {t.watchReplay}
                </Button>
                {children}
              </div>
            </div>
          ) : screen.chooser === null ? (
            <div class="notice">
              <span class="thinking">{t.botMoves}</span>
              <Button data-next grey={game.busy} onClick={ask("let_bot_move")}>
                {t.goOn}
              </Button>
            </div>
          ) : view.player === null ? (
            <div class="notice">
              <strong role="status">{t.handOver(t.player(screen.chooser))}</strong>
              {screen.undoing && <p role="status">{t.undoing(t.player(screen.chooser))}</p>}
              <Button class="primary" data-next onClick={ask("take_seat")}>
                {(screen.undoing ? t.agree : t.takeSeat)(t.player(screen.chooser))}
              </Button>
              {screen.undoing && <Button onClick={ask("keep_move")}>{t.keepMove}</Button>}
            </div>
          ) : (
            <Hand screen={screen} selection={selection} act={act} advise={ask("choose_for_me")} />
          )}
        </section>
      </div>
      <aside>
        <div class="tools">
          <Button grey={!screen.can_undo || frame !== null} onClick={undo}>
            {t.undo}
          </Button>
          <Button onClick={() => download("dotarules-game.json", screen.save)}>{t.download}</Button>
          <Button grey={view.player === null || outcome !== null} onClick={resign}>
            {t.resign}
          </Button>
          {children}
          {screen.against && (
            <label>
              <input
                type="checkbox"
                checked={quick}
                onChange={() => {
                  keep("quick", String(!quick));
                  setQuick(!quick);
                }}
              />
              {t.quickBot}
            </label>
          )}
        </div>
        <Log table={table} />
      </aside>
    </div>
  );
}
