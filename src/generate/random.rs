//! Random numbers that are the same on every machine.

use rand::SeedableRng;

pub type Random = rand::rngs::ChaCha8Rng;

/// A stream of its own for each puzzle and draw. The seed's text is hashed with FNV-1a.
pub fn stream(seed: &str, number: u64, draw: u64) -> Random {
    let hash = seed.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    let words = [hash, number, draw, 0].map(u64::to_le_bytes);
    Random::from_seed(std::array::from_fn(|index| words[index / 8][index % 8]))
}
