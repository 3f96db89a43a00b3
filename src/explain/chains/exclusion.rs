//! Pairs of statements that cannot both be true, and their prices.

use super::statement::ChainStatement;

/// How much a person has to look at to check a link.
pub type Price = u8;

/// The price of a strong link by a cell with two candidates, or by a digit with two places. Only
/// direct links, which are free, cost less.
pub const BASE_PRICE: Price = 2;
/// A link with a higher price would leave too much for the reader to work out, and is not used.
pub const MAX_PRICE: Price = 8;

/// Two statements that cannot both be true. It gives two links, from each statement to the negation
/// of the other. If both statements are negative, it is a strong link.
#[derive(Clone, Copy)]
pub struct Exclusion {
    pub statements: [ChainStatement; 2],
    pub price: Price,
    pub source: LinkSource,
}

impl Exclusion {
    /// An exclusion that costs [`BASE_PRICE`] plus `extra_price`, or `None` if that is more than
    /// [`MAX_PRICE`].
    pub fn priced(
        statements: [ChainStatement; 2],
        extra_price: usize,
        source: LinkSource,
    ) -> Option<Exclusion> {
        let price = Price::try_from(usize::from(BASE_PRICE) + extra_price).ok()?;
        (price <= MAX_PRICE).then_some(Exclusion { statements, price, source })
    }
}

/// What an exclusion follows from. The first number in a variant is the index of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkSource {
    /// The rules alone: a cell has one digit, and no digit repeats in a unit.
    Direct,
    /// A cell with two candidates.
    Cell,
    /// A digit that the house needs and that has two places.
    Place(u8),
    /// The fillings of the house's [group](super::group::CellGroup) with the second index.
    CellGroup(u8, u8),
    /// The arrangements of the whole line.
    Line(u8),
    /// One digit across the rows and columns: a fish, or Setti's rule.
    Digit,
}
