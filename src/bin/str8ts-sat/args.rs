//! The flags that several commands share.

use std::ffi::OsString;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, ValueHint};
use str8ts_sat::{
    AtMostOne, Condition, Encoding, Engine, Failure, Format, Language, LinkBase, Notation, Options,
    Rules, Solver,
};

use super::error::CommandError;
use super::words::{self, Phrase};
use super::{console, signals};

/// A parser for one of a type's names, which `--help` and completions can list.
pub fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = str8ts_sat::UnknownName> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|text| text.parse())
}

/// What goes to standard output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// A drawn grid and words, for people.
    Board,
    Data(Format),
    /// A link to str8ts.com, or to the browser app at `--link-base`.
    Link,
}

fn outputs() -> impl TypedValueParser<Value = Output> {
    let names = ["board", "link"].into_iter().chain(Format::ALL.iter().map(|format| format.name()));
    PossibleValuesParser::new(names).map(|name| match name.parse() {
        Ok(format) => Output::Data(format),
        Err(_) if name == "link" => Output::Link,
        Err(_) => Output::Board,
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// The format of the input [default: detected]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name))]
    pub from: Option<Format>,
    /// The rules [default: from the input]
    #[arg(long, global = true, value_parser = one_of(Rules::ALL, Rules::name))]
    pub rules: Option<Rules>,
    /// The format of the output [default: board]
    #[arg(long, global = true, value_name = "FORMAT", value_parser = outputs())]
    to: Option<Output>,
    /// For --to link: the address of the browser app [default: link to str8ts.com]
    #[arg(long, global = true, value_name = "URL", value_hint = ValueHint::Url)]
    pub link_base: Option<LinkBase>,
    /// Print one JSON object a puzzle
    #[arg(long, global = true)]
    json: bool,
    /// The language of boards, verdicts, steps and printed pages
    #[arg(long = "lang", global = true, value_name = "LANGUAGE", default_value_t, value_parser = one_of(Language::ALL, Language::name))]
    pub language: Language,
    /// How sentences and boards name cells: rc is r3c7, and a1 is C7, with rows A to J without I
    #[arg(long, global = true, default_value_t, value_parser = one_of(Notation::ALL, Notation::name))]
    pub notation: Notation,
    /// Draw the pencil marks on boards and pictures, or the plain candidates where there are none
    #[arg(long, global = true)]
    pub candidates: bool,
    /// The time allowed for each puzzle
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
    /// Threads for a batch [default: all cores]
    #[arg(short, long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Print time, variables, clauses and search counts; with --json, also as "stats"
    #[arg(short = 't', long, global = true)]
    pub stats: bool,
    /// Tell what is being done; twice for debugging detail
    #[arg(short, long, global = true, action = ArgAction::Count)]
    pub verbose: u8,
}

impl Common {
    pub fn validate(&self) -> Result<(), CommandError> {
        match self.to {
            Some(to) if self.json && to != Output::Data(Format::Json) => {
                Err(CommandError::Other("--json and --to ask for different outputs".into()))
            }
            to if self.link_base.is_some() && to != Some(Output::Link) => {
                Err(CommandError::Other("--link-base is for --to link".into()))
            }
            _ => Ok(()),
        }
    }

    pub fn output(&self) -> Output {
        if self.json { Output::Data(Format::Json) } else { self.to.unwrap_or(Output::Board) }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(
            || std::thread::available_parallelism().map_or(1, usize::from),
            usize::from,
        )
    }

    /// The fastest way to solve, for commands that offer no choice.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        (options.engine, options.timeout) = (Engine::Hybrid, self.timeout);
        options.notation = self.notation;
        options
    }

    pub fn say(&self, phrase: Phrase) -> String {
        words::say(phrase, self.language)
    }
}

#[derive(Args)]
pub struct NotesFlag {
    /// Your pencil marks are notes, and not each cell's full list of candidates
    #[arg(long)]
    notes: bool,
}

impl NotesFlag {
    pub fn options(&self, common: &Common) -> Options {
        let mut options = common.options();
        options.notes = self.notes;
        options
    }
}

/// What steps may rest on.
#[derive(Args)]
pub struct StepFlags {
    #[command(flatten)]
    notes: NotesFlag,
    /// Allow arguments that rest on there being only one solution
    #[arg(long)]
    assume_unique: bool,
}

impl StepFlags {
    pub fn are_notes(&self) -> bool {
        self.notes.notes
    }

    pub fn options(&self, common: &Common) -> Options {
        let mut options = self.notes.options(common);
        options.assumes_unique = self.assume_unique;
        options
    }
}

pub fn solver(name: &str) -> Result<Solver, &'static str> {
    match name {
        "" => Err("expected the name or path of a solver"),
        name => Ok(Solver::named(name)),
    }
}

