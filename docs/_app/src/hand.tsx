// The step's buttons. Python says which are lit, and why the others are grey.
import { useState } from "preact/hooks";
import type { Action, Glossary } from "../generated/dotarules";
import { type Choice, keyOf, type Screen, targetOf } from "./protocol";
import { Button, Dialog, usePage } from "./shell";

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

const isLit = (choice: Choice) => choice.ways.length > 0;
const isPass = (choice: Choice) => !choice.hero && !choice.card;

/** What the player has clicked so far. Each new screen starts afresh. */
export function useSelection(screen: Screen, act: (action: Action) => void): Selection {
  const [clicked, setClicked] = useState<{ on: Screen; actor: string; chosen?: Choice }>();
  const own = clicked?.on === screen ? clicked : undefined;
  const choices = screen.choices.filter((choice) => !isPass(choice));
  const actor = own?.actor ?? keyOf(choices.find(isLit)?.hero ?? null);
  const cards = choices.filter((choice) => keyOf(choice.hero) === actor);
  const choose = (choice: Choice) => {
    const [way, another] = choice.ways;
    const isPlain = way && !another && !targetOf(way.action) && way.forecasts;
    if (isPlain && !Object.keys(isPlain).length) act(way.action);
    else setClicked({ on: screen, actor, chosen: choice === own?.chosen ? undefined : choice });
  };
  return {
    actors: [...new Set(choices.map((choice) => keyOf(choice.hero)))].filter(Boolean),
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
  const prompt = confirmations.length ? t.confirm : chosen?.card ? t.aim : t.prompts[view.phase];

  return (
    <>
      <p class="prompt" role="status">
        {!screen.against && view.player !== null && <b>{t.player(view.player)}: </b>}
        {prompt}
      </p>
      <div class="row">
        {view.heroes
          .filter((hero) => selection.actors.includes(keyOf(hero.slot)))
          .map(({ slot, card }) => (
            <Button
              key={keyOf(slot)}
              class={`tab ${slot.attribute}`}
              aria-pressed={keyOf(slot) === actor}
              data-idle={!screen.choices.some((c) => keyOf(c.hero) === keyOf(slot) && isLit(c))}
              onClick={() => selection.showActor(keyOf(slot))}
            >
              {words.cards[card]?.name}
            </Button>
          ))}
        <span class="spring" />
        {!!view.hand?.length && <Button onClick={() => setShowingRunes(true)}>{t.myRunes}</Button>}
        <Button onClick={advise}>{t.chooseForMe}</Button>
        {pass && (
          <Button
            class="pass"
            grey={!isLit(pass)}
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
          <Card key={choice.card} choice={choice} screen={screen} selection={selection} />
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

function Card({ choice, screen, selection }: { choice: Choice } & Omit<Props, "act" | "advise">) {
  const { t } = usePage();
  const { view } = screen.table;
  const text = screen.glossary.cards[choice.card ?? ""];
  const cost = view.heroes.find((h) => keyOf(h.slot) === selection.actor)?.costs?.[
    choice.card ?? ""
  ];
  const colour = choice.attribute ?? choice.hero?.attribute ?? "rune";
  return (
    <Button
      class={`card ${colour}`}
      grey={!isLit(choice)}
      data-next={isLit(choice) || undefined}
      aria-pressed={choice === selection.chosen}
      onClick={() => selection.choose(choice)}
    >
      <span class="band">
        {text?.name ?? t.attack}
        {!!cost && (
          <span class="cost" title={screen.glossary.labels.stat?.mana}>
            {cost}
          </span>
        )}
      </span>
      {choice.reason && <span class="reason">{choice.reason}</span>}
      <span class="rules">{text?.rules ?? t.attackHelp}</span>
    </Button>
  );
}

interface CardListProps {
  ids: string[];
  words: Glossary;
  note?: (id: string) => string;
}

export const CardList = ({ ids, words, note }: CardListProps) => (
  <ul class="card-list">
    {ids.map((id, place) => (
      <li key={place}>
        <b>{words.cards[id]?.name}</b> <em>{note?.(id)}</em>
        <br />
        {words.cards[id]?.rules}
      </li>
    ))}
  </ul>
);
