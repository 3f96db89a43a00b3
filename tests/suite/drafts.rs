//! The workbench: advice against brute force, steps for drafts, finishing them, and searching for records.

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};
use str8ts_sat::{
    Digit, Format, Game, Grid, Language, Level, Mark, Options, Puzzle, Technique, Verdict,
};

use crate::brute_force::solutions;
use crate::support::*;

/// A 9x9 with two clues and over a million solutions.
const DRAFT: &str = "##6#.#..#\n#........\n..#8..#..\n..#.....#\n##..#..##\n#.....#..\n..#...#..\n........#\n#..#.#.##";

fn grade(puzzle: &Puzzle) -> (Level, f64) {
    let grade = Game::new(puzzle.clone()).grade(&Options::default(), Language::English).unwrap();
    (grade.level, grade.score)
}

fn with(puzzle: &Puzzle, Mark { cell, digit }: Mark) -> Puzzle {
    changed(puzzle, cell, Some(digit), puzzle.is_black(cell))
}

/// Each digit in each cell without a clue.
fn free_marks(puzzle: &Puzzle) -> impl Iterator<Item = Mark> {
    let free = cells(puzzle.size()).filter(|&cell| puzzle.clues()[cell].is_none());
    free.cartesian_product((1..=puzzle.size() as u8).filter_map(Digit::new))
        .map(|(cell, digit)| Mark { cell, digit })
}

fn is_in(mark: &Mark, grid: &Grid) -> bool {
    grid[mark.cell] == Some(mark.digit)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn advice_matches_its_definition(
        puzzle in prop_oneof![random_puzzles(4..=4usize, 20, 5), random_puzzles(5..=5usize, 30, 8)],
        limit in prop_oneof![1..6usize, Just(1000)],
    ) {
        let Some(all) = solutions(&puzzle, 200) else { return Err(TestCaseError::reject("too many solutions")) };
        let object = run(&format!("advise --json --limit {limit}"), written(puzzle.clone(), Format::Json)).exits(all.is_empty().into()).object();
        prop_assert_eq!((&object["count"], &object["complete"]), (&json!(all.len().min(limit)), &json!(all.len() <= limit)));

        let possible = free_marks(&puzzle).filter(|mark| all.iter().any(|grid| is_in(mark, grid))).collect_vec();
        prop_assert_eq!(&object["possible"], &json!(possible));
        prop_assert_eq!(Game::new(puzzle.clone()).possible(&Options::default()).unwrap(), possible);

        let additions = free_marks(&puzzle).filter_map(|mark| {
            let fuller = with(&puzzle, mark);
            let count = Some(solutions(&fuller, 200).unwrap().len()).filter(|count| (1..all.len()).contains(count))?;
            let mut addition = json!({"cell": mark.cell, "digit": mark.digit, "count": count.min(limit), "complete": count <= limit});
            if count == 1 {
                addition["level"] = json!(grade(&fuller).0);
            }
            Some(addition.to_string())
        });
        let listed = object["additions"].as_array().unwrap();
        prop_assert_eq!(listed.iter().map(Value::to_string).sorted().collect_vec(), additions.sorted().collect_vec());
        prop_assert!(listed.is_sorted_by_key(|own| (own["count"].as_u64(), own["complete"] == false)));

        let fewer = puzzle.clues().marks().map(|clue| (clue.cell, without(&puzzle, clue.cell)));
        let removals = fewer.filter(|(_, fewer)| all.len() == 1 && solutions(fewer, 1).is_some());
        let removals = removals.map(|(cell, fewer)| json!({"cell": cell, "level": grade(&fewer).0, "score": grade(&fewer).1}));
        prop_assert_eq!(&object["removals"], &removals.collect::<Value>());
    }

    #[test]
    fn the_steps_for_a_draft_hold_in_every_solution(puzzle in random_puzzles(4..=6usize, 25, 8)) {
        let Some(all) = solutions(&puzzle, 200) else { return Err(TestCaseError::reject("too many solutions")) };
        let mut options = Options::default();
        options.assumes_unique = true;
        let explanation = Game::new(puzzle).explain_draft(&options, Language::English);
        prop_assert_eq!(explanation.as_ref().ok().map(|own| own.verdict == Verdict::Unique), (!all.is_empty()).then_some(all.len() == 1));
        for step in explanation.iter().flat_map(|own| &own.steps) {
            prop_assert!(all.len() == 1 || ![Technique::Trial, Technique::Uniqueness].contains(&step.technique));
            prop_assert!(step.place.iter().all(|mark| all.iter().all(|grid| is_in(mark, grid))));
            prop_assert!(!step.remove.iter().any(|mark| all.iter().any(|grid| is_in(mark, grid))));
        }
    }
}

/// Beyond the limit, and by another way in a large grid, each digit is asked for apart.
#[test]
fn possible_digits_do_not_depend_on_the_limit() {
    let mut counts = Vec::new();
    for flags in
        ["--keep 0", "--keep 6 --rules str8ts-x", "--keep 28 --rules sudoku", "--keep 12 --size 12"]
    {
        let draft: Game =
            run(&format!("generate --seed 1 --json {flags}"), "").exits(0).out.parse().unwrap();
        let advice = draft.advise(1_000_000, &Options::default()).unwrap();
        assert!(advice.complete, "{flags}");
        assert_eq!(draft.possible(&Options::default()).unwrap(), advice.possible, "{flags}");
        counts.push(advice.count);
    }
    assert!(counts.iter().all(|&count| count > 16), "{counts:?}");
}

