// The step's buttons. Python says which are lit, and why the others are grey.
import { useState } from "preact/hooks";
import type { Action } from "../generated/dotarules";
import { Card, CardList } from "./card";
import { type Choice, isLit, keyOf, type Screen, targetOf } from "./protocol";
import { Button, Dialog, usePage } from "./shell";
import { useHeldTaps } from "./taps";

/** With more grey cards than this, as in the shop, they are folded away. */
const MOST_GREY = 4;

export interface Selection {
  /** The keys of the heroes that have buttons, and of the one whose buttons are on show. */
  actors: string[];
  actor: string;
  cards: Choice[];
  chosen: Choice | undefined;
  showActor: (key: string) => void;
  choose: (choice: Choice) => void;
  cancel: () => void;
  act: (action: Action) => void;
}

/** Whose card it is. Heroes that are there to be picked go by attribute instead. */
const actorOf = (choice?: Choice) => choice?.attribute ?? keyOf(choice?.hero ?? null);
const isPass = (choice: Choice) => !choice.hero && !choice.card;

/** What the player has clicked so far. Each new screen starts afresh. */
export function useSelection(screen: Screen, act: (action: Action) => void): Selection {
  const [clicked, setClicked] = useState<{ on: Screen; actor: string; chosen?: Choice }>();
  const own = clicked?.on === screen ? clicked : undefined;
  const choices = screen.choices.filter((choice) => !isPass(choice));
  const actor = own?.actor ?? actorOf(choices.find(isLit));
  const cards = choices.filter((choice) => actorOf(choice) === actor);
  const choose = (choice: Choice) => {
    const [way, another] = choice.ways;
    // With no hero to choose and no forecast to read, one click is enough.
    const isHarmless = way && !Object.keys(way.forecasts).length;
    if (isHarmless && !another && !targetOf(way.action)) act(way.action);
    else setClicked({ on: screen, actor, chosen: choice === own?.chosen ? undefined : choice });
  };
  return {
    actors: [...new Set(choices.map(actorOf))].filter(Boolean),
    actor,
    cards,
    // An attack has no card to click, so its targets light up at once.
    chosen: own?.chosen ?? cards.find((choice) => !choice.card && isLit(choice)),
    showActor: (key) => setClicked({ on: screen, actor: key }),
    choose,
    cancel: () => setClicked({ on: screen, actor }),
    act,
  };
}

interface Props {
  screen: Screen;
  selection: Selection;
  act: (action: Action) => void;
  advise: () => void;
}

export function Hand({ screen, selection, act, advise }: Props) {
  const { t } = usePage();
  const [unfolded, setUnfolded] = useState(false);
  const [showingRunes, setShowingRunes] = useState(false);
  const { view, sealed } = screen.table;
  const { glossary: words } = screen;
  const { actor, cards, chosen } = selection;
  const pass = screen.choices.find(isPass);
  const [lit, grey] = [cards.filter(isLit), cards.filter((choice) => !isLit(choice))];
  const folds = grey.length > MOST_GREY;
  const confirmations = chosen?.ways.filter((way) => !targetOf(way.action)) ?? [];
  const heroOf = (key: string) => view.heroes.find(({ slot }) => keyOf(slot) === key);
  const nameOf = (key: string) =>
    words.cards[heroOf(key)?.card ?? ""]?.name ?? words.labels.attribute?.[key] ?? "";
  const step = t.prompts[view.phase]?.(nameOf(actor));
  const prompt = confirmations.length ? t.confirm : chosen?.card ? t.aim : step;
  useHeldTaps(confirmations[0], unfolded);

  return (
    <>
      <p class="prompt" role="status">
        {!screen.against && view.player !== null && <b>{t.player(view.player)}: </b>}
        {prompt}
      </p>
      <div class="row">
        <div class="tabs">
          {selection.actors.map((key) => (
            <Button
              key={key}
              class={`tab ${heroOf(key)?.slot.attribute ?? key}`}
              aria-pressed={key === actor}
              data-idle={!screen.choices.some((each) => actorOf(each) === key && isLit(each))}
              onClick={() => selection.showActor(key)}
            >
              {nameOf(key)}
            </Button>
          ))}
        </div>
        {!!view.hand?.length && <Button onClick={() => setShowingRunes(true)}>{t.myRunes}</Button>}
        <Button onClick={advise}>{t.chooseForMe}</Button>
        {pass && (
          <Button
            class="pass"
            grey={!isLit(pass)}
            data-next={lit.length ? undefined : true}
            title={pass.reason ?? undefined}
            onClick={() => selection.choose(pass)}
          >
            {t.pass}
            {pass.reason && <span class="why">{pass.reason}</span>}
          </Button>
        )}
      </div>
      {confirmations.length > 0 && (
        <div class="row">
          {confirmations.map((way) => (
            <Button key={way.text} class="primary" data-next onClick={() => act(way.action)}>
              {way.text}
            </Button>
          ))}
          <Button onClick={selection.cancel}>{t.cancel}</Button>
        </div>
      )}
      <div class={view.heroes.length ? "cards" : "cards roster"} key={`${view.phase} ${actor}`}>
        {[...lit, ...(folds && !unfolded ? [] : grey)].map((choice) => (
          <Card
            key={choice.card}
            choice={choice}
            screen={screen}
            isChosen={choice === chosen}
            onClick={() => selection.choose(choice)}
          />
        ))}
        {folds && (
          <Button class="fold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            {unfolded ? t.hideGrey : t.showGrey(grey.length)}
          </Button>
        )}
      </div>
      {sealed.length > 0 && <p class="hint">{`${t.sealed} ${sealed.join(" ")}`}</p>}
      {showingRunes && (
        <Dialog title={t.myRunes} onClose={() => setShowingRunes(false)}>
          <CardList ids={view.hand ?? []} words={words} />
        </Dialog>
      )}
    </>
  );
}
