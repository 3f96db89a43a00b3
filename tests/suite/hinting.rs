//! Hints from a player's own position.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value, json};
use str8ts_sat::{Cell, Digit, Figure, Game, Language, Mark, Options, Technique};

use crate::explaining::{all_marks, replay};
use crate::support::*;

const EN: Language = Language::English;

fn game(path: &str) -> Game {
    games(project(path)).remove(0)
}

/// The first of the test puzzles that needs a case split.
fn hard() -> Game {
    let games = games(project("tests/data/explained.txt"));
    let needs_split = |game: &Game| {
        let steps = game.explain(&Options::default(), EN).unwrap().steps;
        steps.iter().any(|step| step.technique == Technique::CaseSplit)
    };
    games.into_iter().find(needs_split).unwrap()
}

/// Applies hints a step at a time, and asserts that they are sound, new, and finish the puzzle.
/// Returns each position with the technique that was next.
pub fn assert_stepped(mut game: Game) -> Vec<(Game, Technique)> {
    let (mut marks, mut positions, mut texts) =
        (all_marks(game.puzzle()), Vec::new(), HashSet::new());
    while !game.is_solved() {
        let hint = game.hint_step(&Options::default(), EN).unwrap();
        let [step] = &hint.steps[..] else { panic!("{hint:?}") };
        assert!(
            hint.wrong.is_empty() && hint.missing.is_empty() && texts.insert(step.text.clone()),
            "{hint:?}"
        );
        replay(game.puzzle(), &hint.steps, &mut marks, &mut Vec::new());
        positions.push((game.clone(), step.technique));
        game = game.with_hint(&hint).unwrap();
    }
    positions
}

/// The browser app gives hints in stages, and the program gives `nudge` and `hint`.
#[test]
fn a_hint_in_stages_has_the_nudge_and_the_first_steps_of_a_whole_hint() {
    let (options, mut shapes) = (Options::default(), HashSet::new());
    for mut game in [game("puzzles/tough.txt"), game("puzzles/sudoku.jsonl"), hard()] {
        while !game.is_solved() {
            let staged = game.hint_in_stages(&options, EN).unwrap();
            let whole = game.hint(&options, EN).unwrap().steps;
            assert!(whole.starts_with(&staged.steps), "{staged:?}");
            let at = usize::from(whole[0].technique == Technique::Elimination);
            assert_eq!(staged.nudge, Some(whole[at].nudge(EN)));
            assert_eq!(staged.nudge, game.nudge(&options, EN).unwrap().nudge);
            let has_single =
                whole.get(at + 1).is_some_and(|next| next.technique == Technique::Single);
            assert_eq!(staged.steps.len(), at + 1 + usize::from(has_single));
            shapes.insert((at, has_single));
            game = game.with_hint(&staged).unwrap();
        }
    }
    assert_eq!(shapes.len(), 4, "with and without elimination, and with and without a single");
}

#[test]
fn a_practice_position_has_its_technique_as_the_next_step() {
    let (options, hard) = (Options::default(), hard());
    let position = hard.practice_position(Technique::CaseSplit, &options).unwrap().unwrap();
    assert_eq!(position.hint_step(&options, EN).unwrap().steps[0].technique, Technique::CaseSplit);
    assert_eq!(position.pencil(), position.all_candidates());
    // These marks lack the cell's digit, which must not keep the hints from moving on.
    let small = SMALL.parse::<Game>().unwrap().with_pencil(Cell::new(0, 0), Digit::new(3)).unwrap();
    assert_eq!(small.practice_position(Technique::Fish, &options).unwrap(), None);
}

#[test]
fn steps_one_by_one_finish_puzzles_of_every_rule_set() {
    for path in [
        "tough.txt",
        "extreme.txt",
        "str8ts-x.jsonl",
        "str8ts-b.jsonl",
        "str8ts-bx.jsonl",
        "sudoku.jsonl",
        "size-12.txt",
    ] {
        assert_stepped(game(&format!("puzzles/{path}")));
    }
}

