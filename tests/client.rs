//! The command line compiled as an outside crate, in which `crate::` reaches only what `lib.rs`
//! exports. That it compiles is the check: `cargo clippy --test client`.

#[path = "../src/cli/mod.rs"]
mod cli;

use str8ts_sat::*;

fn main() -> std::process::ExitCode {
    cli::run_command_line()
}
