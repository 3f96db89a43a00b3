//! What a technique finds.

use std::borrow::Cow;

use super::argument::Argument;
use crate::puzzle::{Cell, DigitSet, Mark, Removals};

pub enum Effect {
    Place(Mark),
    Strike(Removals),
    /// The position cannot be completed.
    Contradiction,
}

pub struct Deduction<'a> {
    pub effect: Effect,
    /// The cells whose candidates the argument reads.
    pub because: Cow<'a, [Cell]>,
    /// Further cells that the argument reads, which are too many to highlight on the board.
    pub unmarked: Vec<Cell>,
    /// The digits that matter: the argument may rely on their absence from the cells above, and on
    /// no other digit's.
    pub digits: DigitSet,
    /// Builds the argument. It is a closure because most deductions are never shown.
    pub argument: Box<dyn Fn() -> Argument + 'a>,
}

/// Collects deductions, and drops those that would change nothing.
#[derive(Default)]
pub struct Findings<'a>(pub Vec<Deduction<'a>>);

impl<'a> Findings<'a> {
    pub fn add(
        &mut self,
        effect: Effect,
        because: impl Into<Cow<'a, [Cell]>>,
        digits: DigitSet,
        argument: impl Fn() -> Argument + 'a,
    ) {
        if !matches!(&effect, Effect::Strike(removals) if removals.is_empty()) {
            self.0.push(Deduction {
                effect,
                because: because.into(),
                unmarked: Vec::new(),
                digits,
                argument: Box::new(argument),
            });
        }
    }

    /// Adds removals whose argument may depend on any digit in the cells of `because`.
    pub fn strike(
        &mut self,
        removals: Removals,
        because: impl Into<Cow<'a, [Cell]>>,
        argument: impl Fn() -> Argument + 'a,
    ) {
        self.add(Effect::Strike(removals), because, DigitSet::ANY, argument);
    }

    /// Like [`Self::strike`], for an argument that also depends on the cells of `unmarked`.
    pub fn strike_with_unmarked(
        &mut self,
        removals: Removals,
        because: Vec<Cell>,
        unmarked: Vec<Cell>,
        argument: impl Fn() -> Argument + 'a,
    ) {
        let count = self.0.len();
        self.strike(removals, because, argument);
        if let Some(added) = self.0.get_mut(count) {
            added.unmarked = unmarked;
        }
    }
}