#[test]
fn a_step_is_the_first_of_the_hint_and_a_nudge_points_at_it() {
    let options = Options::default();
    for (game, _) in assert_stepped(hard()) {
        let [hint, step, nudge] =
            [Game::hint, Game::hint_step, Game::nudge].map(|ask| ask(&game, &options, EN).unwrap());
        assert_eq!(step.steps, hint.steps[..1]);
        assert_eq!(
            hint.steps.iter().flat_map(|step| &step.place).copied().collect_vec(),
            [hint.next_digit().unwrap()]
        );
        let meant =
            hint.steps.iter().find(|step| step.technique != Technique::Elimination).unwrap();
        let (steps, nudge) = (nudge.steps, nudge.nudge.unwrap());
        assert_eq!(
            (nudge.technique, &nudge.because, steps.len()),
            (meant.technique, &meant.because, 0)
        );
        let mut words =
            nudge.text.split([' ', ',', '.']).filter(|word| word.parse::<Cell>().is_err());
        assert!(!words.any(|word| word.contains(char::is_numeric)), "{nudge:?}");
    }
}

#[test]
fn the_output_of_apply_is_the_next_input() {
    let mut position = text_of(project("puzzles/size-6.txt"));
    let mut steps = Vec::<Value>::new();
    loop {
        position = run("hint --step --apply --json", position).exits(0).out;
        match &serde_json::from_str::<Value>(&position).unwrap()["steps"].as_array().unwrap()[..] {
            [step] => steps.push(step.clone()),
            none => break assert!(none.is_empty()),
        }
    }
    assert!(position.parse::<Game>().unwrap().is_solved() && steps.iter().all_unique());
}

#[test]
fn marks_that_lack_the_digit_are_named_first_and_passed_over() {
    let (small, corner) = (SMALL.parse::<Game>().unwrap(), Cell::new(0, 0));
    let marked = |digits: [u8; 2]| {
        json!(small.with_pencil(corner, digits.map(|digit| Digit::new(digit).unwrap())).unwrap())
            .to_string()
    };
    for command in ["hint", "hint --step", "hint --nudge", "check", "explain --resume"] {
        let object = run(&format!("{command} --json"), marked([3, 4])).exits(0).object();
        let plain = run(&format!("{command} --json"), SMALL).object();
        assert_eq!((&object["missing"], &object["steps"]), (&json!(["r1c1"]), &plain["steps"]));
        let text = run(command, marked([3, 4])).exits(0).out;
        assert!(
            text.split("┛\n")
                .nth(1)
                .unwrap()
                .starts_with("Your pencil marks in r1c1 lack the right digit"),
            "{text}"
        );
        assert!(!run(command, marked([2, 4])).exits(0).out.contains("marks in r1c1"));
    }
    let applied: Game = run("hint --apply --json", marked([3, 4])).out.parse().unwrap();
    assert!(applied.pencil().is_empty() && applied.entries().len() == 1);

    // Of several solutions, none has a 2 in r1c2 and some have each of the others.
    let open: Game = "1.2.............".parse().unwrap();
    for (digit, missing) in [(2, vec![Cell::new(0, 1)]), (3, vec![]), (4, vec![])] {
        let game = open.with_pencil(Cell::new(0, 1), Digit::new(digit)).unwrap();
        assert_eq!(game.check(&Options::default()).unwrap().missing, missing);
    }
}

