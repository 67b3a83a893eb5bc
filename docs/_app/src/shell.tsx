// What both pages have: the wait for Python, and messages.
import { type ComponentChildren, type ComponentType, createContext, render } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Languages, lang, leaveForTwin } from "./language";
import type { Menu } from "./protocol";
import { Python } from "./python";
import { keep, textOf } from "./storage";
import { useHeldTaps } from "./taps";
import { WORDS, type Words } from "./words";

interface Question {
  text: string;
  /** Each answer's label, by its value. */
  answers: Record<string, string>;
  take: (value: string | null) => void;
}

interface Page {
  python: Python;
  /** Null until Python has started, and if it fails. */
  menu: Menu | null;
  /** What to show meanwhile: the progress, or the failure. */
  absence: ComponentChildren;
  t: Words;
  /** Show what went wrong and why, until it is dismissed. */
  warn: (what: string, cause?: unknown) => void;
  /** Put a question, and give the value of its answer, or null if it is closed unanswered. */
  inquire: (text: string, answers: Question["answers"]) => Promise<string | null>;
  /** Keep a text in the browser, or with null forget it. If it refuses, say so, and ask before the page closes. */
  store: (key: string, text: string | null) => void;
}

const PageContext = createContext<Page | null>(null);
export const usePage = () => useContext(PageContext) as Page;

function Shell({ python, Body }: { python: Python; Body: ComponentType }) {
  const [menu, setMenu] = useState<Menu | null>(null);
  const [progress, setProgress] = useState(0);
  const [failure, setFailure] = useState("");
  const [warning, setWarning] = useState("");
  const [question, setQuestion] = useState<Question | null>(null);
  const [unkept, setUnkept] = useState<string[]>([]);
  const t = WORDS[lang];

  useLayoutEffect(() => {
    python.onProgress = setProgress;
    // Later failures only follow from the first.
    python.onFailure = (cause) => setFailure((first) => first || cause);
    python.ask("menu", {}).then(setMenu, (error) => setFailure(error.message));
  }, [python]);

  useEffect(() => {
    window.onbeforeunload = unkept.length ? (event) => event.preventDefault() : null;
  }, [unkept.length]);

  const warn: Page["warn"] = (what, cause) =>
    setWarning(cause instanceof Error ? `${what}\n${cause.message}` : what);
  const inquire: Page["inquire"] = (text, answers) =>
    new Promise<string | null>((take) => setQuestion({ text, answers, take })).finally(() =>
      setQuestion(null),
    );
  const store: Page["store"] = (key, text) => {
    const failed = keep(key, text) || text === null ? [] : [key];
    setUnkept((keys) => [...keys.filter((other) => other !== key), ...failed]);
  };

  const absence = failure ? (
    <Alert text={menu ? t.stopped : t.notLoaded} detail={failure} />
  ) : (
    <Waiting text={progress < 1 ? t.downloading : t.starting} share={progress} />
  );

  return (
    <>
      <Languages />
      {unkept.length > 0 && <Alert text={t.notKept} />}
      <PageContext.Provider
        value={{ python, menu: failure ? null : menu, absence, t, warn, inquire, store }}
      >
        <Body />
        {question && <Answers key={JSON.stringify(question)} {...question} />}
        {warning && (
          <Dialog title={t.problem} onClose={() => setWarning("")}>
            <Alert text={warning} />
          </Dialog>
        )}
      </PageContext.Provider>
      <a class="licences" href={new URL("licences.txt", import.meta.url).href}>
        {t.licences}
      </a>
    </>
  );
}

export const Alert = ({ text, detail }: { text: string; detail?: string }) => (
  <p class="alert" role="alert">
    {text}
    {detail && <samp>{detail}</samp>}
  </p>
);

/** News that needs no answer. It comes into view, and pushes down what is under it. */
export function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), []);
  useHeldTaps();
  return (
    <div class="alert told" ref={element}>
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

export const Waiting = ({ text, share = 1 }: { text: string; share?: number }) => (
  <div class="waiting">
    <p role="status">{text}</p>
    <progress key={share < 1} aria-label={text} value={share < 1 ? share : undefined} />
  </div>
);

interface ButtonProps {
  children: ComponentChildren;
  onClick: () => void;
  /** Unlike a disabled button, a grey one keeps the keyboard's focus. */
  grey?: boolean;
  [attribute: string]: unknown;
}

export const Button = ({ grey, onClick, ...rest }: ButtonProps) => (
  <button type="button" aria-disabled={grey} onClick={() => grey || onClick()} {...rest} />
);

interface DialogProps {
  title: string;
  /** Is given the value of the form's button that closed it, if one did. */
  onClose: (value: string) => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const { t } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useHeldTaps();
  return (
    <dialog ref={dialog} onClose={(e) => onClose(e.currentTarget.returnValue)} aria-label={title}>
      <header>
        <strong>{title}</strong>
        <Button onClick={() => dialog.current?.close()}>{t.close}</Button>
      </header>
      {children}
    </dialog>
  );
}

const Answers = ({ text, answers, take }: Question) => (
  <Dialog title={text} onClose={(value) => take(value || null)}>
    <form method="dialog" class="answers">
      {Object.entries(answers).map(([value, label]) => (
        <button key={value} type="submit" value={value}>
          {label}
        </button>
      ))}
    </form>
  </Dialog>
);

interface OpenFileProps {
  label: string;
  accept: string;
  mostMiB: number;
  onText: (text: string, name: string) => void;
}

export function OpenFile({ label, accept, mostMiB, onText }: OpenFileProps) {
  const { t, warn } = usePage();
  const input = useRef<HTMLInputElement>(null);
  const read = async (chooser: HTMLInputElement) => {
    const file = chooser.files?.[0];
    chooser.value = ""; // Or the same file could not be chosen again, once mended.
    if (!file) return;
    if (file.size > mostMiB * 2 ** 20) return warn(t.fileTooLarge(file.name, mostMiB));
    const text = await textOf(file).catch(() => null);
    if (text === null) warn(t.fileNotText(file.name));
    else onText(text, file.name);
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={(e) => read(e.currentTarget)}
      />
    </>
  );
}

export function mount(Body: ComponentType) {
  if (leaveForTwin()) return;
  const root = document.getElementById("live") as HTMLElement;
  root.replaceChildren();
  render(<Shell python={new Python(lang)} Body={Body} />, root);
}
