//! From a picture to a puzzle. `docs/pictures.md` follows the way, and each stage has a folder.

mod error;
mod find;
mod judge;
mod look;
mod picture;
mod scanner;
mod search;
mod statistics;
mod view;

pub use error::ScanError;
pub use scanner::Scan;
pub use view::GridView;
