//! One file a command.

mod advise;
mod check;
mod completions;
mod convert;
mod count;
mod crosscheck;
mod decode;
mod dimacs;
mod explain;
mod generate;
mod grade;
mod hint;
mod prove;
mod render;
mod solve;
mod verify;

use clap::Subcommand;

use super::args::Common;
use super::error::CommandError;
use super::status::Status;

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::SolveArgs),
    Check(check::CheckArgs),
    Hint(hint::HintArgs),
    Explain(explain::ExplainArgs),
    Grade(grade::GradeArgs),
    Advise(advise::AdviseArgs),
    Generate(generate::GenerateArgs),
    Render(render::RenderArgs),
    Convert(convert::ConvertArgs),
    Count(count::CountArgs),
    Dimacs(dimacs::DimacsArgs),
    Decode(decode::DecodeArgs),
    Prove(prove::ProveArgs),
    Verify(verify::VerifyArgs),
    Crosscheck(crosscheck::CrosscheckArgs),
    Completions(completions::CompletionsArgs),
}

impl Command {
    /// `program` describes all commands, for completions.
    pub fn run(
        self,
        common: &Common,
        program: fn() -> clap::Command,
    ) -> Result<Status, CommandError> {
        match self {
            Command::Solve(command) => command.run(common),
            Command::Check(command) => command.run(common),
            Command::Hint(command) => command.run(common),
            Command::Explain(command) => command.run(common),
            Command::Grade(command) => command.run(common),
            Command::Advise(command) => command.run(common),
            Command::Generate(command) => command.run(common),
            Command::Render(command) => command.run(common),
            Command::Convert(command) => command.run(common),
            Command::Count(command) => command.run(common),
            Command::Dimacs(command) => command.run(common),
            Command::Decode(command) => command.run(common),
            Command::Prove(command) => command.run(common),
            Command::Verify(command) => command.run(common),
            Command::Crosscheck(command) => command.run(common),
            Command::Completions(command) => Ok(command.run(program())),
        }
    }
}
