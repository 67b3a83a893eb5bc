// The choice between the bots and a second person.
import { usePage } from "./shell";

const PERSON = "person";

function useBots(): Record<string, string> {
  const { menu, t } = usePage();
  return Object.fromEntries((menu?.bots ?? []).map((bot) => [bot, t.bots[bot] ?? bot]));
}

/** Gives a function that asks who plays a file's second side, which a save does not tell. */
export function useOpponentQuestion() {
  const { t, inquire } = usePage();
  const answers = { [PERSON]: t.twoPeople, ...useBots() };
  return async (file: string) => {
    const answer = await inquire(t.whoPlays(t.player(1), file), answers);
    return answer === null ? null : { against: answer === PERSON ? null : answer };
  };
}

interface Props {
  against: string | null;
  onChange: (against: string | null) => void;
}

export function Opponent({ against, onChange }: Props) {
  const { t } = usePage();
  const bots = useBots();
  return (
    <label class="field">
      <span>{t.opponent}</span>
      <select value={against ?? ""} onChange={(e) => onChange(e.currentTarget.value || null)}>
        {Object.entries(bots).map(([bot, label]) => (
          <option key={bot} value={bot}>
            {label}
          </option>
        ))}
        <option value="">{t.twoPeople}</option>
      </select>
    </label>
  );
}
