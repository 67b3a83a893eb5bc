import { useEffect, useState } from "preact/hooks";
import type { Frame } from "./protocol";
import { Button, usePage } from "./shell";

const PAUSE = 1400;

interface Props {
  frame: Frame;
  show: (number: number) => void;
  onClose: () => void;
}

/** The controls of a finished game's replay. */
export function Replay({ frame: { number, last }, show, onClose }: Props) {
  const { lang, t } = usePage();
  const [running, setRunning] = useState(true);

  useEffect(() => {
    if (!running || number === last) return setRunning(false);
    const timer = setTimeout(() => show(number + 1), PAUSE);
    return () => clearTimeout(timer);
  }, [number, running]);

  useEffect(() => void show(number), [lang]);

  const goTo = (wanted: number) => {
    setRunning(false);
    show(wanted);
  };
  return (
    <div class="notice">
      <label class="field slider">
        <span>{t.moveOf(number, last)}</span>
        <input
          type="range"
          max={last}
          value={number}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="row">
        <Button grey={number === 0} onClick={() => goTo(number - 1)}>
          {t.back}
        </Button>
        <Button
          class="primary"
          data-next
          grey={number === last}
          onClick={() => setRunning(!running)}
        >
          {running ? t.pause : t.run}
        </Button>
        <Button grey={number === last} onClick={() => goTo(number + 1)}>
          {t.forward}
        </Button>
        <Button onClick={onClose}>{t.endReplay}</Button>
      </div>
    </div>
  );
}
