//! Grids that are stacked in a sheet or a text, whole and damaged.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use str8ts_sat::{Cell, Format, Puzzle, Reader, Rules};

use crate::support::*;

/// A grid in `letters`, with a row of cells for each of its rows.
type Rows = Vec<Vec<char>>;

fn rows_of(puzzle: &Puzzle) -> Rows {
    written(puzzle.clone(), Format::Letters).lines().map(|row| row.chars().collect()).collect()
}

/// Grids in which every row has a clue, but for one row that may be empty. The first and last
/// column and the largest digit occur, or else a sheet would not show the size.
fn grids(size: usize) -> impl Strategy<Value = Rows> {
    let empty_row = prop::option::weighted(0.4, select(vec![0, 0, size - 1, size - 1, 2]));
    (random_puzzles(Just(size), 20, 25), any::<bool>(), empty_row).prop_map(
        move |(puzzle, is_symmetric, empty_row)| {
            let opposite = |cell: Cell| Cell::new(size - 1 - cell.row(), size - 1 - cell.column());
            let mut rows = rows_of(&puzzle);
            for cell in cells(size) {
                let [own, other] = [cell, opposite(cell)];
                let is_open = [own.row(), other.row()].iter().any(|&row| Some(row) == empty_row);
                let is_black = puzzle.is_black(if is_symmetric { own.min(other) } else { own });
                let sign = &mut rows[own.row()][own.column()];
                *sign = match (
                    is_black && !is_open && own.row() != own.column(),
                    sign.is_ascii_digit(),
                ) {
                    _ if Some(own.row()) == empty_row || own.min(other) == Cell::new(1, 2) => '.',
                    (true, _) => '#',
                    _ if own.row() == own.column()
                        || (own.row() == 1 && own.column() % (size - 1) == 0) =>
                    {
                        char::from(b'0' + (size - own.column()) as u8)
                    }
                    (false, true) => {
                        char::from(b'1' + ((own.row() + 2 * own.column()) % size) as u8)
                    }
                    (false, false) => '.',
                };
            }
            rows
        },
    )
}

#[derive(Clone, Debug)]
struct Stack {
    grids: Vec<Rows>,
    /// Whether it is a spreadsheet, in which blanks are empty fields.
    is_sheet: bool,
    gap: usize,
    /// The empty rows above and below all grids.
    margins: [usize; 2],
    has_titles: bool,
}

fn stacks() -> impl Strategy<Value = Stack> {
    let all = select(&[6, 9, 9][..]).prop_flat_map(|size| prop::collection::vec(grids(size), 2..5));
    let margin = || select(&[0, 0, 0, 1][..]);
    let flags = [prop::bool::weighted(0.8), prop::bool::weighted(0.2)];
    (all, flags, 0..3usize, [margin(), margin()]).prop_map(
        |(grids, [is_sheet, has_titles], gap, margins)| Stack {
            grids,
            is_sheet,
            gap,
            margins,
            has_titles,
        },
    )
}

impl Stack {
    fn lines(&self) -> Vec<String> {
        let row = |cells: &Vec<char>| match self.is_sheet {
            true => cells.iter().join(",").replace('.', ""),
            false => cells.iter().join(" "),
        };
        let empty =
            if self.is_sheet { ",".repeat(self.grids[0][0].len() - 1) } else { String::new() };
        let mut lines = vec![empty.clone(); self.margins[0]];
        for (index, grid) in self.grids.iter().enumerate() {
            lines.extend(vec![empty.clone(); if index > 0 { self.gap } else { 0 }]);
            lines.extend(self.has_titles.then(|| format!("Puzzle {index}{empty}")));
            lines.extend(grid.iter().map(row));
        }
        [lines, vec![empty; self.margins[1]]].concat()
    }

