//! `generate`, and the puzzles that ship with the project.

use itertools::Itertools;
use str8ts_sat::{Cell, Format, Level, Puzzle, Recipe, Rules, Series, Technique, Unit};

use crate::support::*;

fn generated(flags: &str) -> Vec<Puzzle> {
    let list = run(&format!("generate --json --seed 7 {flags}"), "").exits(0).says("seed: 7").out;
    let puzzles = list.lines().map(|line| line.parse().unwrap()).collect_vec();
    assert!(
        !puzzles.is_empty() && puzzles.iter().all(is_unique) && puzzles.iter().all_unique(),
        "{flags}"
    );
    puzzles
}

fn white_area_is_connected(puzzle: &Puzzle) -> bool {
    let mut left = cells(puzzle.size()).filter(|&cell| !puzzle.is_black(cell)).collect_vec();
    let mut frontier = Vec::from_iter(left.pop());
    while let Some(cell) = frontier.pop() {
        frontier.extend(left.extract_if(.., |other| {
            other.row().abs_diff(cell.row()) + other.column().abs_diff(cell.column()) == 1
        }));
    }
    left.is_empty()
}

#[test]
fn every_level_comes_out_under_every_rule_set() {
    for (&level, &rules) in Level::ALL.iter().cartesian_product(Rules::ALL) {
        for puzzle in generated(&format!("--level {level} --rules {rules} --count 2")) {
            assert_eq!((grade(&puzzle).level, puzzle.rules()), (level, rules));
        }
    }
}

#[test]
fn the_smallest_grids_come_out_gentle_and_moderate() {
    for level in [Level::Gentle, Level::Moderate] {
        for grid in ["--size 4", "--size 6 --rules sudoku"] {
            let puzzles = generated(&format!("--level {level} {grid} --count 10"));
            let levels = puzzles.iter().map(|own| grade(own).level);
            assert_eq!(levels.collect_vec(), [level; 10], "{grid}");
        }
    }
}

#[test]
fn a_small_grid_leaves_its_usual_layouts_for_a_level_that_they_lack() {
    for rules in [Rules::Str8ts, Rules::Str8tsX] {
        let puzzle = generated(&format!("--size 4 --level tough --rules {rules}")).remove(0);
        assert_eq!(grade(&puzzle).level, Level::Tough);
    }
}

#[test]
fn a_minimal_puzzle_needs_every_clue() {
    for flags in ["--count 5", "--level moderate", "--rules sudoku", "--size 12"] {
        for puzzle in generated(&format!("--minimal {flags}")) {
            assert!(
                puzzle.clues().marks().all(|clue| !is_unique(&without(&puzzle, clue.cell))),
                "{flags}"
            );
        }
    }
}

#[test]
fn layouts_look_published() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(&str, Image); 3] = [
        ("", |r, c| (8 - r, 8 - c)),
        ("--symmetry mirror", |r, c| (r, 8 - c)),
        ("--symmetry diagonal", |r, c| (c, r)),
    ];
    for (flags, image) in images {
        for puzzle in generated(&format!("--count 20 {flags}")) {
            let (black, mirrored) =
                (black_cells(&puzzle), |cell: &Cell| image(cell.row(), cell.column()));
            assert!(
                black
                    .iter()
                    .map(mirrored)
                    .all(|(row, column)| puzzle.is_black(Cell::new(row, column)))
            );
            assert!((19..=26).contains(&black.len()) && white_area_is_connected(&puzzle));
            assert!(black.iter().any(|&cell| puzzle.clues()[cell].is_some()));
        }
    }
    assert_eq!(black_cells(&generated("--symmetry none --black 37")[0]).len(), 30);
}

/// The means of one-cell and two-cell compartments, black cells, black corners and white clues.
fn looks(puzzles: &[Puzzle]) -> [f64; 5] {
    let counts = |puzzle: &Puzzle| {
        let lines = puzzle.compartments().into_iter();
        let lines = lines.filter(|own| matches!(own.unit, Unit::Row(_) | Unit::Column(_)));
        let lengths = lines.map(|own| own.cells.len()).collect_vec();
        let [lone, twos] =
            [1, 2].map(|length| lengths.iter().filter(|&&own| own == length).count());
        let (black, ends) = (black_cells(puzzle), [0, puzzle.size() - 1]);
        let is_corner = |cell: &&Cell| ends.contains(&cell.row()) && ends.contains(&cell.column());
        let clues = puzzle.clues().marks().filter(|clue| !puzzle.is_black(clue.cell)).count();
        [lone, twos, black.len(), black.iter().filter(is_corner).count(), clues]
    };
    let all = puzzles.iter().map(counts).collect_vec();
    std::array::from_fn(|index| {
        all.iter().map(|own| own[index]).sum::<usize>() as f64 / all.len() as f64
    })
}

