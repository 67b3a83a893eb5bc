// On a phone the table is as high as the screen, and gives up detail until all of it is in sight.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** What to give up, from the least to the most. `styles/phone.css` says what each word means. */
const SAVINGS = [
  "",
  "grey",
  "grey tabs",
  "rows tabs",
  "rows tabs rivals",
  "rules",
  "rules tabs",
  "rules tabs rivals",
  "rules tabs rivals stats",
  "rules tabs rivals stats counts",
  "rules tabs rivals stats counts statuses",
  "rules tabs rivals stats counts statuses items",
];

function fit(felt: HTMLElement) {
  for (const saving of SAVINGS) {
    felt.dataset.without = saving;
    if (felt.scrollHeight <= felt.clientHeight) return;
  }
}

/** Fit the table each time that it is drawn, and when the window changes. */
export function useFitting(felt: RefObject<HTMLElement | null>) {
  useLayoutEffect(() => {
    const refit = () => felt.current && fit(felt.current);
    refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  });
}

/** Whether the cards in hand show only their names, so that one must be opened to be read. */
export const hidesRules = () =>
  document.querySelector<HTMLElement>('.card[data-grey="false"] .text')?.offsetHeight === 0;