#[test]
fn the_level_of_a_hard_addition_is_that_of_its_grade() {
    let puzzle = games(project("puzzles/diabolical.txt")).remove(0).puzzle().clone();
    let drafts = puzzle.clues().marks().map(|clue| without(&puzzle, clue.cell));
    let mut levels = Vec::new();
    for draft in drafts.filter(|draft| !is_unique(draft)).take(4) {
        for addition in
            Game::new(draft.clone()).advise(1000, &Options::default()).unwrap().best_additions()
        {
            let fuller = with(&draft, Mark { cell: addition.cell, digit: addition.digit });
            assert_eq!(addition.level, is_unique(&fuller).then(|| grade(&fuller).0));
            levels.extend(addition.level);
        }
    }
    assert!(levels.contains(&Level::Extreme) && levels.contains(&Level::Diabolical));
}

#[test]
fn advice_is_a_board_and_a_few_choices() {
    let advice = run("advise --limit 5000", DRAFT)
        .exits(0)
        .says("No single clue makes it unique")
        .says("}<");
    assert_eq!(advice.out.lines().filter(|line| line.starts_with("  - ")).count(), 6);
    run("advise --limit 100 --lang de", DRAFT).exits(0).says("mindestens 100 Lösungen");
    run("advise", SMALL).exits(0).says("It is gentle").says("- without ");
    run("advise", UNSOLVABLE).exits(1).says("no solution").says("check");
    assert_eq!(run("advise --timeout 0 --json", DRAFT).exits(3).object()["timed_out"], true);
}

#[test]
fn a_draft_is_explained_only_on_request() {
    run("explain", DRAFT).exits(1);
    run("explain --draft --brief", DRAFT).exits(0).says("needs another clue");
    assert_eq!(run("explain --draft --json", DRAFT).exits(0).object()["verdict"], "multiple");
    assert_eq!(run("explain --draft", SMALL).exits(0).out, run("explain", SMALL).out);
    run("explain --draft", UNSOLVABLE).exits(1);
}

#[test]
fn a_draft_is_finished_with_few_clues_and_keeps_its_own() {
    let draft: Puzzle = DRAFT.parse().unwrap();
    for (flags, most) in [
        ("--level gentle", 24),
        ("--level tough --count 2", 10),
        ("--level diabolical", 8),
        ("--technique naked-set", 10),
    ] {
        for line in run(&format!("generate --complete - --seed 1 --json {flags}"), DRAFT)
            .exits(0)
            .out
            .lines()
        {
            let puzzle: Puzzle = line.parse().unwrap();
            assert_eq!(black_cells(&puzzle), black_cells(&draft));
            assert!(draft.clues().marks().all(|clue| is_in(&clue, puzzle.clues())));
            assert!(puzzle.clue_count() <= most, "{flags}: {}", puzzle.clue_count());
            let (graded, wanted) =
                (run("grade --json", line).exits(0).object(), flags.split(' ').nth(1).unwrap());
            assert!(graded["level"] == wanted || graded["techniques"][wanted].is_number());
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let two_solutions = "2##4\n....\n....\n1b#3";
    for (flags, draft, code, cause) in [
        ("", UNSOLVABLE, 1, "the draft has no solution"),
        ("--level tough", SMALL, 1, "one solution already, and is gentle"),
        ("--technique fish", SMALL, 1, "without fish"),
        ("--level extreme", two_solutions, 3, "try a draft with fewer clues"),
        ("--max-clues 1", DRAFT, 2, "has 2 clues already"),
        ("--level tough --min-score 70", DRAFT, 2, "tough is below 66.5"),
        ("--min-score nan", DRAFT, 2, "a score is a number"),
        ("--size 6", DRAFT, 2, "9x9, not 6x6"),
        ("--max-clues 3", EMPTY_SUDOKU, 3, "the sparsest had 4 clues"),
        ("--max-clues 2", EMPTY_SUDOKU, 2, "at least 3 clues"),
    ] {
        let run =
            run(&format!("generate --complete - --seed 1 {flags}"), draft).exits(code).says(cause);
        assert_eq!(run.out, "");
    }
    let late = run("generate --max-clues 1 --seed 1 --timeout 0.3 --json", "").exits(3).object();
    assert_eq!(late["timed_out"], true);
}

const EMPTY_SUDOKU: &str = "................";

#[test]
fn a_pattern_notes_that_it_drops_clues() {
    run("generate --pattern - --seed 1", DRAFT).exits(0).says("--pattern drops its clues");
    assert!(!run("generate --pattern - --seed 1", EMPTY_SUDOKU).exits(0).err.contains("drops"));
}

#[test]
fn records_are_what_was_asked_for() {
    let made = |flags| -> Puzzle {
        run(&format!("generate --seed 1 --json {flags}"), "").exits(0).out.parse().unwrap()
    };
    let sparse = made("--max-clues 5 --level diabolical");
    assert!(sparse.clue_count() <= 5 && grade(&sparse).0 == Level::Diabolical);
    let black = black_cells(&sparse);
    assert!(
        black
            .iter()
            .zip(black.iter().rev())
            .all(|(a, b)| (a.row() + b.row(), a.column() + b.column()) == (8, 8))
    );
    assert!(made("--max-clues 21 --rules sudoku").clue_count() <= 21);
    assert!(grade(&made("--min-score 200")).1 >= 200.0);
    assert!(matches!(grade(&made("--min-score 64 --level tough")), (Level::Tough, 64.0..)));
}
