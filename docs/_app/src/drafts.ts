// The drafts. Each has an entry of its own in the browser, and only its editing overwrites it.
import { useRef, useState } from "preact/hooks";
import { usePage } from "./shell";
import { keep, keptKeys, recall, useOtherTabs } from "./storage";
import type { Words } from "./words";

/** The draft of one who has none. It is the same in every tab, and is kept once it is edited. */
const FIRST = "draft.0";
const newKey = () => `draft.${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;

function keptDrafts(): Map<string, string> {
  const keys = keptKeys().filter((key) => key.startsWith("draft."));
  return new Map(keys.map((key) => [key, recall(key) ?? ""]));
}

/** The name of a draft's first card, which may come after keywords. */
export function titleOf(text: string) {
  const cards = text.slice(Math.max(0, text.search(/^\[\[(heroes|items|runes)\]\]/m)));
  return /^[ \t]*name *= *"(.{1,40}?)"/m.exec(cards)?.[1];
}

export function useDrafts(sample: string) {
  const { t, store, inquire } = usePage();
  // Also held here, in case the browser keeps nothing.
  const [texts] = useState(keptDrafts);
  // What each entry held when this tab last read or wrote it.
  const [seen] = useState(() => new Map<string, string | null>(texts));
  const note = (key: string, text: string | null) => {
    if (text === null) texts.delete(key);
    else texts.set(key, text);
    seen.set(key, recall(key));
  };
  const write = (key: string, text: string | null) => {
    store(key, text);
    note(key, text);
  };
  const changedElsewhere = (key: string) => recall(key) !== (seen.get(key) ?? null);
  const isKept = (key: string) => (texts.get(key) ?? null) === (seen.get(key) ?? null);

  const opened = (key: string, text: string) => {
    keep("last-draft", key);
    return { key, text, editor: newKey() };
  };
  const latest = (otherwise: string) => {
    const last = recall("last-draft") ?? "";
    const key = texts.has(last) ? last : ([...texts.keys()].at(-1) ?? FIRST);
    return opened(key, texts.get(key) ?? otherwise);
  };
  const [draft, setDraft] = useState(() => latest(sample));
  const [notice, setNotice] = useState<keyof Words["draftNotices"]>();
  const current = useRef(draft);
  const show = (next: typeof draft, news?: typeof notice) => {
    current.current = next;
    setDraft(next);
    setNotice(news);
  };

  const catchUp = () => {
    const keys = new Set([...texts.keys(), ...keptDrafts().keys()]);
    for (const key of [...keys].filter((each) => changedElsewhere(each) && isKept(each))) {
      const text = recall(key);
      note(key, text);
      if (key !== current.current.key) setDraft({ ...current.current });
      else if (text === null) show({ ...current.current }, "deletedElsewhere");
      else show({ key, text, editor: newKey() }, "changedElsewhere");
    }
  };
  useOtherTabs(catchUp);

  const edit = (text: string) => {
    const { key: old, editor } = current.current;
    // If another tab has written a text that this one has not shown, both live on.
    const splits = changedElsewhere(old) && recall(old) !== null;
    const key = splits ? newKey() : old;
    if (splits) note(old, recall(old));
    write(key, text);
    show(
      { ...opened(key, text), editor },
      splits ? "split" : notice === "split" ? notice : undefined,
    );
  };

  return {
    draft,
    /** Every draft, the one in hand among them even if it is not kept. */
    texts: new Map(texts).set(draft.key, draft.text),
    notice,
    edit,
    open: (key: string) => show(opened(key, texts.get(key) ?? "")),
    /** Start another draft, unless one already has just this text. */
    add(given: string) {
      const text = given.replace(/\r\n?/g, "\n");
      const twin = [...texts].find(([key, other]) => other === text && !changedElsewhere(key));
      const key = twin?.[0] ?? newKey();
      write(key, text);
      show(opened(key, text));
    },
    async remove() {
      const { key } = current.current;
      const doomed = seen.get(key) ?? null;
      if (!(await inquire(t.reallyDelete, { yes: t.delete }))) return;
      const now = recall(key);
      if (now === null || now === doomed) {
        write(key, null);
        show(latest(""));
      } else {
        note(key, now);
        show(opened(key, now), "notDeleted");
      }
    },
  };
}
