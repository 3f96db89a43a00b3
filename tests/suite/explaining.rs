//! `explain`, `hint` and `grade`.

use std::collections::BTreeSet;

use itertools::Itertools;
use str8ts_sat::{
    Cell, Digit, Format, Grid, Level, LinkKind, Mark, Puzzle, ScorePart, Step, Technique,
};

use crate::links::Board;
use crate::support::*;

/// Replays steps on pencil marks, as a player would. Every step must change something, every single
/// must be one, and every link must follow. It adds the kinds of the links to `links`.
pub fn replay(
    puzzle: &Puzzle,
    steps: &[Step],
    marks: &mut BTreeSet<Mark>,
    links: &mut Vec<LinkKind>,
) {
    for step in steps {
        assert!(
            step.text.split(' ').count() <= 300
                && step.candidates.iter().all(|mark| marks.contains(mark)),
            "{step:?}"
        );
        assert!(!step.text.is_empty() && !step.because.is_empty(), "{step:?}");
        let left = |cell: Cell| marks.iter().filter(|mark| mark.cell == cell).count();
        match step.technique {
            Technique::Single => {
                assert!(step.place.iter().all(|mark| left(mark.cell) == 1), "{step:?}")
            }
            Technique::Contradiction if step.text.contains("no candidate") => {
                assert_eq!(left(step.because[0]), 0, "{step:?}")
            }
            Technique::Trial => {
                let (first, last) = (&step.steps[0], &step.steps[step.steps.len() - 1]);
                assert_eq!(
                    (first.technique, last.technique, &first.place),
                    (Technique::Assumption, Technique::Contradiction, &step.remove)
                );
                replay(puzzle, &step.steps, &mut marks.clone(), links);
            }
            Technique::AlternatingChain | Technique::CaseSplit => {
                links.extend(Board::new(puzzle, marks).assert_linked(step))
            }
            _ => assert!(step.chains.is_empty()),
        }
        assert!(
            step.place.iter().all(|mark| marks.contains(mark))
                && step.remove.iter().all(|mark| marks.remove(mark)),
            "{step:?}"
        );
        assert!(
            step.technique == Technique::Contradiction || step.place.len() + step.remove.len() > 0
        );
    }
}

/// Asserts that the steps are sound and complete, and returns them with the kinds of their links.
pub fn assert_explained(puzzle: &Puzzle, solution: &Grid) -> (Vec<Step>, Vec<LinkKind>) {
    let steps = steps(puzzle);
    let mut grid = puzzle.clues().clone();
    for step in &steps {
        assert!(step.remove.iter().all(|mark| solution[mark.cell] != Some(mark.digit)), "{step:?}");
        assert!(
            step.place.iter().all(|mark| grid[mark.cell].replace(mark.digit).is_none()),
            "{step:?}"
        );
    }
    assert_eq!(&grid, solution);
    let mut links = Vec::new();
    replay(puzzle, &steps, &mut all_marks(puzzle), &mut links);
    (steps, links)
}

/// The white clues, and every digit in every open cell.
pub fn all_marks(puzzle: &Puzzle) -> BTreeSet<Mark> {
    let digits = (1..=puzzle.size() as u8).filter_map(Digit::new);
    let marks =
        cells(puzzle.size()).cartesian_product(digits).map(|(cell, digit)| Mark { cell, digit });
    let is_open = |mark: &Mark| {
        !puzzle.is_black(mark.cell)
            && puzzle.clues()[mark.cell].is_none_or(|clue| clue == mark.digit)
    };
    marks.filter(is_open).collect()
}

#[test]
fn puzzles_of_every_rule_set_are_explained_to_the_end() {
    let (mut used, mut links) = (BTreeSet::new(), BTreeSet::new());
    for (rules, size, count) in [
        ("str8ts", 9, 30),
        ("str8ts", 6, 30),
        ("str8ts", 12, 1),
        ("str8ts-x", 9, 3),
        ("str8ts-b", 6, 20),
        ("str8ts-b", 9, 3),
        ("str8ts-bx", 9, 2),
        ("sudoku", 9, 30),
    ] {
        let list = run(
            &format!(
                "generate --json --minimal --seed 1 --rules {rules} --size {size} --count {count}"
            ),
            "",
        )
        .exits(0)
        .out;
        let mut chains = 0;
        for puzzle in list.lines().map(|line| line.parse().unwrap()) {
            let (steps, kinds) = assert_explained(&puzzle, &solution(&puzzle));
            used.extend(steps.iter().map(|step| step.technique));
            chains += kinds.len();
            links.extend(kinds.into_iter().map(LinkKind::name));
        }
        assert!(chains > 0 || size != 9, "{rules} needed no chain");
    }
    let hard = [
        Technique::Trial,
        Technique::Setti,
        Technique::BoxLine,
        Technique::XyzWing,
        Technique::CaseSplit,
    ];
    assert!(hard.iter().all(|technique| used.contains(technique)), "{used:?}");
    assert_eq!(links.len(), LinkKind::ALL.len());
}

