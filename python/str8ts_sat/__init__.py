"""Solve, explain, grade, generate and draw Str8ts and Sudoku puzzles.

>>> import str8ts_sat as s
>>> game = s.parse(".##.\\n...2\\n.4..\\n1b#3")
>>> game.solve().verdict
'unique'

Games come from `parse`, `read`, `generate` or `Game`, and most work is a method of `Game`.
"""

from ._errors import (
    GenerateError,
    InputError,
    InternalError,
    NotUniqueError,
    PuzzleWarning,
    ReadError,
    SolverError,
)
from ._functions import book, decode, describe, solve_many, verify
from ._game import Game
from ._generating import generate
from ._names import (
    AtMostOne,
    Encoding,
    Engine,
    Format,
    Language,
    Level,
    Notation,
    Rules,
    Symmetry,
    Technique,
    Verdict,
)
from ._native import VERSION
from ._parts import (
    Addition,
    Fix,
    LineCount,
    Link,
    Move,
    Nudge,
    Reason,
    Removal,
    Statement,
    Stats,
    Step,
)
from ._reading import parse, parse_all, read
from ._results import (
    Advice,
    Check,
    Count,
    Crosscheck,
    Explanation,
    Grade,
    Hint,
    Proof,
    Solving,
    Verification,
)
from ._values import Cell, CellLike, Grid, GridLike, Mark

__version__ = VERSION
__all__ = [
    "Addition",
    "Advice",
    "AtMostOne",
    "Cell",
    "CellLike",
    "Check",
    "Count",
    "Crosscheck",
    "Encoding",
    "Engine",
    "Explanation",
    "Fix",
    "Format",
    "Game",
    "GenerateError",
    "Grade",
    "Grid",
    "GridLike",
    "Hint",
    "InputError",
    "InternalError",
    "Language",
    "Level",
    "LineCount",
    "Link",
    "Mark",
    "Move",
    "NotUniqueError",
    "Notation",
    "Nudge",
    "Proof",
    "PuzzleWarning",
    "ReadError",
    "Reason",
    "Removal",
    "Rules",
    "SolverError",
    "Solving",
    "Statement",
    "Stats",
    "Step",
    "Symmetry",
    "Technique",
    "Verdict",
    "Verification",
    "book",
    "decode",
    "describe",
    "generate",
    "parse",
    "parse_all",
    "read",
    "solve_many",
    "verify",
]
