// One hero in play, as a card.
import { useState } from "preact/hooks";
import type { Forecast, Glossary, HeroView } from "../generated/dotarules";
import { CardList, Emblem } from "./card";
import type { Selection } from "./hand";
import { type HeroNotes, keyOf, type Line, type Table, targetOf, type Way } from "./protocol";
import { Button, Dialog, usePage } from "./shell";
import type { Words } from "./words";

const STATS = ["attack", "defense", "magic_attack", "magic_defense"] as const;

interface Props {
  hero: HeroView;
  notes: HeroNotes;
  words: Glossary;
  mostMana: number;
  latest: Table["log"][number] | undefined;
  selection: Selection;
  /** How the chosen card would be used on this hero, if it can be. */
  way: Way | undefined;
  /** What would become of it if the card were used on the hero that is pointed at. */
  foreseen: Forecast | undefined;
  isPointed: boolean;
  onPoint: (isOn: boolean) => void;
}

export function Hero(props: Props) {
  const { hero, notes, words, latest, selection, way, foreseen, onPoint } = props;
  const { t } = usePage();
  const [isOpen, setOpen] = useState(false);
  const key = keyOf(hero.slot);
  const name = (id: string) => words.cards[id]?.name ?? id;
  const stat = (field: string) => words.labels.stat?.[field] ?? field;
  const refusal = selection.chosen?.refused.find(({ action }) => targetOf(action) === key);
  const cooling = (id: string) => (hero.cooldowns[id] ? t.readyIn(hero.cooldowns[id]) : "");
  const state = way ? "target" : selection.actor === key ? "actor" : "";
  const forecast = way ? way.forecasts[key] : foreseen;
  const splash = way && !props.isPointed ? foreseen : undefined;
  const changes = (latest?.lines ?? []).flatMap((line) => changeOf(line, key, t));

  const click = () => {
    if (way) selection.act(way.action);
    else if (selection.actors.includes(key) && selection.actor !== key) selection.showActor(key);
    else setOpen(true);
  };

  return (
    <div class={`hero ${hero.slot.attribute} ${state}`} data-alive={hero.alive}>
      <Button
        class="face"
        onClick={click}
        onPointerEnter={() => onPoint(true)}
        onPointerLeave={() => onPoint(false)}
        onFocus={() => onPoint(true)}
        onBlur={() => onPoint(false)}
      >
        {way && <span class="unseen">{way.text}</span>}
        <span class="band">{name(hero.card)}</span>
        <span class="art">
          <Emblem points={notes.emblem} />
          <span class="stats">
            {STATS.map((field) => (
              <span key={field} title={stat(field)}>
                <b>{hero[field]}</b> {t.shortStats[field]}
              </span>
            ))}
          </span>
          {!hero.alive ? (
            <span class="verdict">{t.defeated}</span>
          ) : forecast ? (
            <Outlook forecast={forecast} splash={splash} />
          ) : way ? (
            <span class="verdict lit">{t.target}</span>
          ) : (
            refusal && <span class="verdict refused">{refusal.text}</span>
          )}
        </span>
        <Bar
          kind="life"
          label={stat("life")}
          value={hero.life}
          most={hero.max_life}
          risk={-((foreseen ?? forecast)?.least ?? 0)}
        >
          {`${hero.life} / ${hero.max_life}`}
        </Bar>
        <Bar kind="mana" label={stat("mana")} value={hero.mana} most={props.mostMana}>
          {String(hero.mana)}
        </Bar>
        <span class="chips" hidden={!hero.alive}>
          {hero.blocks.length > 0 && (
            <span class="chip block">
              {hero.blocks.map((block) => words.labels.block?.[block]).join(" · ")}
            </span>
          )}
          {[...new Set(notes.statuses.map(({ source }) => source))].map((source) => {
            const held = notes.statuses.filter((status) => status.source === source);
            return (
              <span
                key={source}
                class={`chip status ${held.some(({ hostile }) => hostile) ? "hostile" : ""}`}
                title={held.map(({ text }) => text).join("\n")}
              >
                {name(source)}
              </span>
            );
          })}
          {[...hero.learned, ...hero.items].map((id) => (
            <span
              key={id}
              class={`chip ${cooling(id) ? "cooling" : "held"} ${hero.items.includes(id) ? "item" : ""}`}
              title={`${words.cards[id]?.rules} ${cooling(id)}`}
            >
              {cooling(id) && <b>{t.shortRound(hero.cooldowns[id] ?? 0)} </b>}
              {name(id)}
            </span>
          ))}
        </span>
      </Button>
      <Button class="about" aria-label={t.about(name(hero.card))} onClick={() => setOpen(true)}>
        i
      </Button>
      <span class="changes" key={latest?.move} aria-hidden="true">
        {changes.map((text, place) => (
          <b key={place} data-gain={text.startsWith("+")}>
            {text}
          </b>
        ))}
      </span>
      {isOpen && (
        <Dialog title={name(hero.card)} onClose={() => setOpen(false)}>
          <p>{STATS.map((field) => `${stat(field)} ${hero[field]}`).join(" · ")}</p>
          <ul>
            {[...notes.statuses.map(({ text }) => text), ...notes.counters].map((text, place) => (
              <li key={place}>{text}</li>
            ))}
          </ul>
          <CardList
            ids={notes.abilities}
            words={words}
            note={(id) => (hero.learned.includes(id) ? cooling(id) : t.notLearned)}
          />
          <CardList ids={hero.items} words={words} note={cooling} />
        </Dialog>
      )}
    </div>
  );
}

interface BarProps {
  kind: string;
  label: string;
  value: number;
  most: number;
  /** How much of it may be lost. */
  risk?: number;
  children: string;
}

const Bar = ({ kind, label, value, most, risk = 0, children }: BarProps) => (
  <span class={`bar ${kind}`}>
    <i style={{ width: `${(100 * value) / most}%` }} />
    {risk > 0 && (
      <i
        class="risk"
        style={{ left: `${(100 * (value - risk)) / most}%`, width: `${(100 * risk) / most}%` }}
      />
    )}
    <span>{label}</span> <b>{children}</b>
  </span>
);

const signed = (change: number) => (change > 0 ? `+${change}` : String(change).replace("-", "−"));

function spread({ least, most }: Forecast, t: Words) {
  const [near, far] = most <= 0 ? [most, least] : [least, most];
  return near === far ? signed(near) : t.range(signed(near), signed(far));
}

function Outlook({ forecast, splash }: { forecast: Forecast; splash: Forecast | undefined }) {
  const { t } = usePage();
  const [ways = 0, outOf = 1] = forecast.defeat.split("/").map(Number);
  // Rounding must promise neither a sure defeat nor none.
  const percent =
    ways === outOf ? 100 : Math.min(99, Math.max(1, Math.round((100 * ways) / outOf)));
  return (
    <span class="verdict forecast" data-gain={forecast.least >= 0}>
      <b>{spread(forecast, t)}</b>
      {splash && <span>{t.splash(spread(splash, t))}</span>}
      {ways > 0 && <span>{t.defeatChance(percent)}</span>}
      {!forecast.exact && <span>{t.estimate}</span>}
    </span>
  );
}

/** What to float over a hero for an event. */
function changeOf({ event }: Line, hero: string, t: Words): string[] {
  if (!("hero" in event) || keyOf(event.hero) !== hero) return [];
  switch (event.type) {
    case "damaged":
      return [signed(-event.amount)];
    case "healed":
    case "life_changed":
      return [signed(event.amount)];
    case "evaded":
      return [t.evaded];
    default:
      return [];
  }
}
