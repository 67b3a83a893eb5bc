// Cards that are not in play: one in the hand, and a list of them in a dialog.
import { type CardText, type Choice, isLit } from "./protocol";
import { Button, usePage } from "./shell";

export const Emblem = ({ points }: { points: string }) => (
  <svg class="emblem" viewBox="0 0 100 100" aria-hidden="true">
    <circle cx="50" cy="50" r="36" />
    <polygon points={points} />
  </svg>
);

interface Props {
  choice: Choice;
  /** What it costs now, once it is learned. */
  cost?: number;
  isChosen: boolean;
  onClick: () => void;
}

/** A grey card can be chosen too, to be read where the hand shows only names. */
export function Card({ choice, cost = choice.face?.cost, isChosen, onClick }: Props) {
  const { t } = usePage();
  const { face, hero, reason } = choice;
  return (
    <Button
      class={`card ${face?.style ?? hero?.attribute}`}
      data-grey={!isLit(choice)}
      data-next={isLit(choice) || undefined}
      aria-pressed={isChosen}
      onClick={onClick}
    >
      {face && <Emblem points={face.emblem} />}
      <span class="band">
        <span class="name">{face?.name ?? t.attack}</span>
        {!!cost && (
          <span class="cost" title={t.cost}>
            {cost}
          </span>
        )}
      </span>
      <span class="text">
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
      </span>
    </Button>
  );
}

interface CardListProps {
  cards: CardText[];
  note?: (id: string) => string;
}

export const CardList = ({ cards, note }: CardListProps) => (
  <ul class="card-list">
    {cards.map(({ id, name, rules }, place) => (
      <li key={place}>
        <b>{name}</b> <em>{note?.(id)}</em>
        <br />
        {rules}
      </li>
    ))}
  </ul>
);
