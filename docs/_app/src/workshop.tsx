// The workshop page: a draft, its cards, and a game in which to try them.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { titleOf, useDrafts } from "./drafts";
import { Editor } from "./editor";
import { USUAL_BOT, useGame } from "./game";
import { linkedText, linkTo, MOST_DRAFT_MIB } from "./links";
import { Opponent } from "./opponent";
import type { Drawing, Mistake } from "./protocol";
import type { Python } from "./python";
import { Button, Dialog, mount, Notice, OpenFile, usePage, Waiting } from "./shell";
import { type Example, Starters } from "./starters";
import { download } from "./storage";
import { GameTable } from "./table";

const GAME_KEY = "trial";
/** Milliseconds without a keystroke before a draft is checked. */
const LULL = 200;
const NONE: Mistake[] = [];

function useReview(text: string, editor: string) {
  const { python, lang } = usePage();
  const [review, setReview] = useState<{
    text: string;
    editor: string;
    mistakes: Mistake[];
    drawing: Drawing | null;
  }>();
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    let isWanted = true;
    const check = async () => {
      if (!isWanted) return;
      const { mistakes, drawing } = await python.ask("check", { text }).catch((error) => ({
        mistakes: [{ line: null, text: error.message }],
        drawing: null,
      }));
      if (!isWanted) return;
      // While a mistake is being typed, the draft's last good drawing stays.
      setReview((last) => {
        const older = last?.editor === editor ? last.drawing : null;
        return { text, editor, mistakes, drawing: drawing ?? older };
      });
    };
    // One check at a time, so that a long draft builds up no backlog in the worker.
    const timer = setTimeout(() => {
      queue.current = queue.current.then(check);
    }, LULL);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [text, editor, lang]);

  return review?.editor === editor ? review : undefined;
}

/** Says so if the game in hand does not play the draft as it now stands. */
function OldCards({ text, children }: { text: string; children: ComponentChildren }) {
  const { python, t } = usePage();
  const [isCurrent, setCurrent] = useState(true);
  useLayoutEffect(() => {
    python.ask("plays_draft", { text }).then(setCurrent, () => setCurrent(false));
  }, [text]);
  return isCurrent ? null : <Notice text={t.oldCards}>{children}</Notice>;
}

