//! Giving each of some items a seat of its own: cells their digits, or lines their crossing lines.
//!
//! `wishes[item]` has a bit for each seat that the item can take.

use crate::puzzle::{DigitSet, MAX_SIZE};

/// The positions of the bits that are set.
pub fn bits(mask: u64) -> impl Iterator<Item = usize> + Clone {
    DigitSet(mask).iter().map(|bit| bit.index())
}

/// Some items that have only `values` between them, which is one too few.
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
    /// For each seat that is taken, the item on it.
    matched_item: [u8; MAX_SIZE],
    taken: u64,
}

impl Matching {
    pub fn of(allowed: &[u64], items: u64) -> Result<Matching, HallViolator> {
        let mut matching = Matching { matched_item: [0; MAX_SIZE], taken: 0 };
        matching.add(allowed, items)?;
        Ok(matching)
    }

    /// Moves the items whose wishes have changed, and seats any of `items` that is new.
    pub fn repair(&mut self, allowed: &[u64], mut items: u64) -> Result<(), HallViolator> {
        for value in bits(self.taken) {
            match self.matched_item[value] {
                item if allowed[usize::from(item)] >> value & 1 == 1 => items &= !(1 << item),
                _ => self.taken &= !(1 << value),
            }
        }
        self.add(allowed, items)
    }

    /// Those with the fewest wishes go first, which keeps a crowd small.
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

/// For as many items as seats: keeps the wishes that some seating grants. Tells whether there is
/// any seating.
///
/// Given one, an item can take another's seat exactly if a chain of such takings leads back to
/// its own.
pub fn keep_matchable(allowed: &mut [u64]) -> bool {
    let Ok(Matching { matched_item, taken }) =
        Matching::of(allowed, DigitSet::up_to(allowed.len()).0)
    else {
        return false;
    };
    let item_of = |value: usize| usize::from(matched_item[value]);
    let reachable = &mut [0; MAX_SIZE][..allowed.len()];
    reachable.copy_from_slice(allowed);
    for via in bits(taken) {
        let onward = reachable[item_of(via)];
        reachable
            .iter_mut()
            .filter(|reachable| **reachable >> via & 1 == 1)
            .for_each(|reachable| *reachable |= onward);
    }
    for current in bits(taken) {
        let leads_back = |&value: &usize| reachable[item_of(value)] >> current & 1 == 1;
        allowed[item_of(current)] =
            bits(allowed[item_of(current)]).filter(leads_back).map(|value| 1 << value).sum();
    }
    true
}
