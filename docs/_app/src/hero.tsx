// One hero in play, as a card.
import type { Forecast } from "../generated/dotarules";
import { Emblem } from "./card";
import { type Beat, type HeroNotes, keyOf, type Labels, targetOf, type Way } from "./protocol";
import type { Selection } from "./selection";
import { Button, usePage } from "./shell";
import type { Words } from "./words";

export const STATS = ["attack", "defense", "magic_attack", "magic_defense"] as const;

interface Props {
  hero: HeroNotes;
  labels: Labels;
  /** The event that is being shown. */
  beat: Beat | undefined;
  /** Null while no move can be made. */
  selection: Selection | null;
  /** How the chosen card would be used on this hero, if it can be. */
  way: Way | undefined;
  /** What would become of it if the card were used on the hero that is pointed at. */
  foreseen: Forecast | undefined;
  isPointed: boolean;
  onPoint: (isOn: boolean) => void;
  onRead: () => void;
}

export function Hero(props: Props) {
  const { hero, labels, beat, selection, way, foreseen, onPoint } = props;
  const { t } = usePage();
  const { view } = hero;
  const key = keyOf(view.slot);
  const stat = (field: string) => labels.stat?.[field] ?? field;
  const refusal = selection?.chosen?.refused.find(({ action }) => targetOf(action) === key);
  const isAbout = beat && "hero" in beat.event && keyOf(beat.event.hero) === key;
  const state = way ? "target" : isAbout || selection?.actor === key ? "actor" : "";
  const forecast = way ? way.forecasts[key] : foreseen;
  const splash = way && !props.isPointed ? foreseen : undefined;

  const click = () => {
    if (way) selection?.act(way.action);
    else if (selection?.actors.includes(key) && selection.actor !== key) selection.showActor(key);
    else props.onRead();
  };

  return (
    <div class={`hero ${view.slot.attribute} ${state}`} data-alive={view.alive}>
      <Button
        class="face"
        onClick={click}
        onPointerEnter={(event: PointerEvent) => onPoint(event.pointerType === "mouse")}
        onPointerLeave={() => onPoint(false)}
        onFocus={(event: FocusEvent) =>
          onPoint((event.target as Element).matches(":focus-visible"))
        }
        onBlur={() => onPoint(false)}
      >
        {way && <span class="unseen">{way.text}</span>}
        <span class="band">
          <span class="name">{hero.name}</span>
          <span class="attribute">{labels.attribute?.[view.slot.attribute]}</span>
        </span>
        <span class="art">
          <Emblem points={hero.emblem} />
          <span class="stats">
            {STATS.map((field) => (
              <span key={field} title={stat(field)}>
                <b>{view[field]}</b> {t.shortStats[field]}
              </span>
            ))}
          </span>
          {!view.alive ? (
            <span class="verdict">{t.defeated}</span>
          ) : forecast ? (
            <Outlook forecast={forecast} splash={splash} />
          ) : way ? (
            <span class="verdict lit">{t.target}</span>
          ) : (
            refusal && !selection?.hinted && <span class="verdict refused">{refusal.text}</span>
          )}
        </span>
        <span class="bars">
          <Bar
            kind="life"
            label={stat("life")}
            value={Math.max(0, view.life)}
            most={view.max_life}
            risk={-((foreseen ?? forecast)?.least ?? 0)}
          >
            {`${Math.max(0, view.life)} / ${view.max_life}`}
          </Bar>
          <span class="bar mana">
            <span>{stat("mana")}</span> <b>{view.mana}</b>
          </span>
        </span>
        {view.alive && <Chips hero={hero} />}
      </Button>
      {beat &&
        changeOf(beat, key, t).map((text) => (
          <b key={beat} class="change" data-gain={text.startsWith("+")} aria-hidden="true">
            {text}
          </b>
        ))}
    </div>
  );
}

function Chips({ hero }: { hero: HeroNotes }) {
  const { t } = usePage();
  const { cooldowns, marked, learned, blocks } = hero.view;
  const forbidden = blocks?.flatMap((block) => t.blocks[block] ?? []) ?? [];
  const cooling = (id: string) => !!cooldowns[id] && <b>{t.shortRound(cooldowns[id])} </b>;
  const statuses = (kind: "good" | "bad") => {
    const held = hero.statuses.filter((status) => status.is_good === (kind === "good"));
    const names = [...new Set(held.map(({ label }) => label))];
    const chips = names.map((name) => (
      <span
        key={name}
        class={`chip status ${kind}`}
        title={held.flatMap(({ label, text }) => (label === name ? [text] : [])).join("\n")}
      >
        {name}
      </span>
    ));
    return [
      ...chips,
      names.length > 0 && (
        <span key="" class={`chip count ${kind}`}>
          {names.length}
        </span>
      ),
    ];
  };
  return (
    <span class="chips">
      {hero.items.map(({ id, name, rules }) => (
        <span key={id} class="chip item" title={rules}>
          {cooling(id)}
          {name}
        </span>
      ))}
      {marked && <span class="chip mark">{t.marked}</span>}
      {forbidden.length > 0 && <span class="chip block">{t.cannot(forbidden)}</span>}
      {statuses("bad")}
      {statuses("good")}
      {hero.counters.map((text) => (
        <span key={text} class="chip counter">
          {text.replace(/\.$/, "")}
        </span>
      ))}
      {hero.abilities
        .filter(({ id }) => learned.includes(id))
        .map(({ id, name, rules }) => (
          <span key={id} class={`chip ${cooldowns[id] ? "cooling" : "held"}`} title={rules}>
            {cooling(id)}
            {name}
          </span>
        ))}
    </span>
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
function changeOf({ event }: Beat, hero: string, t: Words): string[] {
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
