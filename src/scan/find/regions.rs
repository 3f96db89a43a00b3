//! The connected regions of a mask.

use image::GrayImage;

/// Set pixels that are connected through their sides.
#[derive(Debug, PartialEq)]
pub struct Region {
    /// The x and y of its bounding box: the first pixel inside, and the first beyond.
    pub low: [usize; 2],
    pub high: [usize; 2],
    /// The number of its pixels.
    pub area: usize,
}

/// The regions of a mask of zeros and ones, in the reading order of their first pixels. It is a
/// flood fill that clears a run of a row at a time.
pub fn regions(mut mask: GrayImage) -> Vec<Region> {
    let (width, pixels) = (mask.width() as usize, &mut *mask);
    let (mut regions, mut pending, mut first) = (Vec::new(), Vec::new(), 0);
    while let Some(skipped) = memchr::memchr(1, &pixels[first..]) {
        first += skipped;
        let mut region = Region { low: [width, first / width], high: [0; 2], area: 0 };
        pending.push(first);
        while let Some(index) = pending.pop() {
            let (x, y) = (index % width, index / width);
            let row = &mut pixels[y * width..][..width];
            if row[x] == 0 {
                continue;
            }
            let left = memchr::memrchr(0, &row[..x]).map_or(0, |gap| gap + 1);
            let right = memchr::memchr(0, &row[x..]).map_or(width, |gap| x + gap);
            row[left..right].fill(0);
            region.low[0] = region.low[0].min(left);
            region.high = [region.high[0].max(right), region.high[1].max(y + 1)];
            region.area += right - left;
            // Queues one pixel of each run that touches this one from above or below.
            for start in y.checked_sub(1).into_iter().chain([y + 1]).map(|y| y * width + left) {
                let beside = pixels.get(start..start + right - left).unwrap_or_default();
                let starts_run = |&at: &usize| beside[at] == 1 && (at == 0 || beside[at - 1] == 0);
                pending.extend((0..beside.len()).filter(starts_run).map(|at| start + at));
            }
        }
        regions.push(region);
    }
    regions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_join_through_sides_but_not_through_corners_or_the_edge() {
        let pixels = ["..#.#", "#.###", "#...#", "###..", "...##"].concat();
        let pixels = pixels.bytes().map(|sign| u8::from(sign == b'#')).collect();
        assert_eq!(
            regions(GrayImage::from_raw(5, 5, pixels).unwrap()),
            [
                Region { low: [2, 0], high: [5, 3], area: 6 },
                Region { low: [0, 1], high: [3, 4], area: 5 },
                Region { low: [3, 4], high: [5, 5], area: 2 },
            ]
        );
    }
}