#[test]
fn each_level_has_the_figures_of_published_dailies() {
    for (level, published) in [
        (Level::Gentle, [3.0, 18.9, 24.2, 2.7, 16.0]),
        (Level::Moderate, [1.5, 20.8, 22.4, 2.6, 12.7]),
        (Level::Tough, [1.4, 18.9, 21.5, 2.3, 7.3]),
        (Level::Diabolical, [1.5, 17.8, 20.4, 2.0, 6.1]),
    ] {
        let puzzles = generated(&format!("--level {level} --count 200"));
        let ours = looks(&puzzles);
        for (ours, published, room) in itertools::izip!(ours, published, [1.0, 2.0, 1.0, 0.5, 1.5])
        {
            assert!((ours - published).abs() <= room, "{level}: {ours} is not near {published}");
        }
        let layout = |puzzle: &Puzzle| puzzle.forms().map(|form| black_cells(&form)).min();
        assert!(puzzles.iter().map(layout).unique().count() >= 198, "{level}");
    }
}

#[test]
fn other_sizes_and_the_variants_have_few_one_cell_compartments() {
    for flags in ["--size 6", "--size 12", "--size 16", "--rules str8ts-x", "--rules str8ts-bx"] {
        let [lone, twos, ..] = looks(&generated(&format!("--count 8 {flags}")));
        assert!(5.0 * lone < twos, "{flags}: {lone} and {twos}");
    }
}

/// A puzzle's solution without its black digits, in the least of its 16 forms.
fn least_form(puzzle: &Puzzle) -> Puzzle {
    let mut grid = solution(puzzle);
    black_cells(puzzle).into_iter().for_each(|cell| grid[cell] = None);
    Puzzle::new(Rules::Str8ts, grid, black_cells(puzzle)).unwrap().forms().min().unwrap()
}

#[test]
fn recipes_that_share_a_seed_share_no_puzzle() {
    let recipes = [
        "",
        "--level gentle",
        "--level tough",
        "--level gentle,tough",
        "--level tough --no-trials",
        "--level tough --technique naked-set",
        "--black 27",
        "--minimal",
    ];
    let puzzles = recipes.iter().flat_map(|flags| generated(&format!("--count 4 {flags}")));
    assert!(puzzles.map(|puzzle| black_cells(&puzzle)).all_unique());
}

#[test]
fn no_run_holds_a_solution_twice() {
    for flags in ["--size 4 --count 60", "--size 4 --rules sudoku --count 20"] {
        assert!(generated(flags).iter().map(least_form).all_unique(), "{flags}");
    }
    run("generate --size 4 --rules sudoku --count 100", "")
        .exits(3)
        .says("of this kind, and no other");
}

#[test]
fn excluded_solutions_stay_out_in_every_form() {
    let earlier = generated("--size 4 --count 32");
    // Each is in another form, and every other one is solved.
    let disguised = earlier.iter().enumerate().map(|(index, puzzle)| {
        let shown = if index % 2 == 0 { puzzle.clone() } else { least_form(puzzle) };
        written(shown.forms().nth(index / 2).unwrap(), Format::Json)
    });
    let lines = disguised.collect_vec();
    let folder = Folder::with(&[("a", &lines[..9].concat()), ("b", &lines[9..].concat())]);
    let made =
        folder.run("generate --json --seed 7 --size 4 --count 20 --exclude a --exclude b", "");
    let later = made.exits(0).out.lines().map(|line| line.parse().unwrap()).collect_vec();
    assert!(later.len() == 20 && earlier.iter().chain(&later).map(least_form).all_unique());

    // Every 4x4 Sudoku solves the empty one.
    run("generate --size 4 --rules sudoku --exclude -", ".".repeat(16)).exits(3);
    run("generate --exclude -", &SMALL_DIGITS[1..]).exits(2).says("<stdin>:1");
}

