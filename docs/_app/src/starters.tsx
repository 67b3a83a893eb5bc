// The choice of an example or a shipped card, from which to start a draft.
import { useEffect, useState } from "preact/hooks";
import type { ShippedCard } from "./protocol";
import { matches } from "./search";
import { Button, Dialog, usePage, Waiting } from "./shell";

export interface Example {
  /** Empty for the sample pack. */
  title: string;
  text: string;
}

interface Props {
  examples: Example[];
  onText: (text: string) => void;
}

export function Starters({ examples, onText }: Props) {
  const { python, menu, absence, t, warn } = usePage();
  const [isOpen, setOpen] = useState(false);
  const [cards, setCards] = useState<ShippedCard[]>();
  const [search, setSearch] = useState("");

  useEffect(() => {
    if (isOpen && menu)
      python.ask("shipped_cards", {}).then(setCards, (error) => warn(t.noCards, error));
  }, [isOpen, menu]);

  const take = async (text: string | Promise<string>) => {
    try {
      onText(await text);
      document.querySelector<HTMLDialogElement>("dialog:has(.starters)")?.close();
    } catch (error) {
      warn(t.noCards, error);
    }
  };
  const entries = [
    ...examples.map(({ title, text }) => ({
      group: t.examples,
      name: title || t.sample,
      note: "",
      text: () => text,
    })),
    ...(cards ?? []).map(({ id, name, kind, pack }) => ({
      group: kind,
      name,
      note: menu?.packs[pack] ?? pack,
      text: () => python.ask("starter", { card: id }),
    })),
  ].filter(({ group, name, note }) => matches(`${group} ${name} ${note}`, search));

  return (
    <>
      <Button onClick={() => setOpen(true)}>{t.newDraft}</Button>
      {isOpen && (
        <Dialog title={t.startFrom} onClose={() => setOpen(false)}>
          <label class="field">
            <span>{t.search}</span>
            <input autofocus value={search} onInput={(e) => setSearch(e.currentTarget.value)} />
          </label>
          <div class="starters">
            {[...new Set(entries.map(({ group }) => group))].map((group) => (
              <fieldset key={group}>
                <legend>{group}</legend>
                {entries
                  .filter((entry) => entry.group === group)
                  .map(({ name, note, text }) => (
                    <Button key={name + note} onClick={() => take(text())}>
                      {name} <small>{note}</small>
                    </Button>
                  ))}
              </fieldset>
            ))}
            {!menu ? (
              absence
            ) : !cards ? (
              <Waiting text={t.readingPacks} />
            ) : (
              !entries.length && <p>{t.noMatch}</p>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
