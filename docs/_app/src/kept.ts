// The game that the browser keeps for a page. All its tabs share it.
import { useState } from "preact/hooks";
import type { Screen } from "./protocol";
import { usePage } from "./shell";
import { recall, useOtherTabs } from "./storage";

/** One entry holds the bot's name and the save, so that another tab cannot come between them. */
function gameOf(entry: string) {
  const end = entry.indexOf("\n");
  return { against: entry.slice(0, Math.max(end, 0)) || null, save: entry.slice(end + 1) };
}

export function useKeptGame(key: string) {
  const { t, store } = usePage();
  // `latest` differs from `seen` only if the browser refused to keep it.
  const [own] = useState(() => ({ seen: recall(key), latest: recall(key), edition: 0 }));
  const [, redraw] = useState(0);

  /** Give the latest game, and its edition, which goes up with each change by another tab. */
  const read = () => {
    const entry = recall(key);
    if (entry !== null && entry !== own.seen) {
      own.seen = own.latest = entry;
      own.edition += 1;
    }
    return { edition: own.edition, game: own.latest === null ? null : gameOf(own.latest) };
  };
  useOtherTabs(() => redraw(read().edition));

  /** Keep a screen's game in the place of an edition. Throws if there is a later one. */
  const write = (edition: number, screen: Screen) => {
    if (read().edition !== edition) throw new Error(t.gameElsewhere);
    own.latest = `${screen.against ?? ""}\n${screen.save}`;
    store(key, own.latest);
    own.seen = recall(key);
    return screen;
  };

  return { read, write };
}
