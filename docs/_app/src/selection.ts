// What the player has tapped so far, on the way to a move.
import { useState } from "preact/hooks";
import type { Action } from "../generated/dotarules";
import { hidesRules } from "./fitting";
import { type Choice, isLit, keyOf, type Screen, targetOf, type Way } from "./protocol";

export interface Selection {
  /** The keys of the heroes that have buttons, and of the one whose buttons are on show. */
  actors: string[];
  actor: string;
  cards: Choice[];
  chosen: Choice | undefined;
  /** Which of the chosen card's copies was tapped. */
  copy: number;
  hinted: Way | undefined;
  showActor: (key: string) => void;
  choose: (choice: Choice, copy?: number) => void;
  showHint: (action: Action | null) => void;
  cancel: () => void;
  act: (action: Action) => void;
}

/** Whose card it is. Heroes that are there to be picked go by attribute instead. */
export const actorOf = (choice?: Choice) => choice?.attribute ?? keyOf(choice?.hero ?? null);
export const isPass = (choice: Choice) => !choice.hero && !choice.face;

interface Tapped {
  on: Screen;
  actor: string;
  chosen?: Choice;
  copy?: number;
  hinted?: Way;
}

/** Each new screen starts afresh. */
export function useSelection(screen: Screen, act: (action: Action) => void): Selection {
  const [tapped, setTapped] = useState<Tapped>();
  const own = tapped?.on === screen ? tapped : undefined;
  const choices = screen.choices.filter((choice) => !isPass(choice));
  const actor = own?.actor ?? actorOf(choices.find(isLit));
  const cards = choices.filter((choice) => actorOf(choice) === actor);

  const choose = (choice: Choice, copy = 0) => {
    const [way, another] = choice.ways;
    const isRead = !choice.face || choice === own?.chosen || !hidesRules();
    // With nothing more to choose or to read, one tap is enough.
    const isPlain = way && !another && !way.drops && !targetOf(way.action);
    if (isPlain && isRead && !Object.keys(way.forecasts).length) return act(way.action);
    const isAgain = choice === own?.chosen && copy === own.copy;
    setTapped({ on: screen, actor, chosen: isAgain ? undefined : choice, copy });
  };
  const showHint = (action: Action | null) => {
    for (const choice of screen.choices) {
      const hinted = choice.ways.find(
        (way) => JSON.stringify(way.action) === JSON.stringify(action),
      );
      if (!hinted) continue;
      setTapped({
        on: screen,
        actor: isPass(choice) ? actor : actorOf(choice),
        chosen: choice,
        hinted,
      });
    }
  };

  return {
    actors: [...new Set(choices.map(actorOf))].filter(Boolean),
    actor,
    cards,
    // An attack has no card to tap, so its targets light up at once.
    chosen: own?.chosen ?? cards.find((choice) => !choice.face && isLit(choice)),
    copy: own?.copy ?? 0,
    hinted: own?.hinted,
    showActor: (key) => setTapped({ on: screen, actor: key }),
    choose,
    showHint,
    cancel: () => setTapped({ on: screen, actor }),
    act,
  };
}
