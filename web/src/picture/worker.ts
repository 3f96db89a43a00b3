// Reads one picture. Its WebAssembly is fetched only now, and the picture goes nowhere.

import { expose } from "comlink";
import init, { admit, scan } from "../../scanner/pkg/scanner.js";
import address from "../../scanner/pkg/scanner_bg.wasm?url";
import type { Cell } from "../game/cell.ts";
import type { Game } from "../game/position.ts";

export interface Scanned {
  game: Game;
  doubtful: Cell[];
  /** The grid, straightened. */
  picture: ImageData;
}

export const scanner = {
  /** False if the module cannot be had. It is not streamed, as the engine is not. */
  async load(): Promise<boolean> {
    const response = await fetch(address).catch(() => null);
    if (response?.ok) await init({ module_or_path: await response.arrayBuffer() });
    return response?.ok ?? false;
  },

  async read(file: Blob, language: string): Promise<Scanned> {
    admit(file.size, language);
    const { json, side, rgba } = scan(new Uint8Array(await file.arrayBuffer()), language);
    const { doubtful, ...game } = JSON.parse(json) as Game & Pick<Scanned, "doubtful">;
    return { game, doubtful, picture: new ImageData(new Uint8ClampedArray(rgba), side) };
  },
};

expose(scanner);
