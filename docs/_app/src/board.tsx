// What both players see: the steps of the round, and the two teams with the latest news between.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Hero } from "./hero";
import { type Beat, keyOf, type Scene, type Table, targetOf } from "./protocol";
import type { Selection } from "./selection";
import { usePage } from "./shell";

export function Steps({ table: { steps, labels }, scene }: { table: Table; scene: Scene }) {
  const { t } = usePage();
  const label = (phase: string) => labels.phase?.[phase];
  return (
    <div class="steps">
      <strong>{steps.includes(scene.phase) ? t.round(scene.round) : label(scene.phase)}</strong>
      <ol>
        {steps.map((step) => (
          <li key={step} aria-current={step === scene.phase ? "step" : undefined}>
            <span>{label(step)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

interface Props {
  table: Table;
  beat: Beat | undefined;
  against: string | null;
  selection: Selection | null;
  onRead: (hero: string) => void;
  /** What goes between the teams. */
  children: ComponentChildren;
}

export function Board({ table, beat, against, selection, onRead, children }: Props) {
  const { t } = usePage();
  const [pointed, setPointed] = useState("");
  const scene = beat?.scene ?? table.scene;
  const ways = selection?.hinted ? [selection.hinted] : (selection?.chosen?.ways ?? []);
  // Each target shows its own forecast. Pointing at one shows what the others would suffer too.
  const foreseen =
    ways.length === 1 ? ways[0] : ways.find((way) => [pointed, ""].includes(targetOf(way.action)));
  // While a player only learns or equips, the other team can make room.
  const isIdle = (player: number) =>
    !!selection && table.view.player !== player && ["learn", "equip"].includes(scene.phase);

  const side = (player: number) => (
    <section class="side" aria-label={t.player(player)} data-idle={isIdle(player)}>
      <p class="seat" data-acting={!beat && table.view.to_act.includes(player)}>
        <b>{t.player(player)}</b>
        {against && ` · ${player ? (t.bots[against] ?? against) : t.you}`}
        {scene.starter === player && ` · ${t.starts}`}
      </p>
      {scene.heroes.map((hero) => {
        const key = keyOf(hero.view.slot);
        if (hero.view.slot.player !== player) return null;
        const way = ways.find((each) => targetOf(each.action) === key);
        return (
          <Hero
            key={key}
            hero={hero}
            labels={table.labels}
            beat={beat}
            selection={selection}
            way={way}
            foreseen={foreseen?.forecasts[key]}
            isPointed={way === foreseen}
            onPoint={(isOn) => setPointed(isOn ? key : "")}
            onRead={() => onRead(key)}
          />
        );
      })}
    </section>
  );

  if (!table.scene.heroes.length) return null;
  return (
    <>
      {side(1)}
      {children}
      {side(0)}
    </>
  );
}
