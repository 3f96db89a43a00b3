//! Random numbers that are the same on every machine.

use rand::SeedableRng;

pub type Random = rand::rngs::ChaCha8Rng;

/// FNV-1a.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// A stream of its own for each key.
pub fn stream(key: [u64; 4]) -> Random {
    let words = key.map(u64::to_le_bytes);
    Random::from_seed(std::array::from_fn(|index| words[index / 8][index % 8]))
}
