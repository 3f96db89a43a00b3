//! The kernel for every size and rule set: a 64-bit mask per cell, and a queue of changed houses. A
//! house is a row, column, box or diagonal.

use super::kernel::{Conflict, Kernel, Strength};
use crate::puzzle::{Candidates, Cell, CellMap, DigitSet, Grid, Layout, MAX_SIZE, Puzzle};

/// A row, a column, a box and two diagonals.
const HOUSES_PER_CELL: usize = 5;
/// House numbers fit a byte: there are at most 3 × 64 + 2.
const HOUSE_SLOTS: usize = 256;
/// The trail's initial capacity per cell, so that the first propagation seldom has to grow it.
const TRAIL_PER_CELL: usize = 8;

pub struct GeneralKernel {
    layout: Layout,
    state: SearchState,
    /// The length of the trail at each `save`.
    saved: Vec<usize>,
    /// For each house, 1 plus the number of conflicts found in it. It guides `branch_cell`.
    weights: [u32; HOUSE_SLOTS],
}

struct SearchState {
    candidates: Candidates,
    houses_of: CellMap<HouseList>,
    /// The undo log: each changed cell with its previous candidates, newest last.
    trail: Vec<(Cell, DigitSet)>,
    queue: HouseQueue,
}

#[derive(Clone, Copy, Default)]
struct HouseList {
    numbers: [u8; HOUSES_PER_CELL],
    count: u8,
}

impl HouseList {
    fn iter(&self) -> impl Iterator<Item = u8> {
        self.numbers.into_iter().take(self.count.into())
    }
}

/// The houses to revise, first in, first out. A house is in the queue at most once.
struct HouseQueue {
    ring: [u8; HOUSE_SLOTS],
    is_queued: [bool; HOUSE_SLOTS],
    head: u8,
    tail: u8,
}

impl HouseQueue {
    fn push(&mut self, house: u8) {
        self.ring[usize::from(self.tail)] = house;
        let was_queued = std::mem::replace(&mut self.is_queued[usize::from(house)], true);
        self.tail = self.tail.wrapping_add(u8::from(!was_queued));
    }

    fn pop(&mut self) -> Option<u8> {
        (self.head != self.tail).then(|| {
            let house = self.ring[usize::from(self.head)];
            self.head = self.head.wrapping_add(1);
            self.is_queued[usize::from(house)] = false;
            house
        })
    }
}

impl GeneralKernel {
    pub fn new(puzzle: &Puzzle) -> GeneralKernel {
        let layout = Layout::new(puzzle);
        let mut candidates = puzzle.candidates();
        let mut houses_of = CellMap::filled(layout.size, HouseList::default());
        let mut queue = HouseQueue {
            ring: [0; HOUSE_SLOTS],
            is_queued: [false; HOUSE_SLOTS],
            head: 0,
            tail: 0,
        };
        for (number, house) in (0..).zip(&layout.houses) {
            queue.push(number);
            for &cell in layout.cells(house) {
                candidates[cell] -= house.black_digits;
                let houses = &mut houses_of[cell];
                houses.numbers[usize::from(houses.count)] = number;
                houses.count += 1;
            }
        }
        let trail = Vec::with_capacity(TRAIL_PER_CELL * layout.size * layout.size);
        let state = SearchState { candidates, houses_of, trail, queue };
        GeneralKernel { layout, state, saved: Vec::new(), weights: [1; HOUSE_SLOTS] }
    }

