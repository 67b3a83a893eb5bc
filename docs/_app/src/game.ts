// The game in hand: asks Python for each screen, and keeps the save that comes with it.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Screen } from "./protocol";
import type { Python } from "./python";
import { usePage } from "./shell";
import { recall } from "./storage";

export const USUAL_BOT = "greedy";

type Request = (python: Python) => Promise<Screen>;

export interface Game {
  screen: Screen | null;
  busy: boolean;
  /** Make a request that gives a screen, after any that is under way. If it fails, nothing changes. */
  send: (request: Request, failure?: string) => Promise<boolean>;
  /** Likewise, but drop it if the screen for which it was meant is about to change. */
  move: (request: Request) => void;
}

/** `key` is where the browser keeps this page's game. */
export function useGame(key: string): Game {
  const { python, lang, t, warn, store } = usePage();
  const [screen, setScreen] = useState<Screen | null>(null);
  const [busy, setBusy] = useState(false);
  const underWay = useRef(0);

  const send: Game["send"] = async (request, failure = t.moveFailed) => {
    underWay.current += 1;
    setBusy(true);
    try {
      const next = await request(python);
      // One entry holds both, so that another tab cannot come between them.
      store(key, `${next.against ?? ""}\n${next.save}`);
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

  const spoken = screen?.glossary.lang ?? lang;
  useEffect(() => {
    if (spoken !== lang) python.ask("look", {}).then(setScreen);
  }, [python, spoken, lang]);

  return { screen, busy, send, move: (request) => underWay.current || send(request) };
}

export function keptGame(key: string): { save: string; against: string | null } | null {
  const kept = recall(key);
  if (kept === null) return null;
  const end = kept.indexOf("\n");
  return { against: kept.slice(0, Math.max(end, 0)) || null, save: kept.slice(end + 1) };
}
