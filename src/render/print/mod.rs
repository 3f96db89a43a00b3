//! PNG and PDF.

mod arrangement;
mod booklet;
mod chapters;
mod coverage;
mod embedding;
mod error;
mod example;
mod example_page;
mod front;
mod glyph_masks;
mod imprint;
mod instructions;
mod marks;
mod pages;
mod paper;
mod pdf;
mod plan;
mod png;
mod section;
mod shaping;
mod typeset;

pub use booklet::Booklet;
pub use coverage::Undrawable;
pub use error::RenderError;
pub use paper::Paper;
