"""The parts of results."""

from __future__ import annotations

from ._names import Level, LinkKind, Technique
from ._records import Record
from ._values import Cell, Mark


class Statement(Record):
    """That one of some cells holds a digit, or that none does."""

    cells: list[Cell]
    digit: int
    holds: bool


class LineCount(Record):
    """The rows and columns, numbered from 1, that Setti's rule counts for a digit."""

    digit: int
    rows: list[int]
    columns: list[int]


class Link(Record):
    """That one statement follows from another."""

    if_: Statement
    then: Statement
    by: LinkKind
    because: list[Cell]
    count: LineCount | None
    text: str


class Step(Record):
    """One step of a hint or an explanation."""

    technique: Technique
    key: bool
    """Whether a brief explanation shows it."""
    text: str
    because: list[Cell]
    """The cells that the reasoning looks at."""
    place: list[Mark]
    remove: list[Mark]
    counts: list[LineCount]
    chains: list[list[Link]]
    """The links of a chain, or of each case of a case split."""
    steps: list[Step]
    """A trial's own steps."""


class Nudge(Record):
    """Where to look and with which technique. It names no digit."""

    technique: Technique
    cells: list[Cell]
    because: list[Cell]
    text: str


class Reason(Record):
    """A part of a grade's score."""

    what: str
    count: int
    points: float


class Fix(Record):
    """A cell as it is after a change of its digit or its colour. The digit is 0 for none."""

    cell: Cell
    digit: int
    black: bool


class Move(Record):
    """Where a clue or a black cell was typed, and where it belongs."""

    from_: Cell
    to: Cell


class Addition(Record):
    """A clue that a draft could get."""

    cell: Cell
    digit: int
    count: int
    """How many solutions it leaves, or unless `complete`, at least so many."""
    complete: bool
    level: Level | None
    """The level, if it leaves one solution."""


class Removal(Record):
    """A clue that could go, with the level and the score without it."""

    cell: Cell
    level: Level
    score: float


class Stats(Record):
    """The work of a search. Only external solvers report the last three."""

    variables: int
    clauses: int
    sat_calls: int
    nodes: int
    conflicts: int | None
    decisions: int | None
    propagations: int | None
