// What both players see: the steps of the round, the two teams, the latest move and the log.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Glossary } from "../generated/dotarules";
import type { Selection } from "./hand";
import { Hero } from "./hero";
import { keyOf, type Line, type Screen, type Table, targetOf } from "./protocol";
import { usePage } from "./shell";

export function Steps({ table: { view, steps }, words }: { table: Table; words: Glossary }) {
  const { t } = usePage();
  const label = (phase: string) => words.labels.phase?.[phase];
  return (
    <div class="steps">
      <strong>{steps.includes(view.phase) ? t.round(view.round) : label(view.phase)}</strong>
      <ol>
        {steps.map((step) => (
          <li key={step} aria-current={step === view.phase ? "step" : undefined}>
            <span>{label(step)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

interface Props {
  table: Table;
  screen: Screen;
  selection: Selection;
}

export function Board({ table, screen, selection }: Props) {
  const { t } = usePage();
  const [pointed, setPointed] = useState("");
  const { view } = table;
  const latest = table.log.at(-1);
  const ways = selection.chosen?.ways ?? [];
  // Each target shows its own forecast. Pointing at one shows what the others would suffer too.
  const foreseen = ways.find((way) => [pointed, ""].includes(targetOf(way.action)));
  const mostMana = Math.max(12, ...view.heroes.map((hero) => hero.mana));

  const side = (player: number) => (
    <section class="side" aria-label={t.player(player)}>
      <p class="seat" data-acting={view.to_act.includes(player)}>
        <b>{t.player(player)}</b>
        {screen.against && ` · ${player ? t.bot(screen.against) : t.you}`}
        {view.starter === player && <span class="chip">{t.starts}</span>}
      </p>
      {view.heroes.map((hero, index) => {
        const [key, notes] = [keyOf(hero.slot), table.heroes[index]];
        if (hero.slot.player !== player || !notes) return null;
        const way = ways.find((each) => targetOf(each.action) === key);
        return (
          <Hero
            key={key}
            hero={hero}
            notes={notes}
            words={screen.glossary}
            mostMana={mostMana}
            latest={latest}
            selection={selection}
            way={way}
            foreseen={foreseen?.forecasts[key]}
            isPointed={way === foreseen}
            onPoint={(isOn) => setPointed(isOn ? key : "")}
          />
        );
      })}
    </section>
  );

  if (!view.heroes.length) return null;
  return (
    <>
      {side(1)}
      <div class="news" aria-live="polite">
        <div key={latest?.move}>
          <span class="dice">{latest?.lines.map(die)}</span>
          <p>
            {latest?.lines.map(({ text }, place) => (place ? ` ${text}` : <b key={0}>{text}</b>))}
          </p>
        </div>
      </div>
      {side(0)}
    </>
  );
}

/** The cells of a three by three grid that have a pip, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

function die({ event, text }: Line, place: number) {
  if (event.type !== "die_rolled") return null;
  return (
    <svg key={place} class="die" viewBox="-1 -1 4 4" role="img" aria-label={String(event.face)}>
      <title>{text}</title>
      {[...(PIPS[event.face - 1] ?? "")].map(Number).map((cell) => (
        <circle key={cell} cx={cell % 3} cy={Math.floor(cell / 3)} r="0.38" />
      ))}
    </svg>
  );
}

export function Log({ table: { log } }: { table: Table }) {
  const { t } = usePage();
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (log.length) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [log]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="log" ref={list} tabIndex={0} aria-label={t.log}>
      {log.map(({ move, lines }) => (
        <div key={move}>
          {lines.map(({ event, text }, place) => (
            <p key={place} data-event={event.type}>
              {text}
            </p>
          ))}
        </div>
      ))}
    </section>
  );
}