function Workshop({ examples }: { examples: Example[] }) {
  const { t, warn, inquire } = usePage();
  const drafts = useDrafts(examples[0]?.text ?? "");
  const { key, text, editor } = drafts.draft;
  const review = useReview(text, editor);
  const mistakes = review?.mistakes ?? NONE;
  const game = useGame(GAME_KEY);
  const [against, setAgainst] = useState<string | null>(USUAL_BOT);
  const [playing, setPlaying] = useState(false);
  const [shared, setShared] = useState<{ link: string; copied: boolean } | null>(null);
  const goTo = useRef((_mistake: Mistake) => {});

  const followLink = async () => {
    try {
      const linked = await linkedText(location.hash);
      if (linked === null) return;
      drafts.add(linked);
      setPlaying(false);
    } catch (error) {
      warn(error instanceof RangeError ? t.linkTooLarge(MOST_DRAFT_MIB) : t.linkDamaged);
    }
    // Or a reload would leave the edited draft for the link's again.
    history.replaceState(null, "", location.pathname + location.search);
  };
  window.onhashchange = followLink;
  useEffect(() => void followLink(), []);

  const share = async () => {
    const link = await linkTo(text);
    if (!link) return warn(t.tooLongToShare);
    const copy = async () => navigator.clipboard.writeText(link);
    setShared({
      link,
      copied: await copy().then(
        () => true,
        () => false,
      ),
    });
  };
  const tryOut = async (python: Python) => {
    const benched: string[] = [];
    for (const rivals of await python.ask("rivals", { text })) {
      const chosen = await inquire(t.whichHero, rivals);
      if (chosen === null) return null;
      benched.push(...Object.keys(rivals).filter((hero) => hero !== chosen));
    }
    return python.ask("try_out", { text, benched, against });
  };
  const play = async () => {
    setPlaying(false);
    setPlaying(await game.start(tryOut, t.notStarted));
  };
  const resume = async () => setPlaying(await game.resume());
  const leave = () => {
    setPlaying(false);
    setTimeout(() => document.querySelector<HTMLElement>(".cm-content")?.focus());
  };

  return (
    <>
      {playing && !game.isBehind && (
        <OldCards text={text}>
          <Button grey={mistakes.length > 0} onClick={play}>
            {t.startAgain}
          </Button>
        </OldCards>
      )}
      {playing && game.screen && (
        <GameTable game={game} screen={game.screen}>
          <Button onClick={leave}>{t.backToDraft}</Button>
        </GameTable>
      )}
      <div class="workshop" hidden={playing} aria-busy={review?.text !== text}>
        <div class="row sources">
          <Starters examples={examples} onText={drafts.add} />
          <label class="field">
            <span>{t.drafts}</span>
            <select value={key} onChange={(event) => drafts.open(event.currentTarget.value)}>
              {[...drafts.texts].map(([each, its], place) => (
                <option
                  key={each}
                  value={each}
                >{`${place + 1}. ${titleOf(its) ?? t.untitled}`}</option>
              ))}
            </select>
          </label>
          <Button onClick={drafts.remove}>{t.delete}</Button>
          <span class="spring" />
          <OpenFile
            label={t.openFile}
            accept=".toml,.txt"
            mostMiB={MOST_DRAFT_MIB}
            onText={drafts.add}
          />
          <Button onClick={() => download("workshop.toml", text)}>{t.download}</Button>
          <Button onClick={share}>{t.share}</Button>
        </div>
        {drafts.notice && <Notice key={drafts.notice} text={t.draftNotices[drafts.notice]} />}
        <Editor
          key={editor}
          text={text}
          label={t.editor}
          mistakes={mistakes}
          onChange={drafts.edit}
          goTo={goTo}
        />
        <div class="preview">
          <div class="row">
            <Opponent against={against} onChange={setAgainst} />
            <Button class="primary" grey={mistakes.length > 0 || game.busy} onClick={play}>
              {t.playWithIt}
            </Button>
            {game.kept !== undefined && (
              <Button grey={game.busy} onClick={resume}>
                {t.backToGame}
              </Button>
            )}
          </div>
          <div class="findings" role="status" data-wrong={mistakes.length > 0}>
            {!review ? t.checking : mistakes.length ? t.mistakes(mistakes.length) : t.noMistakes}
            {mistakes.map((mistake, place) => (
              <Button key={place} title={mistake.text} onClick={() => goTo.current(mistake)}>
                {t.line(mistake.line ?? 1)}
                <span class="unseen">{mistake.text}</span>
              </Button>
            ))}
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
          <section class="drawn" tabIndex={0} aria-label={t.drawn} data-stale={mistakes.length > 0}>
            {review?.drawing?.cards.flat().map((html, place) => (
              // The lab's templates escape all text.
              <div key={place} dangerouslySetInnerHTML={{ __html: html }} />
            ))}
            {!!review?.drawing?.undrawn && <p class="hint">{t.undrawn(review.drawing.undrawn)}</p>}
          </section>
        </div>
      </div>
      {shared && (
        <Dialog title={t.share} onClose={() => setShared(null)}>
          <label class="field">
            <span>{shared.copied ? t.copied : t.copyThis}</span>
            <input readOnly value={shared.link} onFocus={(event) => event.currentTarget.select()} />
          </label>
        </Dialog>
      )}
    </>
  );
}

const fetched: Promise<Example[]> = fetch(new URL("examples.json", import.meta.url))
  .then((response) => response.json())
  .catch(() => []); // The drafts and the shipped cards are of use without them.

mount(function WithExamples() {
  const { t } = usePage();
  const [examples, setExamples] = useState<Example[]>();
  useEffect(() => void fetched.then(setExamples), []);
  return examples ? <Workshop examples={examples} /> : <Waiting text={t.starting} />;
});
