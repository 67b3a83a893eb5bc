// What has happened: the latest news, the account of one move, and the log of the whole game.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Line, Table } from "./protocol";
import { Button, usePage } from "./shell";

/** The cells of a three by three grid that have a pip, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
/** The kinds of event that a move is made for. */
const RESULTS = ["Damaged", "Healed", "LifeChanged", "Evaded", "Defeated", "Fizzled"];

const Die = ({ line: { die, text } }: { line: Line }) => (
  <svg class="die" viewBox="-1 -1 4 4" role="img" aria-label={String(die)}>
    <title>{text}</title>
    {[...(PIPS[(die ?? 0) - 1] ?? "")].map(Number).map((cell) => (
      <circle key={cell} cx={cell % 3} cy={Math.floor(cell / 3)} r="0.38" />
    ))}
  </svg>
);

interface NewsProps {
  /** Of the latest move, as far as it has been told. */
  lines: Line[];
  isTelling: boolean;
  onClick: () => void;
}

/** One whole sentence: the event being shown, or afterwards the move's result. It opens the log. */
export function News({ lines, isTelling, onClick }: NewsProps) {
  const { t } = usePage();
  const line = (!isTelling && lines.findLast(({ kind }) => RESULTS.includes(kind))) || lines.at(-1);
  const before = lines.slice(0, lines.indexOf(line as Line) + 1);
  const roll = before.findLast(({ kind, die }) => die || kind === "RoundStarted");
  return (
    <Button class="news" onClick={onClick}>
      {roll?.die && <Die key={lines.indexOf(roll) + roll.text} line={roll} />}
      <span aria-live="polite">{line?.text}</span>
      <small>{t.log}</small>
    </Button>
  );
}

const paragraphs = (lines: Line[]) =>
  lines.map(({ kind, text }, place) => (
    <p key={place} data-kind={kind}>
      {text}
    </p>
  ));

interface LogProps {
  moves: Table["log"];
  /** The class: the whole game's `log`, or the `account` of its latest moves. */
  as: "log" | "account";
}

/** It keeps its last line in sight. */
export function Log({ moves, as }: LogProps) {
  const { t } = usePage();
  const list = useRef<HTMLElement>(null);
  // After the table has been fitted to the screen.
  useLayoutEffect(() => queueMicrotask(() => list.current?.scrollTo(0, list.current.scrollHeight)));
  const drawn = useMemo(
    () => moves.map(({ move, lines }) => <div key={move}>{paragraphs(lines)}</div>),
    [moves],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class={as} ref={list} tabIndex={0} aria-label={t[as]}>
      {drawn}
    </section>
  );
}
