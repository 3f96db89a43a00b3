//! Giving each of some items a seat of its own: cells their digits, or lines their crossing lines.
//!
//! `wishes[item]` has a bit for each seat that the item can take.

use crate::puzzle::{DigitSet, MAX_SIZE};

/// The positions of the bits that are set.
pub fn bits(mask: u64) -> impl Iterator<Item = usize> + Clone {
    DigitSet(mask).iter().map(|bit| bit.index())
}

/// Some items that have only `seats` between them, which is one too few.
#[derive(Clone, Copy)]
pub struct Crowd {
    pub items: u64,
    pub seats: u64,
}

impl Crowd {
    pub fn len(self) -> usize {
        self.items.count_ones() as usize
    }
}

#[derive(Clone)]
pub struct Seating {
    /// For each seat that is taken, the item on it.
    holders: [u8; MAX_SIZE],
    taken: u64,
}

impl Seating {
    pub fn of(wishes: &[u64], items: u64) -> Result<Seating, Crowd> {
        let mut seating = Seating { holders: [0; MAX_SIZE], taken: 0 };
        seating.add(wishes, items)?;
        Ok(seating)
    }

    /// Moves the items whose wishes have changed, and seats any of `items` that is new.
    pub fn renew(&mut self, wishes: &[u64], mut items: u64) -> Result<(), Crowd> {
        for seat in bits(self.taken) {
            match self.holders[seat] {
                item if wishes[usize::from(item)] >> seat & 1 == 1 => items &= !(1 << item),
                _ => self.taken &= !(1 << seat),
            }
        }
        self.add(wishes, items)
    }

    /// Those with the fewest wishes go first, which keeps a crowd small.
    fn add(&mut self, wishes: &[u64], mut items: u64) -> Result<(), Crowd> {
        while let Some(item) = bits(items).min_by_key(|&item| wishes[item].count_ones()) {
            items &= !(1 << item);
            let mut seats = 0;
            if !self.seat(item, wishes, &mut seats) {
                let seated = bits(seats).map(|seat| 1 << self.holders[seat]).sum::<u64>();
                return Err(Crowd { items: seated | 1 << item, seats });
            }
        }
        Ok(())
    }

    fn seat(&mut self, item: usize, wishes: &[u64], tried: &mut u64) -> bool {
        let mut seat = bits(wishes[item] & !self.taken).next();
        while seat.is_none() {
            let Some(next) = bits(wishes[item] & !*tried).next() else { return false };
            *tried |= 1 << next;
            seat = self.seat(self.holders[next].into(), wishes, tried).then_some(next);
        }
        seat.inspect(|&seat| {
            (self.holders[seat], self.taken) = (item as u8, self.taken | 1 << seat)
        })
        .is_some()
    }
}

/// For as many items as seats: keeps the wishes that some seating grants. Tells whether there is
/// any seating.
///
/// Given one, an item can take another's seat exactly if a chain of such takings leads back to
/// its own.
pub fn keep_grantable(wishes: &mut [u64]) -> bool {
    let Ok(Seating { holders, taken }) = Seating::of(wishes, DigitSet::up_to(wishes.len()).0)
    else {
        return false;
    };
    let holder = |seat: usize| usize::from(holders[seat]);
    let reach = &mut [0; MAX_SIZE][..wishes.len()];
    reach.copy_from_slice(wishes);
    for via in bits(taken) {
        let onward = reach[holder(via)];
        reach.iter_mut().filter(|reach| **reach >> via & 1 == 1).for_each(|reach| *reach |= onward);
    }
    for own in bits(taken) {
        let leads_back = |&seat: &usize| reach[holder(seat)] >> own & 1 == 1;
        wishes[holder(own)] =
            bits(wishes[holder(own)]).filter(leads_back).map(|seat| 1 << seat).sum();
    }
    true
}
