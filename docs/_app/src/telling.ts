// A move is shown one event at a time.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Beat } from "./protocol";

/** Milliseconds in which to notice a sentence, and to read each of its letters. */
const GLANCE = 500;
const LETTER = 16;

/** Call a function after a while, unless the function that this gives is called first. */
export function after(duration: number, then: () => void): () => void {
  // Unlike a timer, an animation counts from when the change is drawn.
  const pause = document.documentElement.animate(null, { id: "pause", duration });
  let isWanted = true;
  pause.finished.then(
    () => isWanted && then(),
    () => {},
  );
  return () => {
    isWanted = false;
    pause.cancel();
  };
}

/** Give the events of a story that have been shown so far, or none once it is over. */
export function useTelling(story: Beat[], isWanted: boolean) {
  const [place, setPlace] = useState({ story, shown: 1 });
  const shown = place.story === story ? place.shown : 1;
  const beat = isWanted ? story[shown - 1] : undefined;
  useLayoutEffect(() => {
    if (!beat) return;
    return after(GLANCE + LETTER * beat.line.text.length, () =>
      setPlace({ story, shown: shown + 1 }),
    );
  }, [beat]);
  const skip = () => setPlace({ story, shown: story.length + 1 });
  return { beat, told: beat ? story.slice(0, shown) : [], skip };
}