    /// The grids that these lines give, or `None` if there is an error. Every puzzle must be one of the
    /// stack's, unless no reader could tell the lines from an undamaged sheet of that puzzle.
    fn read(&self, lines: &[String]) -> Result<Option<Vec<Rows>>, TestCaseError> {
        let text = lines.join("\n") + "\n";
        let results =
            Reader::new(text.as_bytes()).format(Format::Letters).rules(Rules::Str8ts).collect_vec();
        let grids = results.iter().flatten().map(|game| rows_of(game.puzzle())).collect_vec();
        let has_error = grids.len() < results.len();
        let is_undamaged = |grid: &Rows| match self.has_titles {
            true => lines
                .split(|line| line.starts_with("Puzzle"))
                .any(|part| is_sheet_of(part, std::slice::from_ref(grid))),
            false => !has_error && is_sheet_of(lines, &grids),
        };
        let mut own = self.grids.iter();
        let wrong = grids.iter().filter(|&grid| !self.grids.contains(grid)).collect_vec();
        for grid in &wrong {
            prop_assert!(is_undamaged(grid), "\n{}\ngave\n{:?}", text, grid);
        }
        if wrong.is_empty() {
            prop_assert!(grids.iter().all(|grid| own.contains(grid)), "\n{}", text);
            prop_assert!(has_error || grids == self.grids, "\n{}", text);
        }
        Ok((!has_error).then_some(grids))
    }
}

/// The lines between the first and the last that are not empty.
fn trimmed(lines: &[String]) -> &[String] {
    let filled = lines.iter().positions(|line| line.contains(|c| c != ','));
    filled.minmax().into_option().map_or(&[], |(first, last)| &lines[first..=last])
}

/// Whether the lines are an undamaged sheet of these grids, with equal gaps and any margins.
fn is_sheet_of(lines: &[String], grids: &[Rows]) -> bool {
    (0..=grids[0].len()).any(|gap| {
        let grids = grids.to_vec();
        let own = Stack { grids, is_sheet: true, gap, margins: [0; 2], has_titles: false }.lines();
        trimmed(lines) == trimmed(&own) && lines.windows(own.len()).any(|part| part == own)
    })
}

fn is_empty(row: &[char]) -> bool {
    row.iter().all(|&cell| cell == '.')
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_whole_stack_is_read_unless_an_edge_row_is_empty(stack in stacks()) {
        let grids = stack.read(&stack.lines())?;
        let has_empty_edge = |grid: &Rows| is_empty(&grid[0]) || is_empty(&grid[grid.len() - 1]);
        let may_be_open = stack.is_sheet && stack.grids.iter().any(has_empty_edge);
        prop_assert!(grids.map_or(may_be_open, |grids| grids == stack.grids), "\n{}", stack.lines().join("\n"));
    }

    #[test]
    fn a_damaged_stack_never_gives_a_wrong_puzzle(
        stack in stacks(),
        [grid, row] in any::<[Index; 2]>(),
        damage in 0..5,
    ) {
        let (mut damaged, at) = (stack.clone(), grid.index(stack.grids.len()));
        let (rows, size) = (&mut damaged.grids[at], stack.grids[at].len());
        let row = row.index(size);
        match damage {
            0 => drop(rows.remove(row)),
            1 => rows.insert(row, rows[row].clone()),
            2 => rows[row][0] = '?',
            // This row may then pass for a title, which at the very top it is.
            3 => damaged.grids[at.max(1)][0][0] = '?',
            _ => damaged.grids[stack.grids.len() - 1].truncate(row.clamp(size / 2, size - 2)),
        }
        stack.read(&damaged.lines())?;
    }
}

const WHOLE: &str = "1,,#,\n,,,2\n,4,,\n#,,,3\n";
/// Its last row is empty.
const LOW: &str = "1,,,\n,#,,2\n,4,#,\n,,,\n";
const GAP: &str = ",,,\n";

fn parsed(sheet: &str) -> Puzzle {
    sheet.parse().unwrap()
}

