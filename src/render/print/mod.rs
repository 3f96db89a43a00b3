//! PNG and PDF.

mod booklet;
mod embedding;
mod pages;
mod pdf;
mod png;
mod shaping;

pub use booklet::{Booklet, Paper, RenderError};
