// The step's buttons. Python says which are lit, and why the others are grey.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Card } from "./card";
import { type Choice, isLit, keyOf, type Screen, targetOf, type Way } from "./protocol";
import { matches } from "./search";
import { actorOf, isPass, type Selection } from "./selection";
import { Button, Dialog, usePage } from "./shell";
import { useHeldTaps } from "./taps";

/** With more grey cards than this, as in the shop, they are in a list of their own. */
const MOST_GREY = 4;

interface Props {
  screen: Screen;
  selection: Selection;
  /** Null while a hint is being worked out. */
  askHint: (() => void) | null;
  /** The guide's words, in place of the prompt. */
  children?: ComponentChildren;
}

export function Hand({ screen, selection, askHint, children }: Props) {
  const { t } = usePage();
  const [search, setSearch] = useState("");
  const [showingGrey, setShowingGrey] = useState(false);
  const { view, scene, labels, sealed } = screen.table;
  const { actor, chosen, hinted } = selection;
  const isPicking = !scene.heroes.length;
  const pass = screen.choices.find(isPass);
  const cards =
    isPicking && search.trim() && !hinted ? found(screen.choices, search) : selection.cards;
  const [lit, grey] = [cards.filter(isLit), cards.filter((choice) => !isLit(choice))];
  const folds = grey.length > MOST_GREY;
  const confirmations = hinted
    ? [hinted]
    : (chosen?.ways.filter((way) => !targetOf(way.action)) ?? []);
  const isOpen = !!(hinted || chosen?.face);
  const heroOf = (key: string) => scene.heroes.find((hero) => keyOf(hero.view.slot) === key);
  const nameOf = (key: string) => heroOf(key)?.name ?? labels.attribute?.[key] ?? "";
  const prompt = hinted
    ? t.hinted
    : !chosen?.face || !isLit(chosen)
      ? t.prompts[view.phase]?.(nameOf(actor))
      : confirmations.some((way) => way.drops)
        ? t.swap
        : confirmations.length
          ? t.confirm
          : t.aim;
  useHeldTaps(isOpen && chosen, hinted);
  useLayoutEffect(() => setSearch(""), [sealed.length]);

  const card = (choice: Choice, copy = 0) => (
    <Card
      key={`${choice.face?.id} ${choice.face?.name} ${copy}`}
      choice={choice}
      cost={heroOf(keyOf(choice.hero))?.view.costs?.[choice.face?.id ?? ""]}
      isChosen={choice === chosen && copy === selection.copy}
      onClick={() => selection.choose(choice, copy)}
    />
  );

  return (
    <div class="choices" data-open={isOpen}>
      {children}
      <div class="asking">
        <p class="prompt" role="status">
          {!screen.against && view.player !== null && <b>{t.player(view.player)}: </b>}
          {prompt}
          {selection.actors.length > 1 && !isOpen && <span class="others"> {t.otherHeroes}</span>}
        </p>
        {isOpen ? (
          <Button onClick={selection.cancel}>{t.cancel}</Button>
        ) : (
          <>
            <Button grey={!askHint} onClick={() => askHint?.()}>
              {askHint ? t.hint : `${t.hint}…`}
            </Button>
            {pass && (
              <Button
                class="pass"
                grey={!isLit(pass)}
                data-next={lit.length ? undefined : true}
                onClick={() => selection.choose(pass)}
              >
                {t.pass}
                {pass.reason && <span class="why">{pass.reason}</span>}
              </Button>
            )}
          </>
        )}
      </div>
      <div class="tabs">
        {selection.actors.map((key) => (
          <Button
            key={key}
            class={`tab ${heroOf(key)?.view.slot.attribute ?? key}`}
            aria-pressed={key === actor && cards === selection.cards}
            data-idle={!screen.choices.some((each) => actorOf(each) === key && isLit(each))}
            onClick={() => {
              setSearch("");
              selection.showActor(key);
            }}
          >
            {nameOf(key)}
          </Button>
        ))}
      </div>
      {isPicking && !isOpen && (
        <label class="field">
          <span>{t.searchHeroes}</span>
          <input
            type="search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
            // Or the site would take a typed "/" for its shortcut to the search box.
            onKeyDown={(event) => event.stopPropagation()}
          />
        </label>
      )}
      {confirmations.length > 0 && (
        <div class="ways">
          {confirmations.map((way) => (
            <Confirmation
              key={way.text}
              way={way}
              isHint={!!hinted}
              onClick={() => selection.act(way.action)}
            />
          ))}
        </div>
      )}
      <div class={isPicking ? "cards roster" : "cards"} key={`${view.phase} ${actor}`}>
        {[...lit, ...(folds ? [] : grey)].flatMap((choice) =>
          Array.from({ length: choice.copies }, (_, copy) => card(choice, copy)),
        )}
        {folds && (
          <Button class="fold" onClick={() => setShowingGrey(true)}>
            {t.showGrey(grey.length)}
          </Button>
        )}
        {isPicking && !cards.length && <p role="status">{t.noMatch}</p>}
      </div>
      {sealed.length > 0 && <p class="hint sealed">{`${t.sealed} ${sealed.join(" ")}`}</p>}
      {showingGrey && (
        <Dialog title={t.greyCards} onClose={() => setShowingGrey(false)}>
          <ul class="card-list">
            {grey.map(({ face, reason }) => (
              <li key={face?.id}>
                <b>{face?.name}</b> <em>{reason}</em>
                <br />
                {face?.rules.map((parts) => parts.filter(Boolean).join(". ")).join(" ")}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}

/** The heroes with these words in their names or ids, and then those with them in their rules. */
function found(choices: Choice[], typed: string): Choice[] {
  const names = ({ face }: Choice) => `${face?.name} ${face?.id.split(":")[1]}`;
  const named = choices.filter((each) => matches(names(each), typed));
  const told = choices.filter((each) =>
    matches(`${names(each)} ${each.face?.rules.flat().join(" ")}`, typed),
  );
  return [...new Set([...named, ...told])];
}

function Confirmation({
  way,
  isHint,
  onClick,
}: {
  way: Way;
  isHint: boolean;
  onClick: () => void;
}) {
  const { t } = usePage();
  return (
    <Button class="primary" data-next onClick={onClick}>
      {way.drops && !isHint ? t.drop(way.drops.name) : way.text}
      {way.drops && <small>{way.drops.rules}</small>}
    </Button>
  );
}
