//! Pictures: one drawing, written as SVG, and with the feature `print` as PNG or PDF.

mod drawing;
mod figure;
mod font;
#[cfg(feature = "print")]
mod print;
mod sheet;
mod svg;

pub use figure::Figure;
#[cfg(feature = "print")]
pub use print::{Booklet, Paper, RenderError, Undrawable};
