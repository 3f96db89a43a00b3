//! The literals that each literal rules out: by a group of which at most one is true, or by a clause
//! of two. Nearly all of a puzzle's constraints are of this kind.

use std::ops::Range;

use super::trail::{Reason, Trail};
use crate::cnf::{Cnf, Lit, Var};

/// A group up to this size is copied into the list of each of its literals. Larger ones are shared.
const MAX_COPIED: usize = 12;

pub struct Exclusions {
    /// Where each literal's lists start in `lists`.
    firsts: Vec<u32>,
    /// Ranges of `excluded`. A shared list includes the literal itself.
    lists: Vec<Range<u32>>,
    excluded: Vec<Lit>,
}

/// The two literals of a clause, if it has two different variables.
pub fn as_pair(clause: &[Lit]) -> Option<[Lit; 2]> {
    clause.try_into().ok().filter(|[a, b]: &[Lit; 2]| a.var() != b.var())
}

/// Turns counts into the ends of consecutive ranges of those lengths, and returns the last.
fn accumulate(counts: &mut [u32]) -> usize {
    counts.iter_mut().fold(0, |total, count| {
        *count += total;
        *count
    }) as usize
}

/// The last free slot of a range that is being filled from its end.
fn take_slot(ends: &mut [u32], index: usize) -> usize {
    ends[index] -= 1;
    ends[index] as usize
}

impl Exclusions {
    pub fn new(cnf: &Cnf) -> Exclusions {
        let shared = || cnf.groups().filter(|group| group.len() > MAX_COPIED);
        let each_copied = |visit: &mut dyn FnMut(&[Lit])| {
            cnf.clauses().filter_map(as_pair).for_each(|[a, b]| visit(&[!a, !b]));
            cnf.groups().filter(|group| group.len() <= MAX_COPIED).for_each(visit);
        };
        let codes = 2 * cnf.variable_count();
        let (mut own, mut firsts) = (vec![0; codes + 1], vec![0; codes + 1]);
        each_copied(&mut |group| {
            group.iter().for_each(|a| own[a.code()] += group.len() as u32 - 1)
        });
        firsts.iter_mut().zip(&own).for_each(|(lists, &count)| *lists = count.min(1));
        shared().flatten().for_each(|literal| firsts[literal.code()] += 1);
        let mut excluded = vec![Var::from_index(0).positive(); accumulate(&mut own)];
        let mut lists = vec![0..0; accumulate(&mut firsts)];

        each_copied(&mut |group| {
            for a in group {
                group
                    .iter()
                    .filter(|&b| b != a)
                    .for_each(|&b| excluded[take_slot(&mut own, a.code())] = b);
            }
        });
        for group in shared() {
            let list = excluded.len() as u32..(excluded.len() + group.len()) as u32;
            excluded.extend(group);
            group.iter().for_each(|a| lists[take_slot(&mut firsts, a.code())] = list.clone());
        }
        for code in (0..codes).filter(|&code| own[code] < own[code + 1]) {
            lists[take_slot(&mut firsts, code)] = own[code]..own[code + 1];
        }
        Exclusions { firsts, lists, excluded }
    }

    /// Makes false what a true literal rules out. The error is one of those that is true.
    #[inline]
    pub fn apply(&self, literal: Lit, trail: &mut Trail) -> Result<(), Lit> {
        let lists = self.firsts[literal.code()] as usize..self.firsts[literal.code() + 1] as usize;
        for list in &self.lists[lists] {
            for chunk in self.excluded[list.start as usize..list.end as usize].chunks(64) {
                // Whether each is false already cannot be predicted, so that is found without branches.
                let mut open = 0u64;
                for &other in chunk.iter().rev() {
                    open = 2 * open + u64::from(trail.value(other) >= 0);
                }
                while open != 0 {
                    let other = chunk[open.trailing_zeros() as usize];
                    open &= open - 1;
                    match trail.value(other) {
                        0 => trail.assign(!other, Reason::Pair(!literal)),
                        1 if other != literal => return Err(other),
                        _ => {}
                    }
                }
            }
        }
        Ok(())
    }
}
