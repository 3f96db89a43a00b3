"""What work on a game finds. The attributes are the keys of the program's JSON, and a few more."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._names import Level, Technique, Verdict
from ._parts import Addition, Fix, Move, Nudge, Reason, Removal, Stats, Step
from ._records import Result
from ._values import Cell, Grid, Mark

if TYPE_CHECKING:
    from ._game import Game


class Solving(Result):
    """A verdict, with solutions that have passed the verifier."""

    verdict: Verdict
    solutions: list[Grid]
    """In each, a black cell has its digit or 0."""
    complete: bool
    """Whether these are all the solutions."""
    message: str | None
    """A rule that the clues plainly break."""
    timed_out: bool
    stats: Stats

    def __bool__(self) -> bool:
        return bool(self.solutions)


class Proof(Solving):
    """A verdict. If it is "unique" or "none", it comes with a proof that has been checked."""

    cnf: str | None
    """The claim, in DIMACS: the puzzle, with a last clause against its solution if it has one."""
    drat: str | None
    lrat: str | None

    def __bool__(self) -> bool:
        return self.drat is not None


class Verification(Result):
    """What the files of a proof turned out to prove."""

    verified: bool
    verdict: Verdict
    """What was proved, or else "unknown"."""
    solutions: list[Grid]
    conditional: bool
    """Whether the claim is only about the solutions that meet a condition."""
    message: str | None
    """Why nothing was proved."""
    timed_out: bool

    @property
    def game(self) -> Game | None:  # type: ignore[override]
        """The puzzle in the comments of the CNF, if they have one."""
        return self._game

    def __bool__(self) -> bool:
        return self.verified


class Count(Result):
    """A number of solutions."""

    count: int
    complete: bool
    """Whether the count is exact, and not "at least"."""
    verdict: Verdict
    timed_out: bool
    stats: Stats

    def __bool__(self) -> bool:
        return self.count > 0


class Crosscheck(Result):
    """What several engines, and your own answer, say of one puzzle."""

    agree: bool | None
    """None if none disagree, but one left a question open."""
    engines: dict[str, Verdict]
    disagreements: list[str]
    timed_out: bool

    def __bool__(self) -> bool:
        return self.agree is True


class Check(Result):
    """Whether a puzzle has exactly one solution and the entries are right, and if not, why."""

    _judges_entries = True

    passed: bool
    """Whether there is one solution, no wrong entry and no unread cell."""
    verdict: Verdict
    finished: bool
    """Whether every white cell is filled, and rightly."""
    wrong: list[Mark]
    """The entries that no solution has."""
    missing: list[Cell]
    """The empty cells where no solution has any of the pencil marks."""
    clashes: list[Mark]
    """The entries that visibly break a rule."""
    unread: list[Cell]
    incompatible: bool
    """Whether each entry is in some solution, but no solution has them all."""
    conflict: list[Mark]
    """With no solution: a minimal set of clues that cannot stand together."""
    suspects: list[Mark]
    """With no solution: every clue whose removal alone makes the puzzle solvable."""
    fixes: list[Fix]
    """The changes of one cell that give exactly one solution, the likeliest slip first."""
    moves: list[Move]
    """The same for a clue that moves by one cell."""
    swaps: list[Move]
    """The same for a black cell that changes places with a white one."""
    ambiguous: list[Cell]
    """With several solutions: the cells that differ among them."""
    suggested: list[Mark]
    """With several solutions: clues that together leave exactly one."""
    redundant: list[Mark]
    """With one solution: every clue that could be dropped on its own."""
    timed_out: bool

    def __bool__(self) -> bool:
        return self.passed


class Hint(Result):
    """The wrong entries, or else what to do next."""

    _judges_entries = True

    verdict: Verdict
    steps: list[Step]
    next_digit: Mark | None
    """The digit that the steps lead to."""
    nudge: Nudge | None
    wrong: list[Mark]
    missing: list[Cell]
    """The cells whose pencil marks lack their digit. If there are any, the steps use no marks."""
    unread: list[Cell]


class Explanation(Result):
    """A puzzle solved step by step, or a draft as far as logic gets."""

    verdict: Verdict
    steps: list[Step]
    solution: Grid
    """For a draft, it is one of several."""
    wrong: list[Mark]
    missing: list[Cell]


class Grade(Result):
    """How hard a puzzle is."""

    level: Level
    score: float
    reasons: list[Reason]
    """The parts of the score, which add up to it."""
    techniques: dict[Technique, int]
    """How many rounds each technique took."""


class Advice(Result):
    """What a setter can do next with a draft."""

    count: int
    complete: bool
    verdict: Verdict
    possible: list[Mark]
    """The digits of open cells that some solution has."""
    additions: list[Addition]
    """Each clue that leaves fewer solutions but some, the fewest first."""
    removals: list[Removal]
    """With one solution: each clue that could go."""
    timed_out: bool
