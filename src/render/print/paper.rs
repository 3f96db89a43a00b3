//! Paper sizes.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::UnknownName;

pub const POINTS_PER_MILLIMETRE: f64 = 72.0 / MILLIMETRES_PER_INCH;
const MILLIMETRES_PER_INCH: f64 = 25.4;
/// The units that a length may end in, each in millimetres.
const UNITS: [(&[&str], f64); 2] =
    [(&["mm"], 1.0), (&["in", "inch", "inches", "\"", "″", "”"], MILLIMETRES_PER_INCH)];
/// The width and the height of any paper, in millimetres: from a playing card to a poster.
pub const SIDES: RangeInclusive<f64> = 50.0..=2000.0;

/// A paper size.
///
/// ```
/// use str8ts_sat::Paper;
///
/// assert_eq!("A5".parse(), Ok(Paper::A5));
/// assert_eq!("152.4x228.6".parse(), Ok(Paper::millimetres(152.4, 228.6)));
/// assert_eq!("6x9in".parse(), Ok(Paper::inches(6.0, 9.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 148 by 210 millimetres.
    A5,
    /// 8.5 by 14 inches.
    Legal,
    /// Any other, as [`Paper::millimetres`] and [`Paper::inches`] make it.
    Custom {
        /// The width in micrometres.
        width: u32,
        /// The height in micrometres.
        height: u32,
    },
}

/// The number of a length, and the millimetres in its unit if it names one.
fn number_and_unit(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.trim().to_ascii_lowercase().replace(',', ".");
    let with_unit = UNITS.iter().find_map(|&(names, unit)| {
        names.iter().find_map(|name| Some((text.strip_suffix(name)?, Some(unit))))
    });
    let (number, unit) = with_unit.unwrap_or((&text, None));
    Some((number.trim_end().parse().ok()?, unit))
}

impl Paper {
    /// Every size that has a name.
    pub const ALL: &'static [Paper] = &[Paper::A4, Paper::A5, Paper::Letter, Paper::Legal];

    /// A paper of this width and height. A booklet takes 50 to 2,000 millimetres for each.
    pub fn millimetres(width: f64, height: f64) -> Paper {
        let [width, height] = [width, height].map(|side| (1000.0 * side).round() as u32);
        Paper::Custom { width, height }
    }

    /// The same in inches.
    pub fn inches(width: f64, height: f64) -> Paper {
        Paper::millimetres(MILLIMETRES_PER_INCH * width, MILLIMETRES_PER_INCH * height)
    }

    /// The millimetres of a length that is written like a side of a paper, for a
    /// [gutter](super::Booklet::gutter).
    ///
    /// ```
    /// use str8ts_sat::Paper;
    ///
    /// assert_eq!(["12,7", "12.7 mm", "0.5in"].map(Paper::parse_length), [Some(12.7); 3]);
    /// ```
    pub fn parse_length(text: &str) -> Option<f64> {
        number_and_unit(text).map(|(number, unit)| number * unit.unwrap_or(1.0))
    }

    /// The name used on the command line, where `WxH` stands for any other size.
    pub fn name(self) -> &'static str {
        match self {
            Paper::A4 => "a4",
            Paper::A5 => "a5",
            Paper::Letter => "letter",
            Paper::Legal => "legal",
            Paper::Custom { .. } => "WxH",
        }
    }

    /// The width and the height in millimetres.
    pub(super) fn sides(self) -> [f64; 2] {
        match self {
            Paper::A4 => [210.0, 297.0],
            Paper::A5 => [148.0, 210.0],
            Paper::Letter => [215.9, 279.4],
            Paper::Legal => [215.9, 355.6],
            Paper::Custom { width, height } => [width, height].map(|side| f64::from(side) / 1000.0),
        }
    }

    /// The same in points, to a hundredth, as printers know them.
    pub(super) fn points(self) -> (f64, f64) {
        self.sides().map(|side| (100.0 * side * POINTS_PER_MILLIMETRE).round() / 100.0).into()
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.sides()) {
            (Paper::Custom { .. }, [width, height]) => f.pad(&format!("{width}x{height}")),
            _ => f.pad(self.name()),
        }
    }
}

impl serde::Serialize for Paper {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Paper {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Paper, UnknownName> {
        let named = Paper::ALL.iter().copied().find(|own| own.name().eq_ignore_ascii_case(text));
        let side = |text| number_and_unit(text).filter(|&(side, _)| side.is_finite() && side > 0.0);
        let measured = || {
            let (width, height) = text.split_once(['x', 'X', '×'])?;
            let (width, height) = (side(width)?, side(height)?);
            // A unit that is named once holds for both sides.
            let shared = width.1.or(height.1).unwrap_or(1.0);
            let [width, height] = [width, height].map(|(side, unit)| side * unit.unwrap_or(shared));
            Some(Paper::millimetres(width, height))
        };
        let names = Paper::ALL.iter().map(|paper| paper.name());
        let choices = names.chain(["millimetres such as 170x240", "inches such as 6x9in"]);
        named.or_else(measured).ok_or_else(|| UnknownName::new(text, choices))
    }
}
