// The play page: the choice of a game, and then the table.
import { useLayoutEffect, useState } from "preact/hooks";
import { type Game, USUAL_BOT, useGame } from "./game";
import { useGuide } from "./guide";
import { Opponent, useOpponentQuestion } from "./opponent";
import type { Menu } from "./protocol";
import { Button, mount, OpenFile, usePage, Waiting } from "./shell";
import { download } from "./storage";
import { GameTable } from "./table";

const KEY = "game";
const MOST_SAVE_MIB = 32;

function Play({ menu }: { menu: Menu }) {
  const { python, t, warn } = usePage();
  const askOpponent = useOpponentQuestion();
  const game = useGame(KEY);
  const { kept } = game;
  const [resuming, setResuming] = useState(kept !== undefined);
  const [unopened, setUnopened] = useState<string>();
  const [choosing, setChoosing] = useState(false);
  const [against, setAgainst] = useState<string | null>(USUAL_BOT);
  const [packs, setPacks] = useState(Object.keys(menu.packs).slice(0, 1));
  const guide = useGuide();

  const resume = async () => {
    if (await game.resume()) setChoosing(false);
    else setUnopened(kept);
    setResuming(false);
  };
  useLayoutEffect(() => void resume(), []);

  const begin = async (request: Parameters<Game["start"]>[0], failure: string, guided = false) => {
    const asked: typeof request = async (python) => {
      const screen = await request(python);
      if (guided) guide.begin();
      else guide.end();
      return screen;
    };
    if (await game.start(asked, failure)) setChoosing(false);
  };
  const start = (pick: boolean) =>
    begin((python) => python.ask("start", { packs, against, pick }), t.notStarted);
  const learn = () => begin((python) => python.ask("start_guided", {}), t.notStarted, true);
  const open = async (save: string, name: string) => {
    try {
      // A bad file is refused before any question.
      await python.ask("is_under_way", { save });
    } catch (error) {
      return warn(t.notOpened(name), error);
    }
    const seats = await askOpponent(name);
    if (seats) begin((python) => python.ask("open", { save, ...seats }), t.notOpened(name));
  };
  const toggle = (pack: string) =>
    setPacks(packs.includes(pack) ? packs.filter((other) => other !== pack) : [...packs, pack]);

  if (resuming) return <Waiting text={t.resuming} />;
  if (game.screen && !choosing) {
    return (
      <GameTable game={game} screen={game.screen} guide={guide}>
        <Button onClick={() => setChoosing(true)}>{t.newGame}</Button>
      </GameTable>
    );
  }
  return (
    <div class="lobby" aria-busy={game.busy}>
      <div class="fan" aria-hidden="true">
        <i class="strength" />
        <i class="agility" />
        <i class="intelligence" />
      </div>
      <p class="pitch">{t.pitch}</p>
      <div class="row">
        <Button class={guide.isNew ? "primary large" : "large"} grey={game.busy} onClick={learn}>
          {t.learnToPlay}
        </Button>
        <Button
          class={guide.isNew ? "large" : "primary large"}
          ref={(button: HTMLElement | null) => {
            if (choosing && document.activeElement === document.body) button?.focus();
          }}
          grey={!packs.length || game.busy}
          onClick={() => start(false)}
        >
          {t.playNow}
        </Button>
        <Button class="large" grey={!packs.length || game.busy} onClick={() => start(true)}>
          {t.pickHeroes}
        </Button>
      </div>
      <p class="hint" role="status">
        {game.busy ? t.dealing : !packs.length ? t.noPack : t.readyTeams}
      </p>
      <div class="row">
        <Opponent against={against} onChange={setAgainst} />
        <fieldset>
          <legend>{t.packs}</legend>
          {Object.entries(menu.packs).map(([pack, name]) => (
            <label key={pack}>
              <input type="checkbox" checked={packs.includes(pack)} onChange={() => toggle(pack)} />
              {name}
            </label>
          ))}
        </fieldset>
      </div>
      <div class="row">
        <OpenFile label={t.openSave} accept=".json" mostMiB={MOST_SAVE_MIB} onText={open} />
        {kept === undefined ? null : kept === unopened ? (
          <Button onClick={() => download(t.gameFile, kept)}>{t.rescue}</Button>
        ) : (
          <Button grey={game.busy} onClick={resume}>
            {t.backToGame}
          </Button>
        )}
      </div>
    </div>
  );
}

mount(function WithPython() {
  const { menu, absence } = usePage();
  return menu ? <Play menu={menu} /> : absence;
});
