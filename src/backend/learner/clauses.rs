//! The clauses that are not exclusions, given and learned. Each watches its first two literals.

use super::trail::{Reason, Trail};
use crate::cnf::Lit;

/// A learned clause over up to this many levels is kept for good.
const LASTING_GLUE: u16 = 2;
/// One over up to this many is kept for as long as it is used.
const USEFUL_GLUE: u16 = 6;
/// How many clean-ups a clause counts as used for, after it took part in a conflict.
const USES: u8 = 2;

#[derive(Clone, Copy)]
struct Clause {
    /// Its range of `literals`.
    start: u32,
    length: u32,
    /// Where the last search for a literal to watch ended.
    searched: u32,
    /// How many levels its literals had when it was learned, or 0 if it was given.
    glue: u16,
    uses: u8,
}

#[derive(Clone, Copy)]
struct Watch {
    /// A literal of the clause. While it is true, the clause need not be looked at.
    blocker: Lit,
    clause: u32,
}

pub struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Lit>,
    watches: Vec<Vec<Watch>>,
}

impl Clause {
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.length) as usize
    }
}

impl Clauses {
    pub fn new(variables: usize) -> Clauses {
        Clauses {
            clauses: Vec::new(),
            literals: Vec::new(),
            watches: vec![Vec::new(); 2 * variables],
        }
    }

    /// Adds a clause of at least two literals, and returns its number.
    pub fn add(&mut self, literals: &[Lit], glue: u16) -> u32 {
        let (start, length) = (self.literals.len() as u32, literals.len() as u32);
        self.literals.extend(literals);
        self.clauses.push(Clause { start, length, searched: 2, glue, uses: USES });
        let clause = self.clauses.len() as u32 - 1;
        self.watches[literals[0].code()].push(Watch { blocker: literals[1], clause });
        self.watches[literals[1].code()].push(Watch { blocker: literals[0], clause });
        clause
    }

    pub fn get(&self, clause: u32) -> &[Lit] {
        &self.literals[self.clauses[clause as usize].range()]
    }

    pub fn note_use(&mut self, clause: u32) {
        self.clauses[clause as usize].uses = USES;
    }

    /// Visits the clauses that watch a literal which has become false. The error is a false clause.
    #[inline]
    pub fn apply(&mut self, falsified: Lit, trail: &mut Trail) -> Result<(), u32> {
        let mut watches = std::mem::take(&mut self.watches[falsified.code()]);
        let (mut index, mut result) = (0, Ok(()));
        while let Some(watch) = watches.get_mut(index) {
            index += 1;
            if trail.value(watch.blocker) > 0 {
                continue;
            }
            let clause = &mut self.clauses[watch.clause as usize];
            let literals = &mut self.literals[clause.range()];
            let other = if literals[0] == falsified { literals[1] } else { literals[0] };
            watch.blocker = other;
            if trail.value(other) > 0 {
                continue;
            }
            (literals[0], literals[1]) = (other, falsified);
            let (from, is_open) = (clause.searched as usize, |&l: &Lit| trail.value(l) >= 0);
            let later = literals[from..].iter().position(is_open).map(|at| from + at);
            match later.or_else(|| literals[2..from].iter().position(is_open).map(|at| 2 + at)) {
                Some(at) if trail.value(literals[at]) > 0 => {
                    (clause.searched, watch.blocker) = (at as u32, literals[at]);
                }
                Some(at) => {
                    clause.searched = at as u32;
                    literals.swap(1, at);
                    index -= 1;
                    self.watches[literals[1].code()].push(watches.swap_remove(index));
                }
                None if trail.value(other) == 0 => {
                    trail.assign(other, Reason::Clause(watch.clause))
                }
                None => {
                    result = Err(watch.clause);
                    break;
                }
            }
        }
        self.watches[falsified.code()] = watches;
        result
    }

    /// Forgets three quarters of the learned clauses that are neither lasting nor useful, and those
    /// that are true for good. The trail must be propagated and at level 0, where no reason is needed.
    pub fn clean_up(&mut self, trail: &Trail) {
        let badness = |clause: &Clause| match clause.glue {
            ..=LASTING_GLUE => 0,
            ..=USEFUL_GLUE if clause.uses > 0 => 0,
            glue => {
                u64::from(clause.uses < USES) << 48
                    | u64::from(glue) << 32
                    | u64::from(clause.length)
            }
        };
        let mut ranks: Vec<u64> =
            self.clauses.iter().map(badness).filter(|&rank| rank > 0).collect();
        ranks.sort_unstable();
        let worst_kept = ranks.get(ranks.len() / 4).copied().unwrap_or(0);
        let (clauses, literals) =
            (std::mem::take(&mut self.clauses), std::mem::take(&mut self.literals));
        self.watches.iter_mut().for_each(Vec::clear);
        let mut open = Vec::new();
        for clause in clauses.into_iter().filter(|clause| badness(clause) <= worst_kept) {
            let own = &literals[clause.range()];
            if own.iter().all(|&literal| trail.value(literal) <= 0) {
                open.clear();
                open.extend(own.iter().filter(|&&literal| trail.value(literal) == 0));
                let number = self.add(&open, clause.glue);
                self.clauses[number as usize].uses = clause.uses.saturating_sub(1);
            }
        }
    }
}
