//! Compares the learner with trying every model, and with varisat.

use itertools::Itertools;
use rand::RngExt;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;
use crate::backend::{Backend, Varisat};
use crate::cnf::AtMostOne;

/// The same random constraints with groups, and as clauses alone. A clause may repeat a variable.
fn formulas(seed: u64, variables: usize, clauses: usize) -> ([Cnf; 2], Vec<Term>) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut both = [Cnf::with_groups(), Cnf::default()];
    let [terms, _] = both.each_mut().map(|cnf| (0..variables).map(|_| cnf.fresh()).collect_vec());
    let mut literal = |at: Option<usize>| {
        let term = terms[at.unwrap_or_else(|| random.random_range(0..variables as u32) as usize)];
        if random.random() { term } else { !term }
    };
    for number in 0..clauses {
        let clause = (0..if number % 20 == 0 { 2 } else { 3 }).map(|_| literal(None)).collect_vec();
        both.iter_mut().for_each(|cnf| cnf.add(clause.clone()));
    }
    let group = (0..variables.min(seed as usize % 16)).map(|at| literal(Some(at))).collect_vec();
    both[0].at_most_one(&group, AtMostOne::Auto);
    both[1].at_most_one(&group, AtMostOne::Pairwise);
    (both, terms)
}

#[test]
fn it_finds_every_model_once() {
    for seed in 0..300 {
        let ([mut cnf, plain], terms) = formulas(seed, 1 + seed as usize % 13, seed as usize % 37);
        let (mut learner, mut found) = (Learner::new(&cnf, Deadline::default()), 0);
        while let Answer::Satisfiable(model) = learner.solve(&cnf).unwrap() {
            assert_eq!(plain.first_false_clause(&model), None);
            cnf.add(terms.iter().map(|&term| if model.value(term) { !term } else { term }));
            found += 1;
        }
        assert_eq!(found, plain.models().count(), "seed {seed}");
    }
}

/// These take thousands of conflicts, so clauses are forgotten on the way.
#[test]
#[cfg_attr(target_arch = "wasm32", ignore = "too slow without optimisation")]
fn it_agrees_with_varisat_under_assumptions() {
    let (mut verdicts, mut most_conflicts) = ([0; 2], 0);
    for seed in 0..24 {
        let ([cnf, plain], terms) = formulas(seed, 220, 780);
        let mut learner = Learner::new(&cnf, Deadline::default());
        for assumed in terms[200..].chunks(2).chain([&[][..], &[terms[0], !terms[0]]]) {
            let mut asked = plain.clone();
            assumed.iter().for_each(|&term| asked.add([term]));
            match learner.solve_afresh(&cnf, assumed, 1 << 40) {
                Answer::Satisfiable(model) => {
                    assert_eq!(asked.first_false_clause(&model), None);
                    verdicts[0] += 1;
                }
                answer => {
                    assert_eq!(answer, Varisat::new(Deadline::default()).solve(&asked).unwrap());
                    verdicts[1] += 1;
                }
            }
        }
        most_conflicts = most_conflicts.max(learner.conflicts);
    }
    assert!(verdicts.iter().all(|&count| count > 40), "{verdicts:?}");
    assert!(most_conflicts > 2 * CLEAN_UP_INTERVAL as u64, "{most_conflicts}");
}

/// This test also runs as 32-bit WebAssembly. If the count differed there, the same seed could
/// generate a different puzzle.
#[test]
fn a_budget_of_work_runs_out_at_the_same_point_everywhere() {
    const HOLES: usize = 7;
    let mut cnf = Cnf::with_groups();
    let pigeons = [(); HOLES + 1].map(|()| [(); HOLES].map(|()| cnf.fresh()));
    pigeons.iter().for_each(|&holes| cnf.add(holes));
    (0..HOLES).for_each(|hole| cnf.at_most_one(&pigeons.map(|holes| holes[hole]), AtMostOne::Auto));
    let mut learner = Learner::new(&cnf, Deadline::default());
    assert_eq!(learner.solve_afresh(&cnf, &[], 500), Answer::Interrupted);
    assert_eq!(learner.solve(&cnf).unwrap(), Answer::Unsatisfiable);
    assert_eq!(learner.conflicts, 7777);
}