#[derive(Args)]
pub struct EncodingFlags {
    /// How a compartment becomes clauses [default: order]
    #[arg(long, value_parser = one_of(Encoding::ALL, Encoding::name))]
    encoding: Option<Encoding>,
    /// How "at most one of these" becomes clauses [default: auto]
    #[arg(long, value_name = "WAY", value_parser = one_of(AtMostOne::ALL, AtMostOne::name))]
    at_most_one: Option<AtMostOne>,
}

impl EncodingFlags {
    pub fn options(&self, common: &Common) -> Options {
        let mut options = common.options();
        options.encoding = self.encoding.unwrap_or_default();
        options.at_most_one = self.at_most_one.unwrap_or_default();
        options
    }
}

#[derive(Args)]
pub struct ConditionFlag {
    /// An extra condition, such as 'r1c2=5 -> ~(r3c4=1 | r3c4=2)' or 'A2=5'. From tightest to loosest: ~ & | -> <->
    #[arg(long = "where", value_name = "FORMULA")]
    condition: Option<String>,
}

impl ConditionFlag {
    pub fn parse(&self) -> Result<Option<Condition>, Failure> {
        Ok(self.condition.as_deref().map(str::parse).transpose()?)
    }
}

#[derive(Args)]
pub struct SolverArgs {
    /// An argument for the external solver, which goes before its file; may be repeated
    #[arg(long = "solver-arg", value_name = "ARG", allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl SolverArgs {
    /// If any of `solvers` is external, sets up the cleaning up after a signal. Returns the
    /// arguments for those solvers.
    pub fn prepare(&self, solvers: &[Solver]) -> Result<Vec<OsString>, CommandError> {
        if solvers.iter().any(|solver| *solver != Solver::Varisat) {
            signals::clean_up_first();
        } else if !self.arguments.is_empty() {
            return Err(CommandError::Other("--solver-arg needs an external --solver".into()));
        }
        Ok(self.arguments.clone())
    }
}

#[derive(Args)]
pub struct TrustFlag {
    /// Take an external solver's "unsatisfiable" unconfirmed, for timing studies
    #[arg(long)]
    pub trust_solver: bool,
}

/// What goes into the CNF.
#[derive(Args)]
#[command(next_help_heading = "How to solve")]
pub struct CnfFlags {
    #[command(flatten)]
    encoding: EncodingFlags,
    /// Propagate first, and encode only what is left [default for solving with varisat]
    #[arg(long, overrides_with = "no_presolve")]
    presolve: bool,
    /// Encode the whole puzzle [default otherwise]
    #[arg(long)]
    no_presolve: bool,
    #[command(flatten)]
    condition: ConditionFlag,
}

impl CnfFlags {
    pub fn options(&self, common: &Common) -> Result<Options, CommandError> {
        let mut options = self.encoding.options(common);
        options.presolve = (self.presolve || self.no_presolve).then_some(self.presolve);
        options.condition = self.condition.parse()?;
        Ok(options)
    }
}

#[derive(Args)]
#[command(next_help_heading = "How to solve")]
pub struct EngineFlags {
    /// sat encodes and calls a solver, native searches with bitmasks, hybrid tries native first [default: sat; hybrid for count, unless a flag is about SAT]
    #[arg(long, value_parser = one_of(Engine::ALL, Engine::name))]
    engine: Option<Engine>,
    /// varisat, minisat, cadical, picosat, cryptominisat5, z3, clasp, glucose, lingeling, or any program that speaks the SAT competition's protocol [default: varisat]
    #[arg(long, value_parser = solver, value_hint = ValueHint::CommandName)]
    solver: Option<Solver>,
    #[command(flatten)]
    solver_args: SolverArgs,
    #[command(flatten)]
    trust: TrustFlag,
    #[command(flatten)]
    cnf: CnfFlags,
    /// Propagate with the portable kernel, even where the processor has AVX2
    #[arg(long)]
    no_simd: bool,
}

impl EngineFlags {
    /// `usual` is the engine to use if no flag asks for one.
    pub fn options(&self, common: &Common, usual: Engine) -> Result<Options, CommandError> {
        let mut options = self.cnf.options(common)?;
        let EncodingFlags { encoding, at_most_one } = self.cnf.encoding;
        let is_about_sat = self.solver.is_some()
            || encoding.is_some()
            || at_most_one.is_some()
            || options.presolve.is_some();
        options.engine = self.engine.unwrap_or(if is_about_sat { Engine::Sat } else { usual });
        options.solver = self.solver.clone().unwrap_or_default();
        options.solver_args = self.solver_args.prepare(self.solver.as_slice())?;
        (options.trusts_solver, options.simd) = (self.trust.trust_solver, !self.no_simd);
        if options.engine == Engine::Native && is_about_sat {
            console::note(common.say(Phrase::NativeUsesNoSolver));
        }
        Ok(options)
    }
}
