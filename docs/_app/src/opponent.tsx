import { usePage } from "./shell";

interface Props {
  against: string | null;
  onChange: (against: string | null) => void;
}

/** The choice between the lab's bots and a second person. */
export function Opponent({ against, onChange }: Props) {
  const { menu, t } = usePage();
  return (
    <label class="field">
      <span>{t.opponent}</span>
      <select value={against ?? ""} onChange={(e) => onChange(e.currentTarget.value || null)}>
        {menu.bots.map((bot) => (
          <option key={bot} value={bot}>
            {t.bot(bot)}
            {t.botNotes[bot] ? ` (${t.botNotes[bot]})` : ""}
          </option>
        ))}
        <option value="">{t.twoPeople}</option>
      </select>
    </label>
  );
}
