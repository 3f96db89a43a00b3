//! Two claims that cannot both be true. Each makes a link to the opposite of the other.

use super::statement::ChainStatement;

/// How much a person has to look at to check a link.
pub type Price = u8;

/// The price of a cell with two candidates, or of a digit with two places. None is lower.
pub const BASE_PRICE: Price = 2;
/// A link that would cost more hides too much work, and is not used.
pub const MAX_PRICE: Price = 8;

#[derive(Clone, Copy)]
pub struct Exclusion {
    pub statements: [ChainStatement; 2],
    pub price: Price,
    pub source: LinkSource,
}

impl Exclusion {
    /// `extra_price` is what the link costs beyond a plain one.
    pub fn priced(
        statements: [ChainStatement; 2],
        extra_price: usize,
        source: LinkSource,
    ) -> Option<Exclusion> {
        let price = Price::try_from(usize::from(BASE_PRICE) + extra_price).ok()?;
        (price <= MAX_PRICE).then_some(Exclusion { statements, price, source })
    }
}

/// Where a conflict is seen. The first number is that of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkSource {
    Direct,
    Cell,
    Place(u8),
    /// In the [group](super::group::CellGroup) with this number.
    CellGroup(u8, u8),
    Line(u8),
    Digit,
}
