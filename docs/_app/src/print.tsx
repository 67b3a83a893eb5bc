// The draft's cards on paper.
import { useEffect, useState } from "preact/hooks";
import type { Paper, Sheets } from "./protocol";
import { Alert, Button, Dialog, usePage, Waiting } from "./shell";
import { download } from "./storage";

export function Print({ text, grey }: { text: string; grey: boolean }) {
  const { t } = usePage();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button grey={grey} onClick={() => setOpen(true)}>
        {t.printCards}
      </Button>
      {isOpen && (
        <Dialog title={t.printTitle} onClose={() => setOpen(false)}>
          <Printing text={text} />
        </Dialog>
      )}
    </>
  );
}

function Printing({ text }: { text: string }) {
  const { python, t, warn } = usePage();
  const [paper, setPaper] = useState<Paper>("letter");
  const [made, setMade] = useState<{ paper: Paper; sheets: Sheets | Error }>();
  const sheets = made?.paper === paper ? made.sheets : undefined;

  useEffect(() => {
    const take = (sheets: Sheets | Error) => setMade({ paper, sheets });
    python.ask("sheets", { text, paper }).then(take, take);
  }, [text, paper]);

  // In a tab of their own, since a phone's browser prints a frame with the page around it.
  const print = (html: string) => {
    const tab = open(URL.createObjectURL(new Blob([html], { type: "text/html" })));
    if (tab) tab.addEventListener("load", () => tab.print());
    else warn(t.noTab);
  };

  return (
    <div class="printing">
      <label class="field">
        <span>{t.paper}</span>
        <select value={paper} onChange={(event) => setPaper(event.currentTarget.value as Paper)}>
          {Object.entries(t.papers).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {!sheets ? (
        <Waiting text={t.layingOut} />
      ) : sheets instanceof Error ? (
        <Alert text={sheets.message} />
      ) : sheets.html === null ? (
        <Alert text={t.tooManyToPrint(sheets.cards, sheets.most)} />
      ) : (
        <>
          <p role="status">{t.toPrint(sheets.cards, sheets.sheets)}</p>
          {sheets.long.map((name) => (
            <p key={name}>{t.runsOn(name)}</p>
          ))}
          <div class="row">
            <Button class="primary" onClick={() => print(sheets.html)}>
              {t.print}
            </Button>
            <Button onClick={() => download(t.sheetsFile, sheets.html)}>{t.saveSheets}</Button>
          </div>
        </>
      )}
    </div>
  );
}