#[test]
fn hints_lead_digit_by_digit_to_the_solution() {
    let mut game = games(project("puzzles/extreme.txt")).remove(0);
    let (solution, size) = (solution(game.puzzle()), game.puzzle().size());
    loop {
        let object = run("hint --json", written(game.clone(), Format::Json)).exits(0).object();
        let steps = object["steps"].as_array().unwrap();
        let Some(last) = steps.last() else { break };
        assert_eq!(
            steps.iter().map(|step| step["place"].as_array().unwrap().len()).sum::<usize>(),
            1
        );
        let cell = cells(size).find(|cell| last["place"][0]["cell"] == cell.to_string()).unwrap();
        assert_eq!(last["place"][0]["digit"], solution[cell].unwrap().get());
        game = game.with_entry(cell, solution[cell].unwrap()).unwrap();
    }
    assert_eq!(
        game.entries().len() + game.puzzle().clues().marks().count(),
        solution.marks().count()
    );
    run("hint", written(game, Format::Packed)).exits(0).says("already finished");
}

#[test]
fn only_a_proper_puzzle_is_explained_or_graded() {
    for command in ["explain", "hint", "grade"] {
        run(command, UNSOLVABLE).exits(1).says("no solution").says("too far apart");
        assert_eq!(
            run(&format!("{command} --json"), EMPTY).exits(1).object()["verdict"],
            "multiple"
        );
    }
}

#[test]
fn all_forms_of_a_puzzle_get_its_level() {
    for &level in Level::ALL {
        for game in games(project(&format!("puzzles/{level}.txt"))) {
            let grades = game.puzzle().forms().map(|form| grade(&form)).collect_vec();
            assert!(grades.len() == 16 && grades.iter().all_equal() && grades[0].level == level);
        }
    }
}

#[test]
fn a_grade_shows_its_reasons() {
    let object = run("grade --json", SMALL).exits(0).object();
    let points: f64 = object["reasons"]
        .as_array()
        .unwrap()
        .iter()
        .map(|reason| reason["points"].as_f64().unwrap())
        .sum();
    assert!(
        object["level"] == "gentle" && (points - object["score"].as_f64().unwrap()).abs() < 1e-9
    );
    run("grade", SMALL).exits(0).says("gentle").says("cells to fill: 8");
}

#[test]
fn the_hardest_technique_bounds_the_level() {
    let mut bounded = 0;
    for (rules, size) in
        [("str8ts", 6), ("str8ts-x", 6), ("str8ts-b", 6), ("str8ts-bx", 6), ("sudoku", 9)]
    {
        let flags =
            format!("generate --json --minimal --seed 2 --rules {rules} --size {size} --count 25");
        for line in run(&flags, "").exits(0).out.lines() {
            let grade = grade(&line.parse().unwrap());
            let levels = match grade.techniques.last().unwrap().0 {
                hardest if hardest >= Technique::Trial => Level::Extreme..=Level::Extreme,
                hardest if hardest >= Technique::AlternatingChain => {
                    Level::Diabolical..=Level::Extreme
                }
                hardest if hardest >= Technique::LockedCompartments => {
                    Level::ALL[2 + size / 9]..=Level::Extreme
                }
                hardest if hardest > Technique::BoxLine => {
                    Level::ALL[1 + size / 9]..=Level::Extreme
                }
                Technique::BoxLine => Level::Moderate..=Level::Extreme,
                _ if rules == "sudoku" => Level::Gentle..=Level::Moderate,
                _ => Level::Gentle..=Level::Extreme,
            };
            let points: f64 = grade.reasons.iter().map(|reason| reason.points).sum();
            assert!(
                levels.contains(&grade.level) && (points - grade.score).abs() < 1e-9,
                "{grade:?}"
            );
            bounded += grade
                .reasons
                .iter()
                .filter(|reason| reason.part == ScorePart::HardestTechnique)
                .count();
        }
    }
    assert!(bounded > 0);
}
