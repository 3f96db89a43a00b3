// Wraps the WebAssembly module in one function that takes and returns plain JavaScript values.

import init, { call } from "../../engine/pkg/engine.js";
import type { Calls } from "./protocol.ts";

export const bindings = {
  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
  },

  answer(name: keyof Calls, request: object, language: string): unknown {
    return JSON.parse(call(name, JSON.stringify(request), language));
  },
};
