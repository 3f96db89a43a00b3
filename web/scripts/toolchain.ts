// Finds or installs the tools that build Rust for the browser: the wasm target and wasm-bindgen.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = "wasm32-unknown-unknown";
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TOOLS = path.join(ROOT, "target", "tools");
/** Pinned, because conda-forge has the wasm target for only a few releases of Rust. */
const CONDA_RUST_VERSION = "1.96.0";
/** If its server is unreachable, rustup keeps trying for a long time. */
const RUSTUP_TIMEOUT_MS = 120_000;

export function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd: ROOT, stdio: "inherit" });
}

/** A program's standard output, or "" if it is missing or fails. */
function outputOf(program: string, ...args: string[]): string {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : "";
}

function prependToPath(prefix: string): void {
  process.env.PATH = [path.join(prefix, "bin"), process.env.PATH].join(path.delimiter);
}

function ensureTarget(): void {
  const conda = path.join(TOOLS, "rust");
  if (existsSync(outputOf("rustc", "--print", "target-libdir", "--target", TARGET))) return;
  if (!existsSync(path.join(conda, "lib", "rustlib", TARGET))) {
    const options = { stdio: "inherit", timeout: RUSTUP_TIMEOUT_MS } as const;
    if (spawnSync("rustup", ["target", "add", TARGET], options).status === 0) return;
    if (!outputOf("micromamba", "--version")) {
      fail(`rustup could not add ${TARGET}. Install micromamba, to get it from conda-forge.`);
    }
    const packages = [`rust=${CONDA_RUST_VERSION}`, `rust-std-${TARGET}=${CONDA_RUST_VERSION}`];
    run("micromamba", "create", "-y", "-q", "-p", conda, "-c", "conda-forge", ...packages);
  }
  prependToPath(conda);
}

/** The programs must be of the same release as the bindings in Cargo.lock. */
function ensureBindgen(): void {
  prependToPath(TOOLS);
  const id = execFileSync("cargo", ["pkgid", "--locked", "wasm-bindgen"], { cwd: ROOT });
  const version = id.toString().trim().replace(/.*@/, "");
  const programs = ["wasm-bindgen", "wasm-bindgen-test-runner"];
  if (programs.every((program) => outputOf(program, "--version").endsWith(` ${version}`))) return;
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
export function ensureToolchain(): void {
  if (!outputOf("cargo", "--version")) fail("the engine is built with Rust: see https://rustup.rs");
  ensureBindgen();
  ensureTarget();
}
