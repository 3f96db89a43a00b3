//! The library for the browser app. Requests and answers are JSON, in which games, cells and marks
//! look as they do in the program's output. `protocol.rs` writes their TypeScript types.

mod call;
mod catalogue;
mod draft;
mod examine;
mod make;
mod position;
#[cfg(test)]
mod protocol;
mod steps;
mod text;

use str8ts_sat::Language;
use wasm_bindgen::prelude::*;

/// Lists each call's name and function. The function's signature gives the types of its request
/// and its answer, here and in TypeScript.
macro_rules! calls {
    ($($name:literal => $function:path,)+) => {
        /// Answers a request. An error's message is in the language asked for, where the library
        /// has it.
        #[wasm_bindgen]
        pub fn call(name: &str, request: &str, language: &str) -> Result<String, JsError> {
            let language: Language = language.parse()?;
            let answer = match name {
                $($name => call::in_json($function, request, language),)+
                _ => Err(format!("there is no call '{name}'").into()),
            };
            answer.map_err(|error| JsError::new(&call::worded(error, language)))
        }

        #[cfg(test)]
        fn declare_calls(protocol: &mut protocol::Protocol) {
            $(protocol.add_call($name, $function);)+
        }
    };
}

calls! {
    "catalogue" => catalogue::catalogue,
    "generate" => make::generate,
    "practise" => make::practise,
    "layout" => position::layout,
    "status" => position::status,
    "candidates" => position::candidates,
    "lines" => position::lines,
    "read" => text::read,
    "write" => text::write,
    "solution" => examine::solution,
    "verdict" => examine::verdict,
    "level" => examine::level,
    "diagnose" => examine::diagnose,
    "possible" => draft::possible,
    "count" => draft::count,
    "advise" => draft::advise,
    "complete" => draft::complete,
    "hint" => steps::hint,
    "walk" => steps::walk,
}
