// Builds `engine/` into `engine/pkg`.

import { TARGET, provideToolchain, run } from "./toolchain.ts";

provideToolchain();
const flags = ["--locked", "--profile", "web", "--target", TARGET, "--target-dir", "target/wasm"];
run("cargo", "build", "--package", "str8ts-web", ...flags);
run(
  "wasm-bindgen",
  `target/wasm/${TARGET}/web/str8ts_web.wasm`,
  ...["--target", "web", "--out-dir", "web/engine/pkg", "--out-name", "engine"],
  ...["--remove-name-section", "--omit-default-module-path"],
);
