// The engine in a worker. WebAssembly cannot be interrupted, so to cancel is to end the worker.

import { type Remote, wrap } from "comlink";
import address from "../../engine/pkg/engine_bg.wasm?url";
import type { bindings } from "./bindings.ts";
import type { Calls } from "./protocol.ts";

export type Ask = <Call extends keyof Calls>(
  call: Call,
  request: Calls[Call]["request"],
) => Promise<Calls[Call]["answer"]>;

export class Cancelled extends Error {}

let compiled: Promise<WebAssembly.Module> | undefined;

/** All workers share one module. It is not streamed, which would depend on the host's MIME types. */
function compile(): Promise<WebAssembly.Module> {
  return (compiled ??= fetch(address).then(async (response) => {
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    return WebAssembly.compile(await response.arrayBuffer());
  }));
}

export class Thread {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #remote: Remote<typeof bindings> = wrap(this.#worker);
  readonly #started = compile().then((module) => this.#remote.start(module));
  readonly #waiting = new Set<(reason: Error) => void>();
  #end: Error | undefined;

  constructor() {
    this.#worker.onerror = () => this.stop(new Error("the engine did not start"));
    this.#started.catch((error: unknown) => this.stop(new Error(String(error))));
  }

  get hasEnded(): boolean {
    return this.#end !== undefined;
  }

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  ask<Call extends keyof Calls>(call: Call, request: Calls[Call]["request"], language: string) {
    return new Promise<Calls[Call]["answer"]>((resolve, reject) => {
      if (this.#end) throw this.#end;
      this.#waiting.add(reject);
      this.#started
        .then(() => this.#remote.answer(call, request, language))
        .finally(() => this.#waiting.delete(reject))
        .then((answer) => resolve(answer as Calls[Call]["answer"]), reject);
    });
  }

  stop(reason: Error = new Cancelled()): void {
    this.#end ??= reason;
    this.#worker.terminate();
    this.#waiting.forEach((reject) => reject(reason));
    this.#waiting.clear();
  }
}
