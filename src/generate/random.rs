//! Random numbers that are the same on every machine.

use rand::SeedableRng;

pub type Random = rand::rngs::ChaCha8Rng;

/// An independent stream of random numbers for each key.
pub fn stream(key: [u64; 4]) -> Random {
    let words = key.map(u64::to_le_bytes);
    Random::from_seed(std::array::from_fn(|index| words[index / 8][index % 8]))
}
