//! The native search does not allocate as it goes. This test has a program of its own, because it
//! replaces the allocator.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use str8ts_sat::{Engine, Game, Grid, Options, Puzzle, Rules};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_long_search_allocates_no_more_than_a_short_one() {
    for rules in [Rules::Str8ts, Rules::Sudoku] {
        let game =
            Game::new(Puzzle::new(rules, Grid::from_rows(&[[0; 9]; 9]).unwrap(), []).unwrap());
        let mut options = Options::default();
        options.engine = Engine::Native;
        let allocations = |limit| {
            let before = ALLOCATIONS.get();
            assert_eq!(game.count(limit, &options).unwrap().found, limit);
            ALLOCATIONS.get() - before
        };
        assert_eq!(allocations(20_000), allocations(1));
    }
}
