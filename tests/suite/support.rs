//! What the tests share: running the program, sample puzzles, and random ones.

use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use str8ts_sat::{
    Cell, Digit, Format, Game, Grade, Grid, Language, Mark, Options, Outcome, Puzzle, ReadError,
    Reader, Rules, Step, Verdict,
};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_str8ts-sat");

/// A unique 4x4, as letters and as digits, and its solution as digits.
pub const SMALL: &str = ".##.\n...2\n.4..\n1b#3\n";
pub const SMALL_DIGITS: &str = "00000002040012030110000000000110";
pub const SMALL_SOLVED: &str = "20044312342112030110000000000110";
/// A 4x4 with two clues too far apart, and one with 576 solutions.
pub const UNSOLVABLE: &str = "1.4#\n....\n....\n#...\n";
pub const EMPTY: &str = "00000000000000000000000000000000";

/// Words that give English away in a sentence of any other language here.
pub const ENGLISH_WORDS: [&str; 12] =
    ["the", "and", "or", "is", "of", "to", "for", "with", "row", "cell", "cells", "only"];

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn shared(path: &str) -> PathBuf {
    let path = project("../shared").join(path);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

pub fn text_of(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

pub fn games(path: impl AsRef<Path>) -> Vec<Game> {
    Reader::new(std::fs::File::open(path).unwrap()).map(Result::unwrap).collect()
}

/// The first puzzle of a file in the project.
pub fn first_puzzle(path: &str) -> Puzzle {
    games(project(path))[0].puzzle().clone()
}

pub fn outcome(puzzle: &Puzzle, options: &Options) -> Outcome {
    Game::new(puzzle.clone()).solve(options, Language::English).unwrap().outcome
}

pub fn verdict(puzzle: &Puzzle) -> Verdict {
    outcome(puzzle, &Options::default()).verdict
}

pub fn solution(puzzle: &Puzzle) -> Grid {
    Game::new(puzzle.clone()).solution(&Options::default()).unwrap()
}

pub fn grade(puzzle: &Puzzle) -> Grade {
    Game::new(puzzle.clone()).grade(&Options::default(), Language::English).unwrap()
}

pub fn steps(puzzle: &Puzzle) -> Vec<Step> {
    Game::new(puzzle.clone()).explain(&Options::default(), Language::English).unwrap().steps
}

pub fn written(game: impl Into<Game>, format: Format) -> String {
    let mut text = Vec::new();
    game.into().write(format, &Options::default(), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

pub const SUDOKU: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

pub fn read(text: impl AsRef<[u8]>) -> Vec<Result<Puzzle, ReadError>> {
    Reader::new(text.as_ref()).map(|game| game.map(|game| game.puzzle().clone())).collect()
}

#[track_caller]
pub fn assert_reads(text: impl AsRef<[u8]>, expected: &[&Puzzle]) {
    let expected = expected.iter().map(|&puzzle| Ok(puzzle.clone())).collect_vec();
    assert_eq!(read(&text), expected, "{}", String::from_utf8_lossy(text.as_ref()));
}

/// Asserts one error, at `line:column`, beside so many good puzzles.
#[track_caller]
pub fn assert_fault(text: &str, place: &str, cause: &str, good: usize) {
    let (puzzles, errors): (Vec<_>, Vec<_>) = read(text).into_iter().partition_result();
    let messages = errors.iter().map(ReadError::to_string).collect_vec();
    assert!(
        matches!(&messages[..], [only] if only.starts_with(&format!("{place}: ")) && only.contains(cause)),
        "{messages:?}"
    );
    assert_eq!(puzzles.len(), good);
}

pub fn cells(size: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..size * size).map(move |index| Cell::new(index / size, index % size))
}

pub fn black_cells(puzzle: &Puzzle) -> Vec<Cell> {
    cells(puzzle.size()).filter(|&cell| puzzle.is_black(cell)).collect()
}

pub fn with_clues(puzzle: &Puzzle, clues: Grid) -> Puzzle {
    Puzzle::new(puzzle.rules(), clues, black_cells(puzzle)).unwrap()
}

pub fn without(puzzle: &Puzzle, cell: Cell) -> Puzzle {
    let mut clues = puzzle.clues().clone();
    clues[cell] = None;
    with_clues(puzzle, clues)
}

pub fn empty(size: usize, rules: Rules) -> Puzzle {
    Puzzle::new(rules, Grid::from_rows(&vec![vec![0; size]; size]).unwrap(), []).unwrap()
}

/// What a run of the program left.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut assert_cmd::Command) -> Run {
        let output = command.timeout(Duration::from_secs(300)).output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().expect("no signal"),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn object(&self) -> Value {
        let mut objects = self.objects();
        assert_eq!(objects.len(), 1, "{self:?}");
        objects.remove(0)
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, code, "{self:?}");
        self
    }

    /// Asserts a phrase on either stream, however it is wrapped.
    #[track_caller]
    pub fn says(self, phrase: &str) -> Run {
        let words =
            format!("{} {}", self.out, self.err).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(phrase), "no '{phrase}' in {self:?}");
        self
    }
}

