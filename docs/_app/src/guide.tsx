// The guided round. Each lesson is one sentence, which waits until the table shows its subject.
import { useState } from "preact/hooks";
import type { Screen } from "./protocol";
import { isLit } from "./protocol";
import { Button, usePage } from "./shell";
import { keep, recall } from "./storage";
import { useHeldTaps } from "./taps";
import type { Words } from "./words";

const KEY = "guide";
const OVER = "over";

export interface Lesson {
  id: string;
  text: string;
  /** Whether the player learns it by making a move, and not by reading it. */
  isTask: boolean;
}

/** The lessons that this screen could teach, in order. */
function lessons(
  { table: { view, scene, labels, log }, choices }: Screen,
  { lessons: say }: Words,
) {
  const own = scene.heroes.filter((hero) => hero.view.slot.player === view.player);
  const marked = scene.heroes.find((hero) => hero.view.marked);
  const [cooling] = own.flatMap(({ view: { cooldowns }, abilities, items }) =>
    [...abilities, ...items].flatMap(({ id, name }) =>
      cooldowns[id] ? [say.cooldown(name, cooldowns[id])] : [],
    ),
  );
  const die = log
    .at(-1)
    ?.lines.find((line, place, all) => line.die && all[place - 1]?.kind === "Attacked")?.die;
  const read = (id: string, text: string | false | undefined | null | 0) =>
    text ? [{ id, text, isTask: false }] : [];
  const task = (id: string, text: string) =>
    view.phase === id && choices.some(isLit) ? [{ id, text, isTask: true }] : [];
  return [
    ...read("goal", say.goal),
    ...read(
      "attributes",
      say.attributes(own.map((hero) => labels.attribute?.[hero.view.slot.attribute] ?? "")),
    ),
    ...read("mark", marked && say.mark(marked.name)),
    ...read("cooldown", cooling),
    ...read("die", die && say.die(die)),
    ...read("end", view.round > 1 && say.end),
    ...task("learn", say.learn),
    ...task("equip", say.equip),
    ...task("rune", say.rune),
    ...task("items", say.items),
    ...read("mana", view.phase === "abilities" && say.mana(view.house_rules.mana_per_round ?? 0)),
    ...task("abilities", say.cast),
    ...task("attacks", say.attack),
  ];
}

export type Guide = ReturnType<typeof useGuide>;

export function useGuide() {
  const { t } = usePage();
  /** The ids of the lessons that have been read, or `OVER`. It is null for a newcomer. */
  const [state, setState] = useState(() => recall(KEY));
  const set = (next: string) => {
    keep(KEY, next);
    setState(next);
  };
  return {
    isNew: state === null,
    begin: () => set(""),
    end: () => set(OVER),
    next: ({ id }: Lesson) => set(`${state} ${id}`),
    /** Tasks are for the first round. What it gave no occasion to read comes when there is one. */
    lessonFor(screen: Screen): Lesson | undefined {
      if (state === null || state === OVER || screen.table.outcome) return undefined;
      return lessons(screen, t).find(({ id, isTask }) =>
        isTask ? screen.table.view.round === 1 : !state.split(" ").includes(id),
      );
    },
  };
}

export function Teaching({ lesson, guide }: { lesson: Lesson; guide: Guide }) {
  const { t } = usePage();
  useHeldTaps(lesson.id);
  return (
    <div class="lesson">
      <p role="status">{lesson.text}</p>
      <div class="row">
        {!lesson.isTask && (
          <Button class="primary" data-next onClick={() => guide.next(lesson)}>
            {t.next}
          </Button>
        )}
        <Button onClick={guide.end}>{t.skipGuide}</Button>
      </div>
    </div>
  );
}
