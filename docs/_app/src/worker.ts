// Runs Python away from the page, which therefore never freezes.
import type * as Pyodide from "pyodide";
import type { Report } from "./protocol";

const report = (message: Report) => postMessage(message);
const beside = (name: string) => new URL(name, import.meta.url).href;

/** Pyodide tells nothing of its downloads, and waits for ever if one fails, so watch them here. */
function watchDownloads() {
  const plainFetch = fetch;
  let bytes = 0;
  const count = (chunk: Uint8Array) => {
    bytes += chunk.length;
    report({ progress: bytes / BUILT.bytes });
  };
  globalThis.fetch = (resource, options) => {
    const fetched = plainFetch(resource, options);
    fetched
      .then((response) => {
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        return response.clone().body?.pipeTo(new WritableStream({ write: count }));
      })
      .catch((error) => report({ failure: String(error) }));
    return fetched;
  };
}

async function start(): Promise<(request: string) => string> {
  watchDownloads();
  const library = fetch(beside(BUILT.library)).then((response) => response.arrayBuffer());
  const { loadPyodide }: typeof Pyodide = await import(beside(`${BUILT.pyodide}/pyodide.mjs`));
  const python = await loadPyodide({
    indexURL: beside(`${BUILT.pyodide}/`),
    stdLibURL: beside(BUILT.stdlib),
  });
  python.unpackArchive(await library, "zip", { extractDir: "/library" });
  return python.runPython(`
import sys
sys.path.insert(0, "/library")
from dotarules_site.session import Session
Session().answer
`);
}

const started = start().catch((error) => report({ failure: String(error) }));

addEventListener("message", async ({ data }: MessageEvent<string>) => {
  const answer = await started;
  if (!answer) return;
  try {
    report({ reply: answer(data) });
  } catch (error) {
    console.error(error);
    const cause = String(error).trim().split("\n").at(-1) ?? "";
    // After any error but one of its own, Python cannot go on.
    const isAlive = error instanceof Error && error.constructor.name === "PythonError";
    report(isAlive ? { reply: JSON.stringify({ error: cause }) } : { failure: cause });
  }
});
