// The text editor, with each mistake written under its line.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, WidgetType } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mistake } from "./protocol";

class Note extends WidgetType {
  constructor(
    readonly text: string,
    readonly className: string,
  ) {
    super();
  }
  eq(other: Note) {
    return other.text === this.text;
  }
  toDOM() {
    return Object.assign(document.createElement("div"), {
      className: this.className,
      textContent: this.text,
    });
  }
}

const lineOf = (doc: Text, { line }: Mistake) => doc.line(Math.min(line ?? 1, doc.lines));

type Findings = Pick<Props, "mistakes" | "advice">;

function decorate(doc: Text, { mistakes, advice }: Findings) {
  const under = (each: Mistake, className: string) =>
    Decoration.widget({ widget: new Note(each.text, className), block: true, side: 1 }).range(
      lineOf(doc, each).to,
    );
  const marks = mistakes.flatMap((mistake) => [
    Decoration.line({ class: "wrong" }).range(lineOf(doc, mistake).from),
    under(mistake, "note"),
  ]);
  return Decoration.set([...marks, ...advice.map((each) => under(each, "advice"))], true);
}

const setFindings = StateEffect.define<Findings>();
const notes = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const effect = change.effects.find((each) => each.is(setFindings));
    return effect ? decorate(change.newDoc, effect.value) : marks.map(change.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface Props {
  text: string;
  label: string;
  mistakes: Mistake[];
  /** Remarks on lines that are not wrong. */
  advice: Mistake[];
  onChange: (text: string) => void;
  /** Is given a function that puts the cursor on a mistake. */
  goTo: { current: (mistake: Mistake) => void };
}

/** Give it a new key for another draft, so that undoing never brings in the text of the last. */
export function Editor({ text, label, mistakes, advice, onChange, goTo }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const changed = useRef(onChange);
  changed.current = onChange;

  useLayoutEffect(() => {
    const extensions = [
      lineNumbers(),
      history(),
      bracketMatching(),
      // Tab is left alone, so that the keyboard can leave the editor.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      StreamLanguage.define(toml),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) changed.current(update.state.doc.toString());
      }),
      // Or the site would take a typed "/" for its shortcut to the search box.
      EditorView.domEventObservers({ keydown: (event) => event.stopPropagation() }),
      notes,
    ];
    const state = EditorState.create({ doc: text, extensions });
    const view = new EditorView({ state, parent: parent.current ?? undefined });
    editor.current = view;
    goTo.current = (mistake) => {
      const anchor = lineOf(view.state.doc, mistake).to;
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
      view.focus();
    };
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => editor.current?.contentDOM.setAttribute("aria-label", label), [label]);
  useLayoutEffect(
    () => editor.current?.dispatch({ effects: setFindings.of({ mistakes, advice }) }),
    [mistakes, advice],
  );

  return <div class="editor" ref={parent} />;
}