#[test]
fn explain_starts_from_the_position_only_when_asked() {
    let positions = assert_stepped(hard());
    let (game, _) = &positions[positions.len() * 3 / 4];
    let placed = |run: &Run| {
        run.object()["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| step["place"].as_array().unwrap().len())
            .sum::<usize>()
    };
    let whole = run("explain --json", json!(game).to_string()).exits(0).says("--resume");
    assert_eq!(placed(&whole), game.puzzle().open_cells().count());
    let resumed = run("explain --json --resume", json!(game).to_string()).exits(0);
    assert_eq!((placed(&resumed), &*resumed.err), (game.empty_cells().len(), ""));

    let folder =
        Folder::with(&[("so-far", &json!(game).to_string()), ("wrong", "3##.\n...2\n.4..\n1b#3")]);
    let clues = json!(Game::new(game.puzzle().clone())).to_string();
    assert_eq!(
        folder.run("explain --json --entries so-far", clues).object()["steps"],
        resumed.object()["steps"]
    );
    let wrong = folder.run("explain --entries wrong", SMALL).exits(1).says("This entry is wrong");
    assert_eq!(wrong.out.matches('┏').count(), 1, "no solution is shown");
}

#[test]
fn a_board_shows_a_steps_candidates_and_marks_only_its_cells() {
    for (game, technique) in assert_stepped(hard())
        .into_iter()
        .filter(|(_, own)| *own != Technique::Elimination)
        .unique_by(|(_, own)| *own)
    {
        let step = game.hint_step(&Options::default(), EN).unwrap().steps.remove(0);
        let text = run("hint --step", json!(game).to_string()).exits(0).out;
        let size = game.puzzle().size();
        let rows = text.lines().filter(|line| line.contains('┃')).take(size);
        let drawn = rows.flat_map(|row| row.split(['┃', '│']).skip(1).take(size).map(str::trim));
        for (cell, drawn) in cells(size).zip_eq(drawn).filter(|_| technique != Technique::Trial) {
            let is_subject = step.subjects().contains(&cell);
            assert_eq!(
                (drawn.ends_with('<'), drawn.ends_with('*')),
                (is_subject, !is_subject && step.because.contains(&cell)),
                "{cell}\n{text}"
            );
            assert_eq!(
                drawn.starts_with('['),
                game.puzzle().clues()[cell].is_some() && !game.puzzle().is_black(cell)
            );
            if (is_subject || step.because.contains(&cell)) && game.filled()[cell].is_none() {
                assert!(
                    drawn.starts_with(&format!("{{{}}}", game.candidates(cell).iter().join(""))),
                    "{cell}\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_long_hint_shows_its_first_steps_and_how_to_get_more() {
    let far =
        |(game, _): &(Game, Technique)| game.hint(&Options::default(), EN).unwrap().steps.len();
    let (game, _) = assert_stepped(hard()).into_iter().max_by_key(far).unwrap();
    let (input, count) = (json!(game).to_string(), far(&(game, Technique::Single)));
    let short = run("hint", &*input).exits(0).says("more steps up to the digit in r").says("--all");
    assert!(
        count > 12 && short.out.lines().count() < 120 && !short.out.contains(&format!("{count}. "))
    );
    assert!(!run("hint --all", &*input).says(&format!("{count}. ")).out.contains("more steps"));
    assert_eq!(run("hint --json", input).object()["steps"].as_array().unwrap().len(), count);
}

#[test]
fn candidates_are_drawn_and_a_board_with_them_reads_back() {
    for path in ["puzzles/tough.txt", "puzzles/size-12.txt", "puzzles/sudoku-16.txt"] {
        let start = game(path);
        let (cell, top) = (start.empty_cells()[0], Digit::new(start.puzzle().size() as u8));
        let game = start.with_pencil(cell, top).unwrap();
        let drawn: Game =
            run("convert --candidates", json!(game).to_string()).exits(0).out.parse().unwrap();
        assert_eq!((drawn.puzzle(), drawn.pencil()), (game.puzzle(), &game.all_candidates()[..]));
        assert_eq!(drawn.pencil()[0], Mark { cell, digit: top.unwrap() });
    }
    let (folder, small) = (Folder::with(&[]), SMALL.parse().unwrap());
    folder.run("render --candidates -o marks.svg", SMALL).exits(0);
    assert_eq!(text_of(folder.path("marks.svg")), Figure::with_candidates(&small).svg());
    assert!(Figure::with_candidates(&small).svg().len() > Figure::new(&small).svg().len());
}

#[test]
fn the_players_digits_are_typed_after_the_clues() {
    let entries = |command: &str, typed: &str| {
        let run = run(&format!("{command} -i --json"), format!("{}\n{typed}", SMALL.trim_end()));
        (run.out.parse::<Game>().unwrap().entries().iter().join(" "), run)
    };
    for command in ["hint", "check", "explain --resume"] {
        assert_eq!(entries(command, "2##.\n\n3...\n....\n").0, "r1c1=2 r3c1=3");
        assert_eq!(entries(command, "3...\nback\n2..4\ndone\n4...").0, "r1c1=2 r1c4=4");
        assert_eq!(entries(command, "").0, "");
    }
    let (marks, run) = entries("hint", "21..\n#...\n2....\n2...\n...3\n4..2\n");
    run.says("r1c2 is not as in the puzzle")
        .says("r1c1 is not")
        .says("found 5 cells")
        .says("r2c4 is not");
    assert_eq!(marks, "r1c1=2 r2c1=4");
}
