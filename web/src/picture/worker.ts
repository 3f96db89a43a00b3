// The worker that scans one picture. The scanner's WebAssembly is not fetched until a picture is
// scanned, and the picture never leaves the device.

import { expose } from "comlink";
import init, { scan, validateLength } from "../../scanner/pkg/scanner.js";
import wasmUrl from "../../scanner/pkg/scanner_bg.wasm?url";
import type { Cell, Game } from "../engine/protocol.ts";

export interface ScanResult {
  game: Game;
  doubtful: Cell[];
  /** The grid, straightened. */
  picture: ImageData;
}

export const scanner = {
  /**
   * Returns false if the download fails. Like the engine, it avoids streaming compilation, which
   * depends on the host's MIME types.
   */
  async load(): Promise<boolean> {
    const response = await fetch(wasmUrl).catch(() => null);
    if (response?.ok) await init({ module_or_path: await response.arrayBuffer() });
    return response?.ok ?? false;
  },

  async read(file: Blob, language: string): Promise<ScanResult> {
    validateLength(file.size, language);
    const { game, doubtful, side, rgba } = scan(new Uint8Array(await file.arrayBuffer()), language);
    const picture = new ImageData(new Uint8ClampedArray(rgba), side);
    return { game: JSON.parse(game) as Game, doubtful, picture };
  },
};

expose(scanner);
