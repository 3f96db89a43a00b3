//! Splits the rows of a sheet into the grids that are stacked in it, by one rule for all of them.

use itertools::Itertools;

use super::row::{self, Row};
use crate::format::cause::Cause;

/// The first row of each grid. Either all grids have filled edge rows, or all gaps are equal. Where
/// damaged grids would explain the rows too, each must be shown whole: `is_whole` gets its first row.
pub fn split(
    rows: &[Row],
    size: usize,
    is_whole: impl Fn(usize) -> bool,
) -> Result<Vec<usize>, Cause> {
    let filled = rows.iter().positions(|row| !row.is_empty()).collect_vec();
    let (first, last) = (filled[0], filled[filled.len() - 1]);
    let is_filled = |row| filled.binary_search(&row).is_ok();
    let next_filled = |row| filled.get(filled.partition_point(|&own| own < row)).copied();
    let with_equal_gaps = |(top, gap): (usize, usize)| {
        filled.iter().all(|row| (row - top) % (size + gap) < size).then_some(())?;
        let tops = (top..=last).step_by(size + gap).collect_vec();
        tops.iter().all(|&top| next_filled(top) < Some(top + size)).then_some(tops)
    };
    let mut splittings =
        vec![std::iter::successors(Some(first), |top| next_filled(top + size)).collect_vec()];
    let has_empty_edge = !splittings[0].iter().all(|top| is_filled(top + size - 1));
    if has_empty_edge {
        let layouts = ((first + 1).saturating_sub(size)..=first).cartesian_product(0..=size);
        splittings = layouts.filter_map(with_equal_gaps).dedup().min_set_by_key(Vec::len);
    }
    // A splitting whose last grid lacks rows is never used, but it casts doubt on the others.
    let complete = splittings.iter().filter(|tops| tops[tops.len() - 1] + size <= rows.len());
    let tops = complete
        .at_most_one()
        .map_err(|_| Cause::OpenMargins)?
        .ok_or(Cause::BrokenStack { size })?;

    // Two grids whose facing rows are filled show how high the gaps are. Without that, an empty
    // edge might be a gap or a margin beside a short grid.
    let shows_gap = |two: &[usize]| is_filled(two[0] + size - 1) && is_filled(two[1]);
    let knows_gap = splittings.len() == 1 && tops.windows(2).any(shows_gap);
    let is_sure = |edge| is_filled(edge) || (knows_gap && (first..last).contains(&edge));
    // A splitting has drifted if it cuts many runs of `size` filled rows, which are grids. So it has
    // if only some of its grids touch, while empty rows lie inside others.
    let runs = filled.chunk_by(|above, below| above + 1 == *below);
    let cut = runs.filter(|run| run.len() == size && tops.binary_search(&run[0]).is_err()).count();
    let is_mixed = !tops.windows(2).map(|two| two[0] + size == two[1]).all_equal();
    let has_drifted = ((cut > 1 || has_empty_edge) && 3 * cut >= tops.len())
        || (is_mixed && filled.len() < tops.len() * size);
    let has_room = tops.len() == 1 || tops.len() * size < rows.len();
    if has_drifted || (has_room && has_doubled_row(rows)) {
        return Err(Cause::BrokenStack { size });
    }
    let is_read = |&top: &usize| (is_sure(top) && is_sure(top + size - 1)) || is_whole(top);
    if tops.iter().all(is_read) { Ok(tops.clone()) } else { Err(Cause::OpenMargins) }
}

/// Whether a row of clues stands twice. It may have pushed an empty row out, or a margin in.
pub fn has_doubled_row(rows: &[Row]) -> bool {
    let is_clue = |text: &str| row::meanings(text).all(|cell| cell.value > 0);
    rows.windows(2).any(|two| two[0].line.text == two[1].line.text && two[0].filled().any(is_clue))
}
