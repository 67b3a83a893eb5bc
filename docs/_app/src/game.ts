// The game in hand: asks Python for each screen, and keeps the save that comes with it.
import { useRef, useState } from "preact/hooks";
import { useKeptGame } from "./kept";
import type { Screen } from "./protocol";
import type { Python } from "./python";
import { usePage } from "./shell";

export const USUAL_BOT = "greedy";

type Request = (python: Python) => Promise<Screen>;

/** A request that fails is reported, and gives false. */
export interface Game {
  screen: Screen | null;
  busy: boolean;
  /** The save that `resume` would open. */
  kept: string | undefined;
  /** Whether another tab has changed the kept game since this one opened it. */
  isBehind: boolean;
  /** Begin another game. If the kept one is under way, ask first. The request may give up. */
  start: (request: (python: Python) => Promise<Screen | null>, failure: string) => Promise<boolean>;
  resume: () => Promise<boolean>;
  /** Make a move, after any that is under way. */
  send: (request: Request) => Promise<boolean>;
  /** Likewise, but drop it if the screen for which it was meant is about to change. */
  move: (request: Request) => void;
}

/** `key` is where the browser keeps this page's game. */
export function useGame(key: string): Game {
  const { python, t, warn, inquire } = usePage();
  const kept = useKeptGame(key);
  const [screen, setScreen] = useState<Screen | null>(null);
  const [busy, setBusy] = useState(false);
  const underWay = useRef(0);
  /** The edition of the kept game from which the screen follows. */
  const opened = useRef(0);

  const show = async (edition: number, failure: string, work: () => Promise<Screen | null>) => {
    underWay.current += 1;
    setBusy(true);
    try {
      const next = await work();
      if (!next) return false;
      opened.current = edition;
      setScreen(next);
      return true;
    } catch (error) {
      warn(failure, error);
      return false;
    } finally {
      underWay.current -= 1;
      setBusy(underWay.current > 0);
    }
  };

  const start: Game["start"] = (request, failure) => {
    const { edition, game } = kept.read();
    return show(edition, failure, async () => {
      // One that will not open may still be worth its download.
      const isDear =
        game && (await python.ask("is_under_way", { save: game.save }).catch(() => true));
      if (isDear && !(await inquire(t.reallyReplace, { yes: t.replace }))) return null;
      const next = await request(python);
      return next && kept.write(edition, next);
    });
  };
  const resume = () => {
    const { edition, game } = kept.read();
    return show(edition, t.notResumed, async () => game && python.ask("open", game));
  };
  const send: Game["send"] = (request) => {
    const edition = opened.current;
    return show(edition, t.moveFailed, async () => kept.write(edition, await request(python)));
  };

  const { edition, game } = kept.read();
  return {
    screen,
    busy,
    kept: game?.save,
    isBehind: edition !== opened.current,
    start,
    resume,
    send,
    move: (request) => underWay.current || send(request),
  };
}
