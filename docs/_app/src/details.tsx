// All that the board has no room for: each hero's cards and statuses in full, and the player's runes.
import { useLayoutEffect, useRef } from "preact/hooks";
import { CardList } from "./card";
import { STATS } from "./hero";
import { type HeroNotes, keyOf, type Labels, type Table } from "./protocol";
import { Dialog, usePage } from "./shell";

interface Props {
  table: Table;
  /** The key of the hero to show first, if any. */
  shown: string;
  onClose: () => void;
}

export function Details({ table: { scene, labels, runes }, shown, onClose }: Props) {
  const { t } = usePage();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => list.current?.querySelector("[open]")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  return (
    <Dialog title={t.details} onClose={onClose}>
      <div class="details" ref={list}>
        {scene.heroes.map((hero) => (
          <details key={keyOf(hero.view.slot)} open={keyOf(hero.view.slot) === shown}>
            <summary class={hero.view.slot.attribute}>
              <b>{hero.name}</b> · {labels.attribute?.[hero.view.slot.attribute]} ·{" "}
              {t.player(hero.view.slot.player)}
            </summary>
            <About hero={hero} labels={labels} />
          </details>
        ))}
        {runes.length > 0 && (
          <details>
            <summary class="rune">
              <b>{t.myRunes}</b>
            </summary>
            <CardList cards={runes} />
          </details>
        )}
      </div>
    </Dialog>
  );
}

function About({ hero, labels }: { hero: HeroNotes; labels: Labels }) {
  const { t } = usePage();
  const { view } = hero;
  const cooling = (id: string) => (view.cooldowns[id] ? t.readyIn(view.cooldowns[id]) : "");
  const note = (id: string) =>
    view.learned.includes(id) ? cooling(id) : hero.spare.includes(id) ? t.spare : t.notLearned;
  return (
    <>
      <p>{STATS.map((field) => `${labels.stat?.[field]} ${view[field]}`).join(" · ")}</p>
      <ul>
        {hero.statuses.map(({ label, text, reminder, is_good }, place) => (
          <li key={place}>
            <b class={`chip ${is_good ? "good" : "bad"}`}>{label}</b> {text}{" "}
            {reminder && <i>{`(${reminder.name}: ${reminder.rules})`}</i>}
          </li>
        ))}
        {hero.counters.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <CardList cards={hero.abilities} note={note} />
      <CardList cards={hero.items} note={cooling} />
    </>
  );
}
