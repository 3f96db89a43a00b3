//! Grids that are stacked in a sheet or a text, whole and damaged.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use str8ts_sat::{Cell, Format, Puzzle, Reader, Rules};

use crate::support::*;

/// A grid in `letters`, with a row of cells for each of its rows.
type Rows = Vec<Vec<char>>;

fn puzzle(rows: &Rows) -> Puzzle {
    let text = rows.iter().map(String::from_iter).join("\n");
    let game = Reader::new(text.as_bytes()).rules(Rules::Str8ts).next().unwrap().unwrap();
    game.puzzle().clone()
}

/// Grids in which every row has a clue, but for one row that may be empty. The first and last
/// column and the largest digit occur, or else a sheet would not show the size.
fn grids(size: usize) -> impl Strategy<Value = Rows> {
    let empty_row = prop::option::weighted(0.4, select(vec![0, 0, size - 1, size - 1, 2]));
    (random_puzzles(Just(size), 20, 25), any::<bool>(), empty_row).prop_map(
        move |(puzzle, is_symmetric, empty_row)| {
            let opposite = |cell: Cell| Cell::new(size - 1 - cell.row(), size - 1 - cell.column());
            let text = written(puzzle.clone(), Format::Letters);
            let mut rows: Rows = text.lines().map(|row| row.chars().collect()).collect();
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

    /// The puzzles that these lines give, and whether there is an error. All must be the stack's.
    fn read(&self, lines: &[String]) -> Result<(usize, bool), TestCaseError> {
        let text = lines.join("\n") + "\n";
        let results =
            Reader::new(text.as_bytes()).format(Format::Letters).rules(Rules::Str8ts).collect_vec();
        let mut own = self.grids.iter().map(puzzle);
        for game in results.iter().flatten() {
            let found = written(game.clone(), Format::Letters);
            prop_assert!(own.contains(game.puzzle()), "\n{}\ngave\n{}", text, found);
        }
        let (good, has_error) =
            (results.iter().flatten().count(), results.iter().any(Result::is_err));
        prop_assert!(has_error || good == self.grids.len(), "\n{}", text);
        Ok((good, has_error))
    }
}

fn is_empty(row: &[char]) -> bool {
    row.iter().all(|&cell| cell == '.')
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_whole_stack_is_read_unless_an_edge_row_is_empty(stack in stacks()) {
        let (_, has_error) = stack.read(&stack.lines())?;
        let has_empty_edge = |grid: &Rows| is_empty(&grid[0]) || is_empty(&grid[grid.len() - 1]);
        let may_be_open = stack.is_sheet && stack.grids.iter().any(has_empty_edge);
        prop_assert!(may_be_open || !has_error, "\n{}", stack.lines().join("\n"));
    }

    #[test]
    fn a_damaged_stack_never_gives_a_wrong_puzzle(
        stack in stacks(),
        [grid, row] in any::<[Index; 2]>(),
        damage in 0..4,
    ) {
        let (mut damaged, at) = (stack.clone(), grid.index(stack.grids.len()));
        let (rows, size) = (&mut damaged.grids[at], stack.grids[at].len());
        let row = row.index(size);
        match damage {
            0 => drop(rows.remove(row)),
            1 => rows.insert(row, rows[row].clone()),
            2 => rows[row][0] = '?',
            _ => damaged.grids[stack.grids.len() - 1].truncate(row.clamp(size / 2, size - 2)),
        }
        // No reader can see damage that leaves a well-formed sheet of other grids: a lost row at
        // the edge that held only clues, or a doubled one without clues in place of an empty one.
        // Above a row too many, a first row with nothing but the size is a size line.
        let own = &stack.grids[at][row];
        let is_invisible = match damage {
            0 => !own.contains(&'#') && [0, 1, size - 2, size - 1].contains(&row),
            1 => !own.iter().any(char::is_ascii_digit) || is_empty(&stack.grids[at][0][1..]) && !is_empty(&stack.grids[at][0]),
            _ => false,
        };
        prop_assume!(!(stack.is_sheet && is_invisible));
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
    assert_fault(&[SMALL, &SMALL.replace('4', "?"), SMALL].concat(), "7:2", "unexpected '?'", 2);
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