    /// Applies the rules to one house.
    fn revise(&mut self, number: u8) -> Result<(), Conflict> {
        let (layout, state) = (&self.layout, &mut self.state);
        let house = &layout.houses[usize::from(number)];
        let cells = layout.cells(house);
        let (mut solved, mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        let mut has_conflict = house.black_repeat;
        for &cell in cells {
            let digits = state.candidates[cell];
            let single = if digits.has_several() { DigitSet::EMPTY } else { digits };
            has_conflict |= digits.is_empty() | solved.meets(single);
            solved |= single;
            twice |= once & digits;
            once |= digits;
        }
        if has_conflict {
            return Err(Conflict);
        }

        let compartments = layout.compartments(house);
        if compartments.len() == 0 {
            // If only as many digits are possible as there are cells, each of them must occur.
            let spare = once.len().checked_sub(cells.len()).ok_or(Conflict)?;
            let hidden = if spare == 0 { once - twice } else { DigitSet::EMPTY };
            return state.narrow(cells, once, solved, hidden);
        }
        let mut straights = [(DigitSet::EMPTY, DigitSet::EMPTY); MAX_SIZE / 2];
        let mut line_sure = DigitSet::EMPTY;
        for (compartment, (allowed, sure)) in compartments.clone().zip(&mut straights) {
            let starts =
                DigitSet::straight_starts(compartment.iter().map(|&cell| state.candidates[cell]));
            (*allowed, *sure) = (
                starts.in_any_straight(compartment.len()),
                starts.in_every_straight(compartment.len()),
            );
            if starts.is_empty() || line_sure.meets(*sure) {
                return Err(Conflict);
            }
            line_sure |= *sure;
        }
        compartments.zip(&straights).try_for_each(|(compartment, &(allowed, sure))| {
            state.narrow(compartment, allowed - (line_sure - sure), solved, sure - twice)
        })
    }
}

impl SearchState {
    /// Limits the cells to `allowed`, removes the `solved` digits from the unsolved cells, and
    /// places the `hidden` digits, which have only one possible cell.
    #[inline]
    fn narrow(
        &mut self,
        cells: &[Cell],
        allowed: DigitSet,
        solved: DigitSet,
        hidden: DigitSet,
    ) -> Result<(), Conflict> {
        for &cell in cells {
            let old = self.candidates[cell];
            let forced = old & hidden;
            let unsolved = if old.has_several() { old - solved } else { old };
            let new = allowed & if forced.is_empty() { unsolved } else { forced };
            if new.is_empty() || forced.has_several() {
                return Err(Conflict);
            }
            if new != old {
                self.set(cell, new);
            }
        }
        Ok(())
    }

    #[inline]
    fn set(&mut self, cell: Cell, digits: DigitSet) {
        self.trail.push((cell, std::mem::replace(&mut self.candidates[cell], digits)));
        self.houses_of[cell].iter().for_each(|house| self.queue.push(house));
    }
}

impl Kernel for GeneralKernel {
    fn get(&self, cell: Cell) -> DigitSet {
        self.state.candidates[cell]
    }

    fn candidate_count(&self) -> usize {
        self.state.candidates.values().iter().map(|digits| digits.len()).sum()
    }

    fn restrict(&mut self, cell: Cell, keep: DigitSet) {
        let old = self.get(cell);
        if old & keep != old {
            self.state.set(cell, old & keep);
        }
    }

    fn propagate(&mut self, _: Strength) -> Result<(), Conflict> {
        while let Some(house) = self.state.queue.pop() {
            if self.revise(house).is_err() {
                let weight = &mut self.weights[usize::from(house)];
                *weight = weight.saturating_add(1);
                while self.state.queue.pop().is_some() {}
                return Err(Conflict);
            }
        }
        Ok(())
    }

    fn save(&mut self) {
        self.saved.push(self.state.trail.len());
    }

    fn restore(&mut self) {
        let length = self.saved.pop().expect("a restore follows a save");
        for (cell, digits) in self.state.trail.drain(length..).rev() {
            self.state.candidates[cell] = digits;
        }
    }

    fn branch_cell(&self) -> Option<Cell> {
        let (mut best, mut best_weight, mut best_count) = (None, 0, 1);
        let cells = self.state.candidates.values().iter().zip(self.state.houses_of.values());
        for (index, (digits, houses)) in cells.enumerate() {
            if digits.has_several() {
                let weights =
                    houses.iter().map(|house| u64::from(self.weights[usize::from(house)]));
                let (weight, count) = (weights.sum::<u64>(), digits.len() as u64);
                if weight * best_count > best_weight * count {
                    (best, best_weight, best_count) = (Some(index), weight, count);
                }
            }
        }
        best.map(|index| Cell::from_index(index, self.layout.size))
    }

    fn write_solution(&self, grid: &mut Grid) {
        for (digit, digits) in grid.0.values_mut().iter_mut().zip(self.state.candidates.values()) {
            *digit = digits.lowest().or(*digit);
        }
    }
}
