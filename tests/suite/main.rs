//! Tests through the public library and the program. Those that need the reference material
//! beside the checkout, or other programs, are ignored with a reason, and `.ci/run` runs them.

mod archives;
mod brute_force;
mod causes;
mod checking;
mod corpus;
mod docs;
mod drafts;
mod encodings;
mod explaining;
#[cfg(unix)]
mod external;
#[cfg(unix)]
mod files;
mod formats;
mod forums;
mod generating;
mod handwriting;
mod hinting;
mod languages;
mod layering;
mod library;
mod limits;
mod links;
mod marks;
mod other_tools;
mod pasting;
mod picture_files;
mod playing;
mod printing;
mod program;
mod proofs;
mod queries;
#[path = "../../benches/measure/ranks.rs"]
mod ranks;
mod reading;
mod rendering;
mod saving;
mod scanning;
mod scenes;
mod screenshots;
mod sharing;
mod snapshots;
mod stacks;
mod stored;
#[cfg(unix)]
mod streaming;
mod support;
#[cfg(unix)]
mod terminal;
#[path = "../../benches/measure/truths.rs"]
mod truths;
mod uniqueness;
