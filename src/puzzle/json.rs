//! Cells, digits, marks and grids as every result writes them.

use serde::{Serialize, Serializer};

use super::{Cell, Digit, Grid};

/// `"r3c7"`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Its value.
impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

/// Rows of numbers, with 0 for a cell without a digit.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Numbers<'a>(&'a [Option<Digit>]);
        impl Serialize for Numbers<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.iter().copied().map(Digit::or_zero))
            }
        }
        serializer.collect_seq(self.0.rows().map(Numbers))
    }
}
