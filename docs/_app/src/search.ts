const folded = (text: string) =>
  text
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();

/** Whether a text has every word that was typed, whatever the case, accents and apostrophes. */
export function matches(text: string, typed: string): boolean {
  const plain = folded(text);
  return folded(typed)
    .split(/[\s-]+/)
    .every((word) => plain.includes(word));
}
