//! The benchmarks. `docs/performance.md` has their commands and current figures.

mod differ;
mod drafts;
mod encodings;
mod generate;
mod harness;
mod looks;
mod people;
mod pictures;
mod proofs;
mod ranks;
mod solve;
mod truths;
mod versus;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench measure --")]
struct Measure {
    #[command(subcommand)]
    benchmark: Option<Benchmark>,
    /// Passed by `cargo bench`.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Benchmark {
    Solve(solve::Solve),
    Encodings(encodings::Encodings),
    Explain(people::Explain),
    Grade(people::Grade),
    Generate(generate::Generate),
    Drafts(drafts::Drafts),
    Slips(drafts::Slips),
    Looks(looks::Looks),
    Pictures(pictures::Pictures),
    Proofs(proofs::Proofs),
    Versus(versus::Versus),
    Differ(differ::Differ),
}

fn main() -> harness::Result {
    match Measure::parse().benchmark {
        Some(Benchmark::Solve(benchmark)) => benchmark.run(),
        Some(Benchmark::Encodings(benchmark)) => benchmark.run(),
        Some(Benchmark::Explain(benchmark)) => benchmark.run(),
        Some(Benchmark::Grade(benchmark)) => benchmark.run(),
        Some(Benchmark::Generate(benchmark)) => benchmark.run(),
        Some(Benchmark::Drafts(benchmark)) => benchmark.run(),
        Some(Benchmark::Slips(benchmark)) => benchmark.run(),
        Some(Benchmark::Looks(benchmark)) => benchmark.run(),
        Some(Benchmark::Pictures(benchmark)) => benchmark.run(),
        Some(Benchmark::Proofs(benchmark)) => benchmark.run(),
        Some(Benchmark::Versus(benchmark)) => benchmark.run(),
        Some(Benchmark::Differ(benchmark)) => benchmark.run(),
        None => Ok(<Measure as clap::CommandFactory>::command().print_help()?),
    }
}