/// The program with the words of `flags` as arguments.
pub fn command(flags: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(flags.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command
}

pub fn run(flags: &str, input: impl Into<Vec<u8>>) -> Run {
    Run::of(command(flags).write_stdin(input))
}

/// A folder to run the program in.
pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| std::fs::write(folder.path(name), text).unwrap());
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn run(&self, flags: &str, input: impl Into<Vec<u8>>) -> Run {
        Run::of(command(flags).current_dir(self.0.path()).write_stdin(input))
    }

    pub fn listing(&self, name: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Puzzles under every rule set that fits, with about these percentages of black cells and clues.
/// Most clues come from one Latin square, so that many of the puzzles have solutions.
pub fn random_puzzles(
    sizes: impl Strategy<Value = usize>,
    black: u8,
    clues: u8,
) -> impl Strategy<Value = Puzzle> {
    let rolls = |size: usize| prop::collection::vec((0..100u8, 0..100u8, 0..4 * size), size * size);
    let parts = sizes
        .prop_flat_map(move |size| (Just(size), prop::sample::select(Rules::ALL), rolls(size)));
    parts.prop_filter_map("a prime size has no boxes", move |(size, rules, rolls)| {
        let roll = |cell: Cell| rolls[cell.row() * size + cell.column()];
        let digit = |cell: Cell| match roll(cell) {
            (_, chance, _) if chance >= clues => 0,
            (_, _, digit) if digit < size => digit as u8 + 1,
            _ => {
                ((cell.row() * 2 + cell.row() * 2 / size * (1 - size % 2) + cell.column()) % size)
                    as u8
                    + 1
            }
        };
        let digits: Vec<u8> = cells(size).map(digit).collect();
        let grid = Grid::from_rows(&digits.chunks(size).collect::<Vec<_>>()).unwrap();
        Puzzle::new(
            rules,
            grid,
            cells(size).filter(|&cell| rules != Rules::Sudoku && roll(cell).0 < black),
        )
        .ok()
    })
}

/// A line of an answers file.
pub struct Answer {
    pub name: String,
    /// `None` for 2,000 or more.
    pub count: Option<u64>,
    pub level: String,
    pub grid: Vec<u8>,
}

impl Answer {
    pub fn verdict(&self) -> &'static str {
        match self.count {
            Some(0) => "none",
            Some(1) => "unique",
            _ => "multiple",
        }
    }
}

/// The answers that go with a list of puzzles.
pub fn answers(list: &Path) -> Vec<Answer> {
    let answer = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let grid = fields[3].split(' ').filter_map(|digit| digit.parse().ok()).collect();
        Answer {
            name: fields[0].into(),
            count: fields[1].parse().ok(),
            level: fields[2].into(),
            grid,
        }
    };
    text_of(list.with_extension("answers.tsv")).lines().skip(1).map(answer).collect()
}

/// Asserts that `solve` with these flags gives every verdict and grid of a list.
pub fn assert_solves(list: &Path, flags: &str) {
    let (objects, answers) =
        (Run::of(command(&format!("solve --json {flags}")).arg(list)).objects(), answers(list));
    assert_eq!(objects.len(), answers.len());
    for (object, answer) in objects.iter().zip(answers) {
        assert_eq!(
            (&object["name"], &object["verdict"]),
            (&answer.name.as_str().into(), &answer.verdict().into()),
            "{flags}"
        );
        if answer.count == Some(1) {
            let grids: Vec<Vec<Vec<u8>>> =
                serde_json::from_value(object["solutions"].clone()).unwrap();
            assert_eq!(grids.concat().concat(), answer.grid, "{} {flags}", answer.name);
        }
    }
}

/// Asserts that `count --limit 2000` with these flags gives every count of a list.
pub fn assert_counts(list: &Path, flags: &str) {
    let objects =
        Run::of(command(&format!("count --json --limit 2000 {flags}")).arg(list)).objects();
    let found: Vec<_> = objects
        .iter()
        .map(|object| (object["count"].as_u64(), object["complete"].as_bool()))
        .collect();
    let expected = answers(list)
        .into_iter()
        .map(|answer| (answer.count.or(Some(2000)), Some(answer.count.is_some())));
    assert_eq!(found, expected.collect::<Vec<_>>(), "{flags}");
}

/// The puzzle with one cell set anew.
pub fn changed(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>, black: bool) -> Puzzle {
    let mut clues = puzzle.clues().clone();
    clues[cell] = digit;
    let others = black_cells(puzzle).into_iter().filter(|&other| other != cell);
    Puzzle::new(puzzle.rules(), clues, others.chain(black.then_some(cell))).unwrap()
}

pub fn json_marks(marks: impl Iterator<Item = Mark>) -> Value {
    marks.map(|mark| json!({"cell": mark.cell.to_string(), "digit": mark.digit.get()})).collect()
}

pub fn is_unique(puzzle: &Puzzle) -> bool {
    verdict(puzzle) == Verdict::Unique
}
