//! Where in a picture grids are: from a seed of a few cells, along their lines, to a square frame.

mod frame;
mod lattice;
mod line;
mod measurements;
mod seeds;

pub use frame::{GridFrame, Quad};
use lattice::Lattice;
pub use measurements::Completeness;
use measurements::LatticeMeasurements;

use super::picture::{Picture, Scale};

/// How many seeds of one scale are followed, and to how many crossings in all. Those in a grid come
/// first, and one of them is enough, but squared paper has no end of them.
const MAX_SEEDS: usize = 150;
const MAX_CROSSINGS: usize = 2500;

/// The grids whose cells stand out on one scale of the picture.
pub fn frames(picture: &Picture, scale: Scale) -> Vec<(GridFrame, Completeness)> {
    let mut frames: Vec<(GridFrame, Completeness)> = Vec::new();
    let mut lattices: Vec<Lattice> = Vec::new();
    for seed in seeds::find(scale) {
        let crossings: usize = lattices.iter().map(|lattice| lattice.crossings.len()).sum();
        if lattices.len() == MAX_SEEDS || crossings > MAX_CROSSINGS {
            break;
        }
        if !lattices.iter().any(|lattice| lattice.contains_seed(&seed)) {
            let lattice = Lattice::grow(picture, &seed);
            frames.extend(
                LatticeMeasurements::of(picture, &lattice)
                    .iter()
                    .flat_map(LatticeMeasurements::frames),
            );
            lattices.push(lattice);
        }
    }
    frames
}
