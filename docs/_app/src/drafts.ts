// The drafts. Each has an entry of its own in the browser, and only its editing overwrites it.
import { useRef, useState } from "preact/hooks";
import { usePage } from "./shell";
import { keep, keptKeys, recall } from "./storage";

const newKey = () => `draft.${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;

function keptDrafts(): Map<string, string> {
  const keys = keptKeys().filter((key) => key.startsWith("draft."));
  return new Map(keys.map((key) => [key, recall(key) ?? ""]));
}

/** The name of a draft's first card. */
export const titleOf = (text: string) => /^[ \t]*name *= *"(.{1,40}?)"/m.exec(text)?.[1];

export function useDrafts(sample: string) {
  const { store } = usePage();
  // Also held here, in case the browser keeps nothing.
  const [texts] = useState(keptDrafts);
  // What each entry held when this tab last read or wrote it.
  const [seen] = useState(() => new Map<string, string | null>(texts));
  const write = (key: string, text: string) => {
    store(key, text);
    seen.set(key, recall(key));
  };
  const changedElsewhere = (key: string) => recall(key) !== (seen.get(key) ?? null);

  const opened = (key: string, text: string) => {
    texts.set(key, text);
    keep("last-draft", key);
    return { key, text, editor: newKey() };
  };
  const latest = () => {
    const last = recall("last-draft") ?? "";
    const key = texts.has(last) ? last : ([...texts.keys()].at(-1) ?? newKey());
    return opened(key, texts.get(key) ?? sample);
  };
  const [draft, setDraft] = useState(latest);
  const current = useRef(draft);
  const show = (next: typeof draft) => {
    current.current = next;
    setDraft(next);
  };

  const edit = (text: string) => {
    // If another tab has changed this draft meanwhile, both versions live on.
    const key = changedElsewhere(current.current.key) ? newKey() : current.current.key;
    write(key, text);
    show({ ...opened(key, text), editor: current.current.editor });
  };

  return {
    draft,
    texts,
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
    remove() {
      if (!changedElsewhere(draft.key)) keep(draft.key, null);
      texts.delete(draft.key);
      show(latest());
    },
  };
}
