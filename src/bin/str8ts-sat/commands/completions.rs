//! `completions`.

use clap::Args;
use clap_complete::Shell;

use crate::console;
use crate::status::Status;

/// Print shell completions
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(str8ts-sat completions bash)
  str8ts-sat completions fish > ~/.config/fish/completions/str8ts-sat.fish")]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

impl CompletionsArgs {
    pub fn run(self, mut program: clap::Command) -> Status {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "str8ts-sat", &mut script);
        console::print(&script, &[]);
        Status::Success
    }
}
