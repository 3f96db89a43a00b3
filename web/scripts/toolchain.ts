// Finds or installs what builds Rust for the browser: the target, and wasm-bindgen.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = "wasm32-unknown-unknown";
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TOOLS = path.join(ROOT, "target", "tools");
/** conda-forge has the target for few releases of Rust. */
const CONDA_RUST = "1.96.0";
/** Without a route to its server, rustup tries for a long time. */
const RUSTUP_PATIENCE_MS = 120_000;

export function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd: ROOT, stdio: "inherit" });
}

/** What a program prints, or nothing if it is missing. */
function ask(program: string, ...args: string[]): string {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : "";
}

function putOnPath(prefix: string): void {
  process.env.PATH = [path.join(prefix, "bin"), process.env.PATH].join(path.delimiter);
}

function provideTarget(): void {
  const conda = path.join(TOOLS, "rust");
  if (existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET))) return;
  if (!existsSync(path.join(conda, "lib", "rustlib", TARGET))) {
    const options = { stdio: "inherit", timeout: RUSTUP_PATIENCE_MS } as const;
    if (spawnSync("rustup", ["target", "add", TARGET], options).status === 0) return;
    if (!ask("micromamba", "--version")) {
      fail(`rustup could not add ${TARGET}. Install micromamba, to get it from conda-forge.`);
    }
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    run("micromamba", "create", "-y", "-q", "-p", conda, "-c", "conda-forge", ...packages);
  }
  putOnPath(conda);
}

/** The programs must be of the same release as the bindings in Cargo.lock. */
function provideBindgen(): void {
  putOnPath(TOOLS);
  const id = execFileSync("cargo", ["pkgid", "--locked", "wasm-bindgen"], { cwd: ROOT });
  const version = id.toString().trim().replace(/.*@/, "");
  const programs = ["wasm-bindgen", "wasm-bindgen-test-runner"];
  if (programs.every((program) => ask(program, "--version").endsWith(` ${version}`))) return;
  // The default features add TLS, which takes minutes to build and serves only remote browsers.
  const flags = [
    "--version",
    version,
    "--no-default-features",
    "--debug",
    "--force",
    "--root",
    TOOLS,
  ];
  run("cargo", "install", "wasm-bindgen-cli", ...flags, ...programs.flatMap((p) => ["--bin", p]));
}

function fail(message: string): never {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** Afterwards `cargo` builds for the target, and `wasm-bindgen` is on the path. */
export function provideToolchain(): void {
  if (!ask("cargo", "--version")) fail("the engine is built with Rust: see https://rustup.rs");
  provideBindgen();
  provideTarget();
}
