// Wraps the WebAssembly module in one function that takes and returns plain JavaScript values.

import init, { call, read } from "../../engine/pkg/engine.js";
import type { Calls } from "./protocol.ts";

export const bindings = {
  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
  },

  answer(name: keyof Calls, request: object, language: string): unknown {
    if (name !== "read") return JSON.parse(call(name, JSON.stringify(request), language));
    const { bytes, format } = request as Calls["read"]["request"];
    return JSON.parse(read(bytes, format, language));
  },
};
