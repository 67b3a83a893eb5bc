import { useEffect, useRef, useState } from "preact/hooks";
import type { Frame } from "./protocol";
import { Button, usePage } from "./shell";

const PAUSE = 1400;

interface Props {
  frame: Frame;
  show: (number: number) => Promise<void>;
  onClose: () => void;
}

/** The controls of a finished game's replay. */
export function Replay({ frame: { number, last }, show, onClose }: Props) {
  const { lang, t } = usePage();
  const [running, setRunning] = useState(true);
  const [wanted, setWanted] = useState(number);
  const isAsking = useRef(false);

  // One request at a time, so that dragging the slider builds up no backlog in the worker.
  useEffect(() => {
    if (wanted === number || isAsking.current) return;
    isAsking.current = true;
    show(wanted).finally(() => {
      isAsking.current = false;
    });
  }, [wanted, number]);

  useEffect(() => {
    if (!running || number === last) return setRunning(false);
    const timer = setTimeout(() => setWanted(number + 1), PAUSE);
    return () => clearTimeout(timer);
  }, [number, running]);

  useEffect(() => void show(wanted), [lang]);

  const goTo = (place: number) => {
    setRunning(false);
    setWanted(place);
  };
  return (
    <div class="notice">
      <label class="field slider">
        <span>{t.moveOf(number, last)}</span>
        <input
          type="range"
          max={last}
          value={wanted}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </label>
      <div class="row">
        <Button grey={wanted === 0} onClick={() => goTo(wanted - 1)}>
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
        <Button grey={wanted === last} onClick={() => goTo(wanted + 1)}>
          {t.forward}
        </Button>
        <Button onClick={onClose}>{t.endReplay}</Button>
      </div>
    </div>
  );
}
