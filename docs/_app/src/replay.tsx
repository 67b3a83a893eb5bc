import { useEffect, useRef, useState } from "preact/hooks";
import { Log } from "./account";
import type { Frame } from "./protocol";
import { Button, usePage } from "./shell";
import { after } from "./telling";

/** Milliseconds for each line of a move. */
const PAUSE = 700;

interface Props {
  frame: Frame;
  /** What the review says of the move at which the replay was opened, if it was. */
  remark: { entries: number; text: string } | undefined;
  show: (entries: number) => Promise<void>;
  onClose: () => void;
}

/** The controls of a finished game's replay. */
export function Replay({ frame: { entries, stops, table }, remark, show, onClose }: Props) {
  const { t } = usePage();
  const [number, last] = [stops.indexOf(entries), stops.length - 1];
  const [running, setRunning] = useState(!remark);
  const [wanted, setWanted] = useState(number);
  const isAsking = useRef(false);
  const latest = table.log.slice(-1);

  // One request at a time, so that dragging the slider builds up no backlog in the worker.
  useEffect(() => {
    if (wanted === number || isAsking.current) return;
    isAsking.current = true;
    show(stops[wanted] ?? 0).finally(() => {
      isAsking.current = false;
    });
  }, [wanted, number]);

  useEffect(() => {
    if (!running || number === last) return setRunning(false);
    return after(PAUSE * (1 + (latest[0]?.lines.length ?? 0)), () => setWanted(number + 1));
  }, [number, running]);

  const goTo = (place: number) => {
    setRunning(false);
    setWanted(place);
  };
  return (
    <div class="replay">
      {remark?.entries === entries ? (
        <p class="remark">{remark.text}</p>
      ) : (
        <Log as="account" moves={latest} />
      )}
      <label class="slider">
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
        <Button onClick={onClose}>{t.close}</Button>
      </div>
    </div>
  );
}
