//! Two claims that cannot both be true. Each makes a link to the opposite of the other.

use super::claim::Claim;

/// How much a person has to look at to check a link.
pub type Price = u8;

/// The price of a cell with two candidates, or of a digit with two places. None is lower.
pub const PLAIN: Price = 2;
/// A link that would cost more hides too much work, and is not used.
pub const MAX_PRICE: Price = 8;

#[derive(Clone, Copy)]
pub struct Conflict {
    pub claims: [Claim; 2],
    pub price: Price,
    pub source: Source,
}

impl Conflict {
    /// `work` is what the link costs beyond a plain one.
    pub fn priced(claims: [Claim; 2], work: usize, source: Source) -> Option<Conflict> {
        let price = Price::try_from(usize::from(PLAIN) + work).ok()?;
        (price <= MAX_PRICE).then_some(Conflict { claims, price, source })
    }
}

/// Where a conflict is seen. The first number is that of a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Direct,
    Cell,
    Place(u8),
    /// In the [group](super::group::Group) with this number.
    Group(u8, u8),
    Line(u8),
    Digit,
}
