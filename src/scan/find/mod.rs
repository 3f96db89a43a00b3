//! Locates the grids in a picture: finds seed cells, grows a lattice of line crossings from each,
//! and picks the squares of that lattice that look like grids.

mod frame;
mod lattice;
mod line;
mod measurements;
mod regions;
mod seeds;

pub use frame::{GridFrame, Quad};
use lattice::Lattice;
pub use measurements::Completeness;
use measurements::LatticeMeasurements;

use super::picture::{Picture, Scale};

/// Limits for one scale, on the seeds that are grown and on their crossings in total. Seeds inside
/// a grid sort first and one of them is enough, but squared paper would supply seeds almost without
/// end.
const MAX_SEEDS: usize = 150;
const MAX_CROSSINGS: usize = 2500;

/// The grids whose cells can be detected at one scale of the picture.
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
