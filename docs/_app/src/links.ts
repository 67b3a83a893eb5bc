// A draft in a link. It goes after the #, which a browser never sends to a server.

const MARK = "#draft=";
/** The characters of a link that every browser, and most chat programs, will carry. */
export const MOST_LINK = 16_000;
/** The library reads no larger file. */
export const MOST_DRAFT_MIB = 1;

/** Gives null if the link would be too long. */
export async function linkTo(text: string): Promise<string | null> {
  // Unlike "deflate-raw", this format ends in a checksum, which shows up a damaged link.
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = new URL(MARK + safe, location.href).href;
  return link.length > MOST_LINK ? null : link;
}

/** Gives null if the address holds no draft. Rejects a damaged one, or with a RangeError a huge one. */
export async function linkedText(hash: string): Promise<string | null> {
  if (!hash.startsWith(MARK)) return null;
  const code = atob(hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(code, (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_DRAFT_MIB * 2 ** 20) throw new RangeError();
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}
