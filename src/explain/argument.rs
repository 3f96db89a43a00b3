//! What each technique saw, as data. `language/` puts it into words.
//!
//! A `run` is the cells of a compartment, in order. `starts` are the lowest digits of the
//! straights that fit it.

use crate::puzzle::{Cell, Digit, DigitSet, Mark, Rules, Unit};

pub enum Argument {
    /// The digits on the board leave their units. `left` is what each cell keeps, if they are few.
    Elimination {
        rules: Rules,
        left: Option<Vec<(Cell, DigitSet)>>,
    },
    /// Cells with one candidate each.
    Singles(Vec<Mark>),
    /// The only place of a digit in a unit that holds every digit.
    OnlyPlaceInUnit {
        unit: Unit,
        mark: Mark,
    },
    /// The only place of a sure digit.
    OnlyPlaceInRun {
        run: Vec<Cell>,
        starts: DigitSet,
        mark: Mark,
    },
    /// The only place of a digit in a box with no more `digits` than white cells.
    OnlyPlaceInBox {
        unit: Unit,
        digits: DigitSet,
        mark: Mark,
    },
    /// The candidates of one or two cells keep a straight within reach of them.
    Range {
        run: Vec<Cell>,
        anchors: Vec<(Cell, DigitSet)>,
        reach: Reach,
    },
    /// No cell has the digits `gaps`, which cuts off `stranded`.
    Stranded {
        run: Vec<Cell>,
        gaps: DigitSet,
        stranded: DigitSet,
    },
    /// In a compartment of two, `cell` is next to the `digits` of `other`.
    Neighbour {
        cell: Cell,
        other: Cell,
        digits: DigitSet,
    },
    OnlyStraights {
        run: Vec<Cell>,
        starts: DigitSet,
    },
    /// The candidates, `all`, fall into blocks, and something follows within the block `group`.
    Split {
        run: Vec<Cell>,
        all: DigitSet,
        group: DigitSet,
        then: InGroup,
    },
    /// The digits `too_far` are out of reach of every one of a cell's `own`.
    Gap {
        run: Vec<Cell>,
        cell: Cell,
        own: DigitSet,
        too_far: DigitSet,
    },
    Sure {
        run: Vec<Cell>,
        starts: DigitSet,
        sure: DigitSet,
        unit: Unit,
    },
    /// The places of a needed digit, and the unit that holds them and all struck cells, if any.
    BoxLine {
        needer: Needer,
        digit: Digit,
        places: Vec<Cell>,
        within: Option<Unit>,
    },
    NakedSet {
        unit: Unit,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    HiddenSet {
        needer: Needer,
        digits: DigitSet,
        cells: Vec<Cell>,
    },
    /// The straights that can be shared out among the cells.
    Fillings(Choice),
    /// The straights of `out` each overlap all those of `beside`.
    Locked {
        unit: Unit,
        out: Choice,
        beside: Choice,
    },
    /// `ways` is `None` where there are too many to tell.
    Required {
        unit: Unit,
        mark: Mark,
        ways: Option<Ways>,
    },
    Forbidden {
        unit: Unit,
        digits: DigitSet,
        ways: Ways,
    },
    /// `ways` is `None` where there is none.
    WholeLine {
        unit: Unit,
        ways: Option<Ways>,
    },
    Fish(FishLines),
    /// Counts and fish that build on each other, and what the last of them leads to.
    Setti(Vec<SettiLink>),
    /// Each of the pivot's two candidates, with the cell into which it forces `digit`.
    YWing {
        pivot: Cell,
        wings: [(Digit, Cell); 2],
        digit: Digit,
    },
    /// At least one pair. Each excludes the first statement of the next.
    Chain(Vec<Alternative>),
    Assumption(Mark),
    DeadEnd(DeadEnd),
    Trial {
        mark: Mark,
        dead_end: DeadEnd,
    },
}

/// The lowest and highest digits that a straight can have, where they rule anything out.
#[derive(Clone, Copy)]
pub enum Reach {
    Between(usize, usize),
    From(usize),
    UpTo(usize),
}

/// What would follow if a straight lay in one block of its candidates.
#[derive(Clone, Copy)]
pub enum InGroup {
    NoDigit(Cell),
    OnlyDigit(Mark),
    OnlyPlace(Mark),
}

/// What is sure to hold a digit.
pub enum Needer {
    Unit(Unit),
    Run(Vec<Cell>),
}

/// A compartment, and some straights for it.
#[derive(Clone)]
pub struct Choice {
    pub run: Vec<Cell>,
    pub straights: Vec<DigitSet>,
}

/// How the straights of a line can lie side by side.
pub enum Ways {
    /// Each way, with a straight for each compartment.
    Few(Vec<Vec<DigitSet>>),
    /// For each compartment, its straights in any way.
    Many(Vec<Choice>),
}

/// Some rows, or some columns.
#[derive(Clone, PartialEq)]
pub struct Parallels {
    pub are_rows: bool,
    /// Counted from 1.
    pub numbers: Vec<usize>,
}

/// The lines of `base` need a digit, and have it only in as many lines of `cover`.
pub struct FishLines {
    pub digit: Digit,
    pub base: Parallels,
    pub cover: Parallels,
}

pub enum SettiLink {
    Count(DigitCount),
    Fish(FishLines),
    /// The ways that are left to fill a line, or `None`.
    Line(Unit, Option<Ways>),
}

/// The fewest and the most.
pub type Bounds = (usize, usize);

/// How often some digits are in the rows, and how often in the columns.
pub struct DigitCount {
    pub digits: DigitSet,
    /// For each row, and for each column.
    pub bounds: [Vec<Bounds>; 2],
    /// The lines for which equal totals leave narrower bounds.
    pub narrowed: Vec<(Parallels, Bounds)>,
}

/// The sum of the bounds of some lines.
pub fn total(lines: &[Bounds]) -> Bounds {
    lines.iter().fold((0, 0), |sum, line| (sum.0 + line.0, sum.1 + line.1))
}

impl DigitCount {
    /// In a count of one digit, the rows and the columns that lack it, and those that may hold it.
    pub fn lacking(&self) -> [[Parallels; 2]; 2] {
        [0, 1].map(|direction| {
            [(0, 0), (0, 1)].map(|wanted| {
                let lines = (1..).zip(&self.bounds[direction]).filter(|&(_, &line)| line == wanted);
                Parallels {
                    are_rows: direction == 0,
                    numbers: lines.map(|(number, _)| number).collect(),
                }
            })
        })
    }
}

/// Two statements of which one holds: the first fails, so the second holds.
pub struct Alternative {
    pub fails: Assertion,
    pub holds: Assertion,
    pub why: Either,
}

#[derive(PartialEq)]
pub enum Assertion {
    Cell(Mark),
    Straights { run: Vec<Cell>, starts: DigitSet },
}

/// Why one of two statements holds.
#[derive(Clone, Copy)]
pub enum Either {
    TwoCandidates,
    TwoPlaces(Unit),
    Straights,
}

#[derive(Clone, Debug)]
pub enum DeadEnd {
    NoCandidate(Cell),
    /// Without the `missing` digits, a unit has fewer digits than cells.
    TooFewDigits {
        unit: Unit,
        missing: DigitSet,
    },
    NoStraight(Vec<Cell>),
}
