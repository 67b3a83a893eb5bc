// The workshop page: a draft, its cards, and a game in which to try them.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { titleOf, useDrafts } from "./drafts";
import { Editor } from "./editor";
import { USUAL_BOT, useGame } from "./game";
import { lang } from "./language";
import { linkedText, linkTo, MOST_DRAFT_MIB } from "./links";
import { Opponent } from "./opponent";
import { Print } from "./print";
import type { Drawing, Mistake } from "./protocol";
import type { Python } from "./python";
import { Button, Dialog, mount, Notice, OpenFile, usePage, Waiting } from "./shell";
import { type Example, Starters } from "./starters";
import { download } from "./storage";
import { GameTable } from "./table";

const TRIAL = "trial";
/** Milliseconds without a keystroke before a draft is checked. */
const LULL = 200;
const NONE: Mistake[] = [];

function useReview(text: string, editor: string) {
  const { python } = usePage();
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
  }, [text, editor]);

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
  const { menu, absence, t, warn, inquire } = usePage();
  const drafts = useDrafts(examples[0]?.text ?? "");
  const { key, text, editor } = drafts.draft;
  const review = useReview(text, editor);
  const mistakes = review?.mistakes ?? NONE;
  const advice = useMemo(() => {
    const own = review?.mistakes.length
      ? []
      : review?.drawing?.cards.filter((card) => card.lang === lang);
    const unused = own?.flatMap((card) => card.unused_names) ?? [];
    return unused.map(({ line, shown }) => ({ line, text: t.unusedName(shown, lang) }));
  }, [review]);
  const game = useGame(TRIAL);
  const [against, setAgainst] = useState<string | null>(USUAL_BOT);
  const [atTable, setAtTable] = useState(false);
  const playing = atTable && menu !== null;
  const [shared, setShared] = useState<{ link: string; copied: boolean } | null>(null);
  const goTo = useRef((_mistake: Mistake) => {});

  const followLink = async () => {
    try {
      const linked = await linkedText(location.hash);
      if (linked === null) return;
      drafts.add(linked);
      setAtTable(false);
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
  // A trial game is a place in the browser's history, so that Back leads to the draft.
  const sitDown = (hasGame: boolean) => {
    setAtTable(hasGame);
    if (hasGame && history.state !== TRIAL) history.pushState(TRIAL, "");
    if (!hasGame && history.state === TRIAL) history.back();
  };
  const play = async () => {
    setAtTable(false);
    sitDown(await game.start(tryOut, t.notStarted));
  };
  const resume = async () => sitDown(await game.resume());
  window.onpopstate = () => {
    if (history.state === TRIAL) return void (menu && resume());
    setAtTable(false);
    setTimeout(() => document.querySelector<HTMLElement>(".cm-content")?.focus());
  };
  // After a reload in the middle of a trial game.
  useEffect(() => void (menu && history.state === TRIAL && resume()), [menu]);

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
          <Button onClick={() => history.back()}>{t.backToDraft}</Button>
        </GameTable>
      )}
      <div class="workshop" hidden={playing} aria-busy={!menu || review?.text !== text}>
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
          advice={advice}
          onChange={drafts.edit}
          goTo={goTo}
        />
        {!menu && absence}
        <div class="preview" hidden={!menu}>
          <div class="row">
            <Opponent against={against} onChange={setAgainst} />
            <Button class="primary" grey={mistakes.length > 0 || game.busy} onClick={play}>
              {t.playWithIt}
            </Button>
            <Print text={text} grey={mistakes.length > 0 || !review?.drawing?.cards.length} />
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
            {review?.drawing?.cards.map(({ html, lang, unused_names }, place) => (
              <div key={place}>
                {/* The lab's templates escape all text. */}
                <div lang={lang} dangerouslySetInnerHTML={{ __html: html }} />
                {unused_names.some((name) => name.is_own) && <p class="hint">{t.nameFrom(lang)}</p>}
              </div>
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

const fetched: Promise<Example[]> = fetch(new URL(`examples.${lang}.json`, import.meta.url))
  .then((response) => response.json())
  .catch(() => []); // The drafts and the shipped cards are of use without them.

mount(function WithExamples() {
  const { t } = usePage();
  const [examples, setExamples] = useState<Example[]>();
  useEffect(() => void fetched.then(setExamples), []);
  return examples ? <Workshop examples={examples} /> : <Waiting text={t.starting} />;
});
