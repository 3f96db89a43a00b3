//! Alternating chains, which include X-chains and XY-chains: a few either-or pairs, joined by
//! statements that exclude each other, show that one of the chain's two ends holds.
//!
//! Unlike a trial, a chain never changes the board: each link can be seen on it as it stands.

use itertools::Itertools;

use crate::explain::argument::{Alternative, Argument, Assertion, Either};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::{Cell, CellMap, DigitSet, Mark};

/// The most either-or pairs in a chain.
const MAX_PAIRS: usize = 6;

#[derive(Clone, Copy)]
enum Statement<'a> {
    Cell(Mark),
    /// A compartment starts at one of these digits.
    Straights(&'a [Cell], DigitSet),
}

/// Why one of two statements holds, and the cells that show it.
type Why<'a> = (Either, &'a [Cell]);

#[derive(Default)]
struct Graph<'a> {
    statements: Vec<Statement<'a>>,
    /// For each statement, those that hold if it does not.
    either: Vec<Vec<(usize, Why<'a>)>>,
    /// For each statement, those that fail if it holds.
    excludes: Vec<Vec<usize>>,
}

impl<'a> Graph<'a> {
    fn add(&mut self, statement: Statement<'a>) -> usize {
        self.statements.push(statement);
        self.either.push(Vec::new());
        self.excludes.push(Vec::new());
        self.statements.len() - 1
    }

    /// Links the statements if there are just two, one of which must hold.
    fn one_of(&mut self, statements: impl Iterator<Item = usize>, why: Why<'a>) {
        if let Some([a, b]) = statements.collect_array() {
            self.either[a].push((b, why));
            self.either[b].push((a, why));
        }
    }

    fn exclude(&mut self, a: usize, b: usize) {
        self.excludes[a].push(b);
        self.excludes[b].push(a);
    }

    fn of(position: &'a Position) -> Graph<'a> {
        let mut graph = Graph::default();
        let mut first = CellMap::filled(position.size(), 0);
        for cell in position.open_cells() {
            first[cell] = graph.statements.len();
            position
                .at(cell)
                .iter()
                .for_each(|digit| _ = graph.add(Statement::Cell(Mark { cell, digit })));
            let own = first[cell]..graph.statements.len();
            own.clone().array_combinations().for_each(|[a, b]| graph.exclude(a, b));
            graph.one_of(own, (Either::TwoCandidates, position.geometry.alone(cell)));
        }
        // The statements about some digits in some cells.
        let first = &first;
        let about = move |cell: Cell, digits: DigitSet| {
            (first[cell]..)
                .zip(position.at(cell).iter())
                .filter(move |&(_, digit)| position.is_open(cell) && digits.contains(digit))
        };
        let among = |cells: &'a [Cell], digits: DigitSet| {
            cells.iter().flat_map(move |&cell| about(cell, digits))
        };
        for (number, house) in position.houses().iter().enumerate() {
            let (line, cells) = (position.combinations(number), position.cells(house));
            let required = if position.needs_all(house) {
                DigitSet::ANY
            } else if house.unit.is_line() {
                line.required()
            } else {
                DigitSet::EMPTY
            };
            for digit in (position.union(cells) - position.placed(cells)).iter() {
                let places = among(cells, digit.into()).map(|(place, _)| place).collect_vec();
                places.iter().array_combinations().for_each(|[&a, &b]| graph.exclude(a, b));
                if required.contains(digit) {
                    graph.one_of(places.into_iter(), (Either::TwoPlaces(house.unit), cells));
                }
            }
            let mut straights: Vec<(usize, &[Cell], DigitSet)> = Vec::new();
            for (choices, run) in line.runs.iter().zip(position.geometry.layout.compartments(house))
            {
                for [(a, digit_a), (b, digit_b)] in
                    among(run, DigitSet::ANY).collect_vec().into_iter().array_combinations()
                {
                    if digit_a.get().abs_diff(digit_b.get()) as usize >= run.len() && run.len() > 1
                    {
                        graph.exclude(a, b);
                    }
                }
                // Its straight is one of the lower ones, or one of the higher ones.
                let halves = (1..choices.straights.len())
                    .filter(|_| run.len() > 1)
                    .map(|cut| choices.straights.split_at(cut));
                for (lower, higher) in halves {
                    let pair = [lower, higher].map(|half| {
                        let starts: DigitSet =
                            half.iter().map(|straight| straight.digits.lowest()).collect();
                        let statement = graph.add(Statement::Straights(run, starts));
                        let sure = starts.in_every_straight(run.len());
                        let beside = cells
                            .iter()
                            .filter(|cell| !run.contains(cell))
                            .map(|&cell| (cell, sure));
                        for (cell, digits) in choices
                            .unsupported(position.candidates(), half.iter())
                            .into_iter()
                            .chain(beside)
                        {
                            about(cell, digits)
                                .for_each(|(mark, _)| graph.exclude(statement, mark));
                        }
                        for &(other, cells, others) in &straights {
                            let fits = |start| {
                                !(others
                                    - DigitSet::straight(start, run.len())
                                        .starts_touching(cells.len()))
                                .is_empty()
                            };
                            let clashes = if cells == run {
                                !others.meets(starts)
                            } else {
                                !starts.iter().any(fits)
                            };
                            if clashes {
                                graph.exclude(statement, other);
                            }
                        }
                        (statement, run, starts)
                    });
                    graph.one_of(
                        pair.iter().map(|&(statement, ..)| statement),
                        (Either::Straights, run),
                    );
                    straights.extend(pair);
                }
            }
        }
        graph
    }
}

