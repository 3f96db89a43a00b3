// Runs the library's portable tests as WebAssembly, under Node.

import { TARGET, ensureToolchain, run } from "./toolchain.ts";

ensureToolchain();
run(
  "cargo",
  ...["test", "--locked", "--lib", "--test", "portable"],
  ...["--target", TARGET, "--target-dir", "target/wasm"],
  ...["--no-default-features", "--features", "print"],
  // Optimising would take minutes, and save seconds.
  ...["--config", "profile.dev.opt-level=0"],
  // A dependent crate's debug build has overflow checks on, and varisat must not panic there.
  ...["--config", "profile.dev.package.varisat.overflow-checks=true"],
  ...["--config", `target.${TARGET}.runner='wasm-bindgen-test-runner'`],
);
