//! The values of a JSON puzzle, read as leniently as their meaning allows and within limits.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Unexpected, Visitor};

use crate::puzzle::{MAX_SIZE, USUAL_SIZE};

/// A cell's digit: a whole number however it is written, or `null` for none.
pub struct Number(pub u8);

/// A cell's colour: a boolean, or 0 or 1.
pub struct Flag(pub bool);

/// Reads a whole number up to `most`.
struct SmallNumberVisitor {
    most: u8,
    expected: &'static str,
}

impl Visitor<'_> for SmallNumberVisitor {
    type Value = u8;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<u8, E> {
        let small = u8::try_from(number).ok().filter(|&small| small <= self.most);
        small.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<u8, E> {
        match f64::from(number as u8) == number {
            true => self.visit_u64(number as u64),
            false => Err(E::invalid_value(Unexpected::Float(number), &self)),
        }
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<u8, E> {
        let wrong = || E::invalid_type(Unexpected::Bool(flag), &self);
        if self.most == 1 { Ok(flag.into()) } else { Err(wrong()) }
    }

    fn visit_unit<E: de::Error>(self) -> Result<u8, E> {
        if self.most == 1 { Err(E::invalid_type(Unexpected::Unit, &self)) } else { Ok(0) }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Number, D::Error> {
        let digit = SmallNumberVisitor {
            most: MAX_SIZE as u8,
            expected: "a digit up to 64, or 0 for none",
        };
        deserializer.deserialize_any(digit).map(Number)
    }
}

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Flag, D::Error> {
        let flag = SmallNumberVisitor { most: 1, expected: "true or false" };
        deserializer.deserialize_any(flag).map(|flag| Flag(flag == 1))
    }
}

/// A JSON string, or a number converted to text.
pub struct JsonText(pub String);

impl JsonText {
    /// The text, unless it is empty or only white space.
    pub fn non_empty(self) -> Option<String> {
        Some(self.0).filter(|text| !text.trim().is_empty())
    }
}

impl<'de> Deserialize<'de> for JsonText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<JsonText, D::Error> {
        struct TextVisitor;
        impl Visitor<'_> for TextVisitor {
            type Value = String;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a string")
            }

            fn visit_str<E>(self, text: &str) -> Result<String, E> {
                Ok(text.into())
            }

            fn visit_u64<E>(self, number: u64) -> Result<String, E> {
                Ok(number.to_string())
            }

            fn visit_i64<E>(self, number: i64) -> Result<String, E> {
                Ok(number.to_string())
            }

            fn visit_f64<E>(self, number: f64) -> Result<String, E> {
                Ok(number.to_string())
            }
        }
        deserializer.deserialize_any(TextVisitor).map(JsonText)
    }
}

pub type Rows<T> = BoundedVec<BoundedVec<T, MAX_SIZE>, MAX_SIZE>;

/// An array that is refused as soon as it has more than `MAX` items.
pub struct BoundedVec<T, const MAX: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for BoundedVec<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct ArrayVisitor<T, const MAX: usize>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>, const MAX: usize> Visitor<'de> for ArrayVisitor<T, MAX> {
            type Value = Vec<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an array")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Vec<T>, A::Error> {
                let mut items = Vec::with_capacity(USUAL_SIZE);
                while let Some(item) = array.next_element()? {
                    if items.len() == MAX {
                        let cause = format!("this array is longer than the limit of {MAX}");
                        return Err(de::Error::custom(cause));
                    }
                    items.push(item);
                }
                Ok(items)
            }
        }
        deserializer.deserialize_seq(ArrayVisitor::<T, MAX>(PhantomData)).map(BoundedVec)
    }
}
