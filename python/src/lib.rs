//! `str8ts_sat._native`: the library's calls for the Python package, which adds the names and types
//! that users see.

mod arguments;
mod draw;
mod errors;
mod game;
mod generate;
mod read;
mod report;
mod text;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        draw::{book, png, svg},
        game::NativeGame,
        generate::NativeSeries,
        read::NativeReader,
        report::{NativeReport, decode_files, run_many, verify},
        text::describe,
        work::panic_for_test,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const PROOF_FILES: [&str; 3] = str8ts_sat::Proof::FILES;
}