#[test]
fn an_empty_edge_row_is_told_from_a_gap_by_the_other_gaps() {
    let lopsided = LOW.replace(",4,#,", ",4,,");
    let (whole, low) = (parsed(WHOLE), parsed(&lopsided));
    for gap in ["", GAP, &GAP.repeat(2)] {
        assert_reads([WHOLE, &lopsided, WHOLE].join(gap), &[&whole, &low, &whole]);
        // Here no gap is known, so the first grid may have lost a row.
        assert_fault(&[&lopsided, WHOLE].join(gap), "1:1", "leave it open", 0);
        assert_reads([LOW, WHOLE].join(gap), &[&parsed(LOW), &whole]);
    }
    assert_reads(format!("{WHOLE}{GAP}{WHOLE}{WHOLE}{GAP}{GAP}{WHOLE}"), &[&whole; 4]);
}

#[test]
fn evenly_spaced_titles_vouch_for_an_empty_edge() {
    let lopsided = LOW.replace(",4,#,", ",4,,");
    let (whole, low) = (parsed(WHOLE), parsed(&lopsided));
    for gap in ["", GAP] {
        let sheet = |grids: [&str; 3]| grids.map(|grid| format!("Puzzle,,,\n{grid}")).join(gap);
        assert_reads(sheet([&lopsided, &lopsided, WHOLE]), &[&low, &low, &whole]);
    }
    let short = lopsided.strip_suffix(GAP).unwrap();
    let sheet = [short, WHOLE, WHOLE].map(|grid| format!("Puzzle,,,\n{grid}")).join(GAP);
    assert_fault(&sheet, "2:1", "leave it open", 2);
}

#[test]
fn a_dot_settles_two_splittings() {
    let (whole, low) = (parsed(WHOLE), parsed(LOW));
    assert_fault(&[WHOLE, LOW].join(GAP), "1:1", "write a '.' in each empty row", 0);
    assert_reads([WHOLE, &LOW.replace("\n,,,\n", "\n,.,,\n")].join(GAP), &[&whole, &low]);
}

#[test]
fn a_typo_costs_a_stack_only_its_own_grid() {
    assert_fault(&[WHOLE, &WHOLE.replace('4', "?"), WHOLE].join(GAP), "8:2", "unexpected '?'", 2);
    assert_fault(&[&WHOLE.replace(",4,,", ",4,"), LOW, WHOLE].concat(), "3:1", "this one has 3", 2);
    assert_fault(&[SMALL, &SMALL.replace('4', "?"), SMALL].concat(), "7:2", "unexpected '?'", 2);
}

#[test]
fn a_clue_in_the_corner_is_no_size_line_above_a_doubled_row() {
    assert_reads(format!("4,,,\n{WHOLE}"), &[&parsed(WHOLE)]);
    assert_fault("4,,,\n,,,2\n,,,2\n,4,,\n#,,,3\n", "5:1", "a row too many", 0);
}

#[test]
fn a_gap_never_replaces_a_damaged_first_row() {
    let results = read(format!("One,,,\n{WHOLE}{GAP}Two,,,\n?,,,\n1,,,2\n,4,,\n#,,,3\n{GAP}"));
    assert_eq!(results.iter().flatten().collect_vec(), [&parsed(WHOLE)]);
    assert!(results.iter().any(Result::is_err));
}

#[test]
fn rows_that_are_whole_in_another_format_close_no_stack() {
    let rows = ["1..#", "...2", "...2", ".4..", "2..3", "1...", "..2.", ".4..", "3.#1"];
    let text = rows.map(|row| row.chars().join(" ")).join("\n");
    assert_fault(&text, "1:1", "none of them was read", 0);
}

#[test]
fn a_sheet_whose_only_cell_lies_beyond_its_width_is_an_error() {
    assert!(matches!(read(format!(",,,,,,1\n{}", GAP.repeat(3)))[..], [Err(_)]));
}

#[test]
fn a_long_stack_is_read_whole_or_not_at_all() {
    for grid in [WHOLE, SMALL] {
        assert_eq!(read(grid.repeat(5000)).iter().flatten().count(), 5000);
        let text = grid.repeat(5000);
        assert_fault(text.split_once('\n').unwrap().1, "1:1", "none of them was read", 0);
    }
}
