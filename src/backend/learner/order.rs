//! The order in which variables are decided: the one most active in recent conflicts comes first.

use crate::cnf::Var;

/// Each conflict counts this much less than the next.
const DECAY: f64 = 0.92;
/// All activities are scaled down by this factor before they can overflow.
const RESCALE: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

/// A binary heap of variables, with the place of each.
pub struct Order {
    heap: Vec<u32>,
    places: Vec<u32>,
    activities: Vec<f64>,
    bump: f64,
}

impl Order {
    pub fn new(variables: usize) -> Order {
        let all: Vec<u32> = (0..variables as u32).collect();
        Order { heap: all.clone(), places: all, activities: vec![0.0; variables], bump: 1.0 }
    }

    fn put(&mut self, variable: u32, place: usize) {
        (self.heap[place], self.places[variable as usize]) = (variable, place as u32);
    }

    fn raise(&mut self, variable: u32, mut place: usize) {
        let activity = self.activities[variable as usize];
        while place > 0
            && let parent = self.heap[(place - 1) / 2]
            && self.activities[parent as usize] < activity
        {
            self.put(parent, place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    #[inline]
    pub fn insert(&mut self, variable: Var) {
        if self.places[variable.index()] == ABSENT {
            self.heap.push(0);
            self.raise(variable.index() as u32, self.heap.len() - 1);
        }
    }

    /// The most active variable that `is_open`. Those before it are dropped.
    pub fn first(&mut self, is_open: impl Fn(Var) -> bool) -> Option<Var> {
        loop {
            let first = Var::from_index(*self.heap.first()? as usize);
            if is_open(first) {
                return Some(first);
            }
            // The gap sinks to a leaf, where the last variable fills it.
            let (last, mut place) = (self.heap.pop()?, 0);
            while let Some(&left) = self.heap.get(2 * place + 1) {
                let is_more =
                    |&right: &u32| self.activities[right as usize] > self.activities[left as usize];
                let child =
                    2 * place + 1 + usize::from(self.heap.get(2 * place + 2).is_some_and(is_more));
                self.put(self.heap[child], place);
                place = child;
            }
            if !self.heap.is_empty() {
                self.raise(last, place);
            }
            self.places[first.index()] = ABSENT;
        }
    }

    pub fn bump(&mut self, variable: Var) {
        self.activities[variable.index()] += self.bump;
        if self.places[variable.index()] != ABSENT {
            self.raise(variable.index() as u32, self.places[variable.index()] as usize);
        }
    }

    pub fn decay(&mut self) {
        self.bump /= DECAY;
        if self.bump > RESCALE {
            self.bump /= RESCALE;
            self.activities.iter_mut().for_each(|activity| *activity /= RESCALE);
        }
    }
}
