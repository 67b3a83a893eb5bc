// A tap, or a press of Enter, never lands on what has only just appeared.
import { useLayoutEffect } from "preact/hooks";

/** Milliseconds. By default, systems count two clicks this far apart as a double click. */
const HOLD = 500;

let holding: Animation | undefined;
const isHeld = () => holding?.playState === "running";

/** Make the whole page deaf for a moment, since anything may have moved under the finger. */
export function holdTaps() {
  holding?.cancel();
  // Unlike a timer, an animation counts from when the change is drawn.
  holding = document.body.animate(
    { pointerEvents: ["none", "none"] },
    { id: "hold", duration: HOLD },
  );
}

/** Hold taps when a component comes or goes, and whenever one of these values changes. */
export function useHeldTaps(...values: unknown[]) {
  useLayoutEffect(() => {
    holdTaps();
    return holdTaps;
  }, values);
}

/** Whether the last press began during a hold, or is only a key that is still down. */
let isEarly = false;

addEventListener(
  "pointerdown",
  () => {
    isEarly = isHeld();
  },
  true,
);
addEventListener(
  "keydown",
  (event) => {
    isEarly = isHeld() || event.repeat;
  },
  true,
);
// Or it would take away the keyboard's focus, and select a word.
addEventListener("mousedown", (event) => isEarly && event.preventDefault(), true);
addEventListener(
  "click",
  (event) => {
    if (!event.isTrusted) return;
    if (isEarly || isHeld()) {
      event.preventDefault();
      event.stopPropagation();
    }
    isEarly = false;
  },
  true,
);