/// An either-or pair in a chain: the first statement fails, so the second holds.
#[derive(Clone, Copy)]
struct Pair<'a> {
    fails: usize,
    holds: usize,
    why: Why<'a>,
    /// The pair before, among those searched.
    before: Option<usize>,
}

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    let graph = Graph::of(position);
    let mut most_pairs = MAX_PAIRS;
    let count = graph.statements.len();
    // For each statement, the last start whose search has reached it, or which excludes it.
    let (mut reached, mut excluded) = (vec![usize::MAX; count], vec![usize::MAX; count]);
    for start in (0..count).filter(|&start| !graph.either[start].is_empty()) {
        graph.excludes[start].iter().for_each(|&other| excluded[other] = start);
        reached[start] = start;
        let from = |fails: usize, before| {
            graph.either[fails].iter().map(move |&(holds, why)| Pair { fails, holds, why, before })
        };
        let (mut pairs, mut done) = (from(start, None).collect_vec(), 0);
        let lengths = 1..=most_pairs;
        'lengths: for length in lengths {
            for index in std::mem::replace(&mut done, pairs.len())..pairs.len() {
                let next = &graph.excludes[pairs[index].holds];
                let struck =
                    next.iter().filter(|&&other| excluded[other] == start).filter_map(|&other| {
                        match graph.statements[other] {
                            Statement::Cell(mark) => Some(mark),
                            Statement::Straights(..) => None,
                        }
                    });
                let struck = struck.sorted().chunk_by(|mark| mark.cell);
                let removals = struck
                    .into_iter()
                    .map(|(cell, marks)| (cell, marks.map(|mark| mark.digit).collect()))
                    .collect_vec();
                if !removals.is_empty() {
                    if length < std::mem::replace(&mut most_pairs, length) {
                        found.0.clear();
                    }
                    let chain = std::iter::successors(Some(pairs[index]), |pair| {
                        pair.before.map(|before| pairs[before])
                    });
                    let mut chain = chain
                        .map(|pair| {
                            (graph.statements[pair.fails], graph.statements[pair.holds], pair.why)
                        })
                        .collect_vec();
                    chain.reverse();
                    let because =
                        chain.iter().flat_map(|(_, _, why)| why.1).copied().unique().collect_vec();
                    found.strike(removals, because, move || argument(&chain));
                    break 'lengths;
                }
                for &fails in next {
                    if std::mem::replace(&mut reached[fails], start) != start {
                        pairs.extend(from(fails, Some(index)));
                    }
                }
            }
        }
    }
}

impl Statement<'_> {
    fn assertion(self) -> Assertion {
        match self {
            Statement::Cell(mark) => Assertion::Cell(mark),
            Statement::Straights(run, starts) => Assertion::Straights { run: run.into(), starts },
        }
    }
}

fn argument(chain: &[(Statement, Statement, Why)]) -> Argument {
    let pairs = chain.iter().map(|&(fails, holds, (why, _))| Alternative {
        fails: fails.assertion(),
        holds: holds.assertion(),
        why,
    });
    Argument::Chain(pairs.collect())
}
