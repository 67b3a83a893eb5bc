// Cards that are not in play: one in the hand, and a list of them in a dialog.
import type { Glossary } from "../generated/dotarules";
import { type Choice, isLit, keyOf, type Screen } from "./protocol";
import { Button, usePage } from "./shell";

export const Emblem = ({ points }: { points: string }) => (
  <svg class="emblem" viewBox="0 0 100 100" aria-hidden="true">
    <circle cx="50" cy="50" r="36" />
    <polygon points={points} />
  </svg>
);

interface Props {
  choice: Choice;
  screen: Screen;
  isChosen: boolean;
  onClick: () => void;
}

export function Card({ choice, screen: { table, glossary }, isChosen, onClick }: Props) {
  const { t } = usePage();
  const { card, face, hero, reason } = choice;
  const cost = table.view.heroes.find(({ slot }) => keyOf(slot) === keyOf(hero))?.costs[card ?? ""];
  return (
    <Button
      class={`card ${face?.style ?? hero?.attribute}`}
      grey={!isLit(choice)}
      data-next={isLit(choice) || undefined}
      aria-pressed={isChosen}
      onClick={onClick}
    >
      {face && <Emblem points={face.emblem} />}
      <span class="band">
        <span class="name">{glossary.cards[card ?? ""]?.name ?? t.attack}</span>
        {!!cost && (
          <span class="cost" title={glossary.labels.stat?.mana}>
            {cost}
          </span>
        )}
      </span>
      {reason && <span class="reason">{reason}</span>}
      {!!face?.stats.length && (
        <span class="stats">
          {face.stats.map(([label, value]) => (
            <span key={label}>
              <b>{value}</b> {label}
            </span>
          ))}
        </span>
      )}
      {(face?.rules ?? [["", t.attackHelp]]).map(([heading, text]) => (
        <span key={heading} class="rules">
          {heading && <b>{heading}. </b>}
          {text}
        </span>
      ))}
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
