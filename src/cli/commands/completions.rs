//! `completions`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::cli::status::Status;
use crate::cli::{Cli, console};

/// Print shell completions
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(str8ts-sat completions bash)
  str8ts-sat completions fish > ~/.config/fish/completions/str8ts-sat.fish")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Status {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "str8ts-sat", &mut script);
        console::print(&script, &[]);
        Status::Success
    }
}