#[test]
fn a_feed_appends_to_the_file_that_it_excludes() {
    let folder = Folder::with(&[("feed.jsonl", "")]);
    let path = folder.path("feed.jsonl");
    for _ in 0..3 {
        let mut day = std::process::Command::new(PROGRAM);
        day.args(["generate", "--json", "--seed", "feed", "--exclude"]).arg(&path);
        day.stdout(std::fs::File::options().append(true).open(&path).unwrap());
        assert!(day.output().unwrap().status.success());
    }
    assert_eq!(games(&path).iter().map(|game| least_form(game.puzzle())).unique().count(), 3);

    let failed = run("generate --json --timeout 0", "").exits(3).says(r#""verdict":"error""#).out;
    run("generate --exclude -", failed + &text_of(path)).exits(0);
}

#[test]
fn levels_are_taken_in_turn() {
    let levels = |flags: &str| {
        let level = |puzzle: &Puzzle| grade(puzzle).level;
        generated(flags).iter().map(level).join(" ")
    };
    assert_eq!(levels("--level tough,gentle --count 3"), "tough gentle tough");
    assert_eq!(levels("--level moderate,extreme"), "moderate extreme");
}

#[test]
fn the_grade_lists_the_technique_that_was_asked_for() {
    for (technique, flags, is_hardest) in [
        (Technique::Single, "", true),
        (Technique::MindTheGap, "", true),
        (Technique::NakedSet, "--level diabolical", false),
        (Technique::Fish, "--minimal", false),
        (Technique::Setti, "", true),
        (Technique::AlternatingChain, "", true),
        (Technique::Trial, "", true),
        (Technique::YWing, "--rules sudoku", true),
        (Technique::BoxLine, "--rules str8ts-b --level tough", false),
    ] {
        for puzzle in generated(&format!("--count 2 --technique {technique} {flags}")) {
            let grade = grade(&puzzle);
            let listed = grade.techniques.iter().map(|&(own, _)| own).collect_vec();
            assert!(listed.contains(&technique), "{technique} {flags}");
            assert!(!is_hardest || listed.last() == Some(&technique), "{technique} {flags}");
        }
    }
    run("generate --size 3 --technique setti", "").exits(3).says("needs setti");
}

#[test]
fn no_trials_keeps_them_out_of_grades_and_explanations() {
    let with_trials = |flags: &str| {
        let list = run(&format!("generate --json --seed 7 --count 25 {flags}"), "").exits(0).out;
        ["grade", "explain"].map(|command| {
            let results = run(&format!("{command} --json"), &*list).exits(0).out;
            results.lines().filter(|line| line.contains(r#""trial""#)).count()
        })
    };
    assert!(with_trials("--minimal").iter().all(|&count| count > 0));
    assert_eq!(with_trials("--minimal --no-trials"), [0, 0]);
    assert_eq!(with_trials("--level extreme --no-trials"), [0, 0]);
}

#[test]
fn every_promised_size_comes_out() {
    for size in [4, 5, 6, 7, 8, 10, 11, 13, 16, 20] {
        let puzzle = generated(&format!("--size {size}")).remove(0);
        assert!(puzzle.size() == size && white_area_is_connected(&puzzle));
    }
    for rules in [Rules::Str8tsX, Rules::Str8tsB, Rules::Str8tsBx] {
        let puzzle = generated(&format!("--size 12 --rules {rules} --level tough")).remove(0);
        assert!(puzzle.size() == 12 && puzzle.rules() == rules && puzzle.has_black());
    }
    for size in [4, 6, 16] {
        assert_eq!(generated(&format!("--rules sudoku --size {size}"))[0].size(), size);
    }
}

#[test]
#[ignore = "takes up to a minute"]
fn the_largest_promised_size_comes_out() {
    let puzzle = generated("--size 36").remove(0);
    assert!(puzzle.size() == 36 && white_area_is_connected(&puzzle));
}

#[test]
fn a_pattern_is_kept_or_found_impossible() {
    let pattern = first_puzzle("puzzles/tough.txt");
    for puzzle in
        generated(&format!("--count 3 --pattern {}", written(pattern.clone(), Format::Digits)))
    {
        assert_eq!(black_cells(&puzzle), black_cells(&pattern));
    }
    run("generate --from letters --rules str8ts-x --pattern -", "..\n..")
        .exits(1)
        .says("cannot be filled");
    run("generate --size 9 --pattern -", SMALL).exits(2).says("4x4");
}

#[test]
fn a_seed_gives_the_same_run_on_any_number_of_threads_and_in_the_library() {
    let [one, three] = ["1", "3"].map(|jobs| {
        run(
            &format!("generate --json --seed x --size 4 --rules sudoku --count 20 --jobs {jobs}"),
            "",
        )
        .exits(0)
        .out
    });
    assert_eq!(one, three);
    let mut recipe = Recipe::default();
    (recipe.seed, recipe.size, recipe.rules) = ("x".into(), 4, Rules::Sudoku);
    let from_library = Series::new(recipe)
        .unwrap()
        .take(20)
        .map(|made| made.unwrap().game.puzzle().clone())
        .collect_vec();
    assert_eq!(from_library, one.lines().map(|line| line.parse::<Puzzle>().unwrap()).collect_vec());

    let first = run("generate --json", "").exits(0);
    assert_eq!(
        run(&format!("generate --json --seed {}", first.object()["seed"].as_str().unwrap()), "")
            .out,
        first.out
    );
}

#[test]
fn an_impossible_request_ends_without_a_puzzle() {
    assert_eq!(run("generate --size 3 --level extreme", "").exits(3).says("too small").out, "");
    run("generate --size 1 --count 5", "").exits(3).says("of this kind, and no other");
    for flags in [
        "--size 7 --rules sudoku",
        "--size 65",
        "--black 99",
        "--black nan",
        "--rules sudoku --black 10",
        "--size 12 --to letters",
        "--level tough,",
        "--technique setti --rules sudoku",
        "--technique box-line",
        "--technique xyz-wing",
        "--technique assumption",
        "--technique fish --level extreme,gentle",
        "--technique trial --no-trials",
        "--exclude missing.txt",
    ] {
        assert_eq!(run(&format!("generate {flags}"), "").exits(2).out, "");
    }
}

#[test]
fn the_library_of_puzzles_is_unique() {
    let files = std::fs::read_dir(project("puzzles")).unwrap().map(|entry| entry.unwrap().path());
    let puzzles = files
        .filter(|path| !path.ends_with("README.md") && !path.ends_with("draft.txt"))
        .flat_map(games)
        .collect_vec();
    assert!(puzzles.len() >= 15 && puzzles.iter().all(|game| is_unique(game.puzzle())));
}
