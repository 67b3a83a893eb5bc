// A finished game's review: how the chance of winning went, and the moves that cost most.
import { useEffect, useState } from "preact/hooks";
import type { Review as Findings } from "./protocol";
import { Alert, Button, Dialog, usePage, Waiting } from "./shell";

interface Props {
  /** Whether player 0 is the one person, against a bot. */
  isAlone: boolean;
  /** Open the replay after this many entries of the history, with a remark. */
  onWatch: (entries: number, remark: string) => void;
  onClose: () => void;
}

export function Review({ isAlone, onWatch, onClose }: Props) {
  const { python, t } = usePage();
  const [review, setReview] = useState<Findings | Error>();
  useEffect(() => {
    if (review instanceof Error || review?.progress === null) return;
    python.ask("review", {}).then(setReview, setReview);
  }, [review]);

  return (
    <Dialog title={t.review} onClose={onClose}>
      {review instanceof Error ? (
        <Alert text={`${t.noReview}\n${review.message}`} />
      ) : (
        <div class="review" aria-busy={review?.progress !== null}>
          {!!review?.chances.length && (
            <Graph review={review} title={t.winChance(isAlone ? null : t.player(0))} />
          )}
          {review?.progress !== null ? (
            <Waiting text={t.reviewing} share={review?.progress ?? 0} />
          ) : (
            <>
              <b>{review.mistakes.length ? t.worstMoves : t.noWorstMoves}</b>
              {review.mistakes.map(({ entries, round, player, played, better, loss }, place) => {
                const heading = t.lost(
                  t.round(round),
                  isAlone ? null : t.player(player),
                  Math.round(100 * loss),
                );
                const text = `${t.played} ${played}\n${t.better} ${better}`;
                return (
                  <Button key={entries} onClick={() => onWatch(entries, text)}>
                    <b>{`${place + 1}. ${heading}`}</b>
                    {text}
                  </Button>
                );
              })}
              <p class="hint">{t.estimates}</p>
            </>
          )}
        </div>
      )}
    </Dialog>
  );
}

const [LEFT, TOP, WIDTH, HEIGHT] = [40, 10, 240, 120];
/** The least room for a round's number. */
const LABEL = 18;

function Graph({
  review: { chances, rounds, mistakes, progress },
  title,
}: {
  review: Findings;
  title: string;
}) {
  const { t } = usePage();
  const x = (entries: number) => LEFT + (WIDTH * entries) / Math.max(1, chances.length - 1);
  const y = (chance: number) => TOP + HEIGHT * (1 - chance);
  const starts: number[] = [];
  for (const [entries, round] of rounds.entries()) {
    const previous = starts.at(-1);
    if (
      round &&
      round !== rounds[entries - 1] &&
      (previous === undefined || x(entries) - x(previous) >= LABEL)
    ) {
      starts.push(entries);
    }
  }
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <svg class="graph" viewBox="0 0 292 150" role="img" aria-label={title}>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path d={`M${LEFT} ${y(chance)}h${WIDTH}`} />
            <text x={LEFT - 4} y={y(chance) + 4} text-anchor="end">
              {t.percent(100 * chance)}
            </text>
          </g>
        ))}
        {starts.map((entries) => (
          <g key={entries}>
            <path d={`M${x(entries)} ${TOP}v${HEIGHT}`} />
            <text x={x(entries)} y={TOP + HEIGHT + 15} text-anchor="middle">
              {rounds[entries]}
            </text>
          </g>
        ))}
        <polyline
          points={chances.map((chance, entries) => `${x(entries)},${y(chance)}`).join(" ")}
        />
        {progress === null &&
          mistakes.map(({ entries }, place) => (
            <g
              key={entries}
              class="mistake"
              transform={`translate(${x(entries)} ${y(chances[entries] ?? 0)})`}
            >
              <circle r="8" />
              <text y="4" text-anchor="middle">
                {place + 1}
              </text>
            </g>
          ))}
      </svg>
    </figure>
  );
}
