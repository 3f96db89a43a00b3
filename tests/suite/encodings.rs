//! The exported CNF: golden files, the promised numbering, model counts, decoding and proofs.

use itertools::Itertools;
use proptest::prelude::*;
use str8ts_sat::{
    AtMostOne, Encoding, Failure, Game, Language, Options, Puzzle, Rules, SolverError, Solving,
    Verdict,
};
use varisat::{ExtendFormula, Lit};

use crate::brute_force::solutions;
use crate::support::*;

fn cnf(puzzle: &Puzzle, encoding: Encoding, presolve: bool) -> String {
    let mut options = Options::default();
    (options.encoding, options.presolve) = (encoding, Some(presolve));
    cnf_with(puzzle, &options)
}

fn cnf_with(puzzle: &Puzzle, options: &Options) -> String {
    let mut text = Vec::new();
    Game::new(puzzle.clone()).dimacs(options, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn decode(cnf: &str, result: &str) -> Result<(Game, Solving), Failure> {
    Game::decode(cnf.as_bytes(), result.as_bytes(), &Options::default(), Language::English)
}

fn header(cnf: &str) -> [usize; 2] {
    let line = cnf.lines().find_map(|line| line.strip_prefix("p cnf ")).unwrap();
    line.split(' ').map(|count| count.parse().unwrap()).collect_array().unwrap()
}

/// Every model over all the variables, as MiniSat would write it.
fn models(cnf: &str) -> Vec<String> {
    let mut solver = varisat::Solver::new();
    (0..header(cnf)[0]).for_each(|_| _ = solver.new_var());
    solver.add_dimacs_cnf(cnf.as_bytes()).unwrap();
    std::iter::from_fn(|| {
        let model = solver.solve().unwrap().then(|| solver.model().unwrap())?;
        assert_eq!(model.len(), header(cnf)[0]);
        solver.add_clause(&model.iter().map(|&literal| !literal).collect::<Vec<Lit>>());
        Some(format!("SAT\n{} 0\n", model.iter().map(|literal| literal.to_dimacs()).join(" ")))
    })
    .collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn models_and_solutions_match_one_to_one(puzzle in random_puzzles(1..=5usize, 22, 14), at_most_one in prop::sample::select(AtMostOne::ALL)) {
        let Some(expected) = solutions(&puzzle, 100) else { return Err(TestCaseError::reject("too many solutions")) };
        for (&encoding, presolve) in Encoding::ALL.iter().cartesian_product([false, true]) {
            let mut options = Options::default();
            (options.encoding, options.presolve, options.at_most_one) = (encoding, Some(presolve), at_most_one);
            let cnf = cnf_with(&puzzle, &options);
            let decoded = models(&cnf).into_iter().map(|model| decode(&cnf, &model).unwrap());
            let grids = decoded.inspect(|(game, _)| assert_eq!(game.puzzle(), &puzzle)).flat_map(|(_, solving)| solving.outcome.solutions);
            prop_assert_eq!(&grids.sorted().collect_vec(), &expected);
            let claim = decode(&cnf, "UNSAT\n").map(|(_, solving)| solving.outcome.verdict);
            prop_assert_eq!(claim.ok(), expected.is_empty().then_some(Verdict::None));
        }
    }
}

#[test]
fn notes_name_every_variable_and_change_no_clause() {
    let sixteen = first_puzzle("puzzles/size-16.txt");
    let puzzles =
        [SMALL.parse().unwrap(), UNSOLVABLE.parse().unwrap(), empty(4, Rules::Sudoku), sixteen];
    for (puzzle, &encoding, &at_most_one, presolve) in
        itertools::iproduct!(&puzzles, Encoding::ALL, AtMostOne::ALL, [false, true])
    {
        if puzzle.size() > 9 && (encoding == Encoding::Span || at_most_one != AtMostOne::Auto) {
            continue;
        }
        let mut options = Options::default();
        (options.encoding, options.presolve, options.at_most_one) =
            (encoding, Some(presolve), at_most_one);
        let cell = puzzle.open_cells().next().unwrap();
        options.condition =
            Some(format!("({cell}=1 <-> {cell}=2) & ~({cell}=3 & {cell}=4)").parse().unwrap());
        let plain = cnf_with(puzzle, &options);
        options.annotate = true;
        let annotated = cnf_with(puzzle, &options);
        let is_note = |line: &str| line.starts_with("c var ") || line.starts_with("c clauses: ");
        assert!(annotated.lines().filter(|line| !is_note(line)).eq(plain.lines()));
        let named =
            annotated.lines().filter_map(|line| line.strip_prefix("c var ")?.split_once(' '));
        assert!(
            named.map(|(number, _)| number.parse::<usize>().unwrap()).eq(1..=header(&plain)[0])
        );
        assert!(
            annotated.lines().skip_while(|line| !line.starts_with('p')).nth(1).is_some_and(is_note)
        );
        assert!(annotated.lines().filter(|line| is_note(line)).all(|line| line.len() < 1000));
    }
    let annotated = run("dimacs --annotate", SMALL)
        .exits(0)
        .says("c var 7 r1c2=3")
        .says("the lowest digit of")
        .out;
    let (game, _) = decode(&annotated, &models(&annotated)[0]).unwrap();
    assert_eq!(game, SMALL.parse().unwrap());
}

#[test]
fn variables_are_numbered_as_promised() {
    let true_variables = [2, 0, 0, 4, 4, 3, 1, 2, 3, 4, 2, 1, 1, 2, 0, 3]
        .into_iter()
        .enumerate()
        .filter(|&(_, digit)| digit > 0);
    let expected = true_variables.map(|(cell, digit)| cell as i64 * 4 + digit).collect_vec();
    for (&encoding, presolve) in Encoding::ALL.iter().cartesian_product([false, true]) {
        let [model] = models(&cnf(&SMALL.parse().unwrap(), encoding, presolve)).try_into().unwrap();
        let literals = model.split_whitespace().filter_map(|word| word.parse::<i64>().ok());
        assert_eq!(literals.filter(|literal| (1..=64).contains(literal)).collect_vec(), expected);
    }
}

/// At 16x16, at-most-one has variables of its own.
#[test]
fn a_large_unique_puzzle_has_one_model() {
    for encoding in [Encoding::Order, Encoding::Window] {
        assert_eq!(models(&cnf(&first_puzzle("puzzles/size-16.txt"), encoding, false)).len(), 1);
    }
}

#[test]
fn the_golden_files_are_true_and_still_decode() {
    for &encoding in Encoding::ALL {
        let golden = text_of(project(&format!("encodings/{encoding}.cnf")));
        assert_eq!(cnf(&SMALL.parse().unwrap(), encoding, false), golden);
        let [variables, clauses] = header(&golden);
        assert!(
            text_of(project(&format!("encodings/{encoding}.md")))
                .contains(&format!("{variables} variables and {clauses} clauses"))
        );
    }
    let stored = text_of(project("tests/data/version-1.cnf"));
    let (game, solving) = decode(&stored, &models(&stored)[0]).unwrap();
    assert_eq!(game, SMALL.parse::<Game>().unwrap().with_name("small"));
    assert!(solving.is_conditional);
    // With this condition in its place, the stored CNF's own model no longer meets it.
    let other = stored.replace("c where r1c1=2|r2c1=1", "c where r2c1=1");
    let refusal = decode(&other, &models(&stored)[0]);
    assert!(matches!(refusal, Err(Failure::Solver(SolverError::ConditionBroken))));
}

#[test]
fn span_is_refused_past_the_limit_with_its_exact_size() {
    let mut options = Options::default();
    options.encoding = Encoding::Span;
    let refusal = Game::new(empty(64, Rules::Str8ts)).dimacs(&options, std::io::sink());
    let exact = 3 * 64 * 64 * (1 + 64 * 63 / 2);
    assert!(matches!(refusal, Err(Failure::TooManyClauses { clauses, .. }) if clauses == exact));
    let big = written(empty(64, Rules::Str8ts), str8ts_sat::Format::Json);
    run("dimacs --at-most-one pairwise", &*big).exits(2).says("use another --at-most-one");
    for command in ["solve", "count", "dimacs"] {
        assert_eq!(
            run(&format!("{command} --encoding span"), &*big)
                .exits(2)
                .says("limit is 10000000")
                .out,
            ""
        );
    }
}

#[test]
fn decode_rejects_what_does_not_belong_to_the_cnf() {
    let cnf = cnf(&SMALL.parse().unwrap(), Encoding::Order, false);
    let model = models(&cnf).remove(0);
    let folder = Folder::with(&[
        ("p.cnf", &cnf),
        ("cut.cnf", &cnf[..cnf.len() - 20]),
        ("bare.cnf", "p cnf 1 1\n1 0\n"),
        ("new.cnf", &cnf.replace("version 1", "version 2")),
    ]);
    assert_eq!(
        folder.run("decode p.cnf --to digits", &*model).exits(0).says("solved").out.trim(),
        SMALL_SOLVED
    );
    folder.run("decode p.cnf", &model[..model.len() - 9]).exits(2).says("cut short");
    folder.run("decode p.cnf", model.replacen("-1 2", "1 -2", 1)).exits(2).says("does not satisfy");
    folder.run("decode p.cnf", "s UNSATISFIABLE\n").exits(2).says("has a solution");
    assert_eq!(
        folder.run("decode p.cnf --json", "INDET\n").exits(3).object()["verdict"],
        "unknown"
    );
    assert_eq!(folder.run("decode cut.cnf --json", &*model).exits(2).object()["verdict"], "error");
    folder.run("decode bare.cnf", "SAT\n1 0\n").exits(2).says("carry no puzzle");
    folder.run("decode new.cnf", &*model).exits(2).says("version 2");
}

#[test]
fn an_unsatisfiable_condition_is_decoded_as_none() {
    let cnf = run("dimacs --where r1c1=3", SMALL).exits(0).out;
    assert_eq!(
        Folder::with(&[("p.cnf", &cnf)]).run("decode p.cnf --json", "UNSAT").exits(1).object()["verdict"],
        "none"
    );
}

#[test]
fn a_name_stays_one_short_comment() {
    let name = format!("x\\np cnf 1 1\\n{}", "\\u001bé".repeat(2000));
    let cnf = run("dimacs", format!(r#"{{"name":"{name}","digits":[[0]]}}"#)).exits(0).out;
    assert_eq!(cnf.lines().filter(|line| line.starts_with('p')).count(), 1);
    assert!(cnf.lines().all(|line| line.len() < 1000 && !line.contains('\u{1b}')));
}

#[test]
fn a_proof_claims_the_whole_encoding_and_one_more_clause() {
    let clauses = |cnf: &str| {
        cnf.lines().filter(|line| !line.starts_with(['c', 'p'])).map(String::from).collect_vec()
    };
    let folder = Folder::with(&[]);
    for (puzzle, code, more) in
        [(SMALL, 0, 1), ("####\n####\n####\n####", 0, 1), (UNSOLVABLE, 1, 0)]
    {
        folder.run("prove -o out", puzzle).exits(code);
        let (claim, whole) =
            (clauses(&text_of(folder.path("out/claim.cnf"))), clauses(&run("dimacs", puzzle).out));
        assert_eq!((&claim[..whole.len()], claim.len()), (&whole[..], whole.len() + more));
        assert_eq!(text_of(folder.path("out/claim.drat")).lines().last(), Some("0"));
    }
    folder
        .run("prove -o out --where r1c1=3", SMALL)
        .exits(1)
        .says("no solution that meets the condition");
    assert!(text_of(folder.path("out/claim.cnf")).contains("c where r1c1=3"));
    folder.run("prove -o none", EMPTY).exits(1).says("several solutions");
    folder.run("prove -o none --timeout 0", SMALL).exits(3);
    assert_eq!(folder.listing("."), ["out"]);
}
