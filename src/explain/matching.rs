//! Bipartite matching, which gives each item a value of its own. The items and values are cells and
//! digits, or lines and their crossing lines.
//!
//! `allowed[item]` has a bit for each value that the item can take. Sets of items or values are bit
//! masks too.

use crate::puzzle::{DigitSet, MAX_SIZE};

/// The positions of the bits that are set.
pub fn bits(mask: u64) -> impl Iterator<Item = usize> + Clone {
    DigitSet(mask).iter().map(|bit| bit.index())
}

/// A set of k items that can take only k - 1 values between them. By Hall's theorem, there is such
/// a set exactly if the items cannot all be matched.
#[derive(Clone, Copy)]
pub struct HallViolator {
    pub items: u64,
    pub values: u64,
}

impl HallViolator {
    pub fn len(self) -> usize {
        self.items.count_ones() as usize
    }
}

#[derive(Clone)]
pub struct Matching {
    /// For each value in `taken`, the item that it is matched to.
    matched_item: [u8; MAX_SIZE],
    taken: u64,
}

impl Matching {
    /// Matches all `items`, or returns some of them that cannot all be matched.
    pub fn of(allowed: &[u64], items: u64) -> Result<Matching, HallViolator> {
        let mut matching = Matching { matched_item: [0; MAX_SIZE], taken: 0 };
        // Most items can be matched, in any order. The careful order matters only for a violator.
        if bits(items).all(|item| matching.augment(item, allowed, &mut 0)) {
            return Ok(matching);
        }
        matching.taken = 0;
        matching.add(allowed, items)?;
        Ok(matching)
    }

    /// Updates the matching after `allowed` has changed. It rematches the items whose value is no
    /// longer allowed, and matches those of `items` that are new.
    pub fn repair(&mut self, allowed: &[u64], mut items: u64) -> Result<(), HallViolator> {
        for value in bits(self.taken) {
            match self.matched_item[value] {
                item if allowed[usize::from(item)] >> value & 1 == 1 => items &= !(1 << item),
                _ => self.taken &= !(1 << value),
            }
        }
        self.add(allowed, items)
    }

    /// Keeps for each item the values that it has in some matching of the same items. An item that
    /// is not matched keeps those with which it could be added.
    pub fn keep_usable(&self, allowed: &mut [u64]) {
        let item_of = |value: usize| usize::from(self.matched_item[value]);
        // A matched item can move to the values that it reaches, if those on the way move on too.
        let reachable = &mut [0; MAX_SIZE][..allowed.len()];
        reachable.copy_from_slice(allowed);
        for via in bits(self.taken) {
            let onward = reachable[item_of(via)];
            reachable.iter_mut().for_each(|own| *own |= onward * (*own >> via & 1));
        }
        let leading_to = |goals: u64| {
            bits(self.taken).fold(0, |all, value| {
                all | u64::from(reachable[item_of(value)] & goals != 0) << value
            })
        };
        let can_be_free = !self.taken | leading_to(!self.taken);
        let mut matched = 0;
        for value in bits(self.taken) {
            let own = &mut allowed[item_of(value)];
            if *own & !can_be_free & !(1 << value) != 0 {
                *own &= can_be_free | leading_to(1 << value);
            }
            matched |= 1 << item_of(value);
        }
        bits(DigitSet::up_to(allowed.len()).0 & !matched)
            .for_each(|item| allowed[item] &= can_be_free);
    }

    /// Whether a value is matched to one of these items.
    pub fn gives(&self, value: usize, items: u64) -> bool {
        self.taken >> value & items >> self.matched_item[value] & 1 == 1
    }

    /// Matches further items. Those with the fewest allowed values go first, which keeps a violator
    /// small.
    fn add(&mut self, allowed: &[u64], mut items: u64) -> Result<(), HallViolator> {
        while let Some(item) = bits(items).min_by_key(|&item| allowed[item].count_ones()) {
            items &= !(1 << item);
            let mut values = 0;
            if !self.augment(item, allowed, &mut values) {
                let matched = bits(values).map(|value| 1 << self.matched_item[value]).sum::<u64>();
                return Err(HallViolator { items: matched | 1 << item, values });
            }
        }
        Ok(())
    }

    /// Matches an item by a depth-first search for an augmenting path. If there is none, it returns
    /// false, and `tried` holds all the values that it reached.
    fn augment(&mut self, item: usize, allowed: &[u64], tried: &mut u64) -> bool {
        let mut value = bits(allowed[item] & !self.taken).next();
        while value.is_none() {
            let Some(next) = bits(allowed[item] & !*tried).next() else { return false };
            *tried |= 1 << next;
            value = self.augment(self.matched_item[next].into(), allowed, tried).then_some(next);
        }
        value
            .inspect(|&value| {
                (self.matched_item[value], self.taken) = (item as u8, self.taken | 1 << value)
            })
            .is_some()
    }
}

/// Removes from `allowed` every value that its item has in no perfect matching, and returns whether
/// a perfect matching exists. There must be as many items as values.
pub fn keep_matchable(allowed: &mut [u64]) -> bool {
    let matching = Matching::of(allowed, DigitSet::up_to(allowed.len()).0);
    matching.map(|matching| matching.keep_usable(allowed)).is_ok()
}
