//! Boards in text, and pictures: one drawing, written as SVG, and with the feature `print` as PNG
//! or PDF.

mod diagram;
mod drawing;
mod figure;
mod figures;
mod font;
#[cfg(feature = "print")]
mod print;
mod sheet;
mod svg;

pub use diagram::{Diagram, Marking};
pub use figure::Figure;
pub use figures::{FigureRequest, Figures};
#[cfg(feature = "print")]
pub use print::{Booklet, Paper, RenderError, Undrawable};
