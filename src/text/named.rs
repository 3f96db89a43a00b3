//! Enums whose variants have a name on the command line and in JSON.

use super::escape::excerpt;
use super::phrases::list;

/// A name that is none of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown name '{found}': expected {expected}")]
pub struct UnknownName {
    found: String,
    expected: String,
}

impl UnknownName {
    pub(crate) fn new(found: &str, choices: impl Iterator<Item = &'static str>) -> UnknownName {
        UnknownName { found: excerpt(found, 30), expected: list(choices, "or") }
    }

    pub(crate) fn found(&self) -> &str {
        &self.found
    }
}

/// Defines a public enum from one row for each variant, such as `Sat = "sat"`, and gives it `ALL`,
/// `name`, `Display`, `Serialize` and `FromStr`.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $type:ident { $($(#[$own:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        $(#[$attribute])*
        #[non_exhaustive]
        pub enum $type {
            $($(#[$own])* #[cfg_attr(feature = "typescript", ts(rename = $name))] $variant,)+
        }

        impl $type {
            /// Every choice.
            pub const ALL: &'static [$type] = &[$($type::$variant),+];

            /// The name used on the command line and in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $($type::$variant => $name),+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::text::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let all = || Self::ALL.iter().copied();
                all()
                    .find(|choice| choice.name().eq_ignore_ascii_case(text))
                    .ok_or_else(|| $crate::text::UnknownName::new(text, all().map(Self::name)))
            }
        }
    };
}
pub(crate) use named_enum;
