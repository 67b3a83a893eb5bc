// The page's end of the line to the worker.
import type { Lang, Methods, Report } from "./protocol";

export class Python {
  onProgress = (_share: number) => {};
  onFailure = (_cause: string) => {};
  readonly #worker = new Worker(new URL(`worker.js?${BUILT.library}`, import.meta.url), {
    type: "module",
  });
  readonly #waiting: ((reply: string) => void)[] = [];

  constructor(readonly lang: Lang) {
    this.#worker.onerror = (event) => this.onFailure(event.message ?? "worker.js");
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("reply" in data) this.#waiting.shift()?.(data.reply);
      else if ("progress" in data) this.onProgress(data.progress);
      else this.onFailure(data.failure);
    };
  }

  /** Rejects with an Error whose message is fit to show. */
  async ask<M extends keyof Methods>(method: M, given: Methods[M][0]): Promise<Methods[M][1]> {
    this.#worker.postMessage(JSON.stringify({ method, arguments: given, lang: this.lang }));
    const reply = JSON.parse(await new Promise<string>((take) => this.#waiting.push(take)));
    if ("error" in reply) throw new Error(reply.error);
    return reply.result;
  }
}
