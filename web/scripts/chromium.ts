// The browser for tests and measurements: `$CHROMIUM`, one on the path, or an installed Chrome.

import { existsSync } from "node:fs";
import path from "node:path";
import type { LaunchOptions } from "@playwright/test";

const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome"];

const folders = (process.env.PATH ?? "").split(path.delimiter);
const candidatePaths = PROGRAM_NAMES.flatMap((name) =>
  folders.map((folder) => path.join(folder, name)),
);
const executablePath =
  process.env.CHROMIUM ?? candidatePaths.find((program) => existsSync(program));

export const launchOptions: LaunchOptions = {
  ...(executablePath ? { executablePath } : { channel: "chrome" }),
  // Playwright turns off the browser's other traffic itself.
  args: ["--disable-gpu", "--disable-quic"],
};
