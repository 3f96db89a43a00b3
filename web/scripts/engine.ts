// Builds the crates `engine/` and `scanner/`, each into its `pkg`.

import { TARGET, ensureToolchain, run } from "./toolchain.ts";

const MODULES = [
  { folder: "engine", crate: "str8ts-web", profile: "web" },
  { folder: "scanner", crate: "str8ts-scanner", profile: "web-scanner" },
];

ensureToolchain();
// Build the crates separately. In one build, Cargo would unify their features, and the engine would
// include the scanner.
for (const { folder, crate, profile } of MODULES) {
  const flags = ["--locked", "--profile", profile, "--target", TARGET];
  run("cargo", "build", "--package", crate, ...flags, "--target-dir", "target/wasm");
  run(
    "wasm-bindgen",
    `target/wasm/${TARGET}/${profile}/${crate.replace("-", "_")}.wasm`,
    ...["--target", "web", "--out-dir", `web/${folder}/pkg`, "--out-name", folder],
    ...["--remove-name-section", "--omit-default-module-path"],
  );
}
