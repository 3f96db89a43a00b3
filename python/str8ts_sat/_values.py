"""Cells, marks and grids."""

import operator
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, SupportsIndex

from ._errors import InputError

_NUMBERS = range(65)
"""0, and the digits of the largest grid."""


class Cell(NamedTuple):
    """A row and a column from 0, which index a grid. It prints as its name, which counts from 1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"


class Mark(NamedTuple):
    """A digit in a cell: a clue, an entry or a candidate. It prints as r3c7=5."""

    cell: Cell
    digit: int

    def __str__(self) -> str:
        return f"{self.cell}={self.digit}"


class Array(Protocol):
    """A NumPy array, or another like it."""

    def tolist(self) -> Any: ...  # noqa: ANN401


Grid = list[list[int]]
"""Rows of digits, with 0 for a cell without one."""
GridLike = Sequence[Sequence[SupportsIndex | None] | Array] | Array
CellLike = str | tuple[SupportsIndex, SupportsIndex]
"""A name such as "r3c7", or a row and a column from 0."""


def cell_named(name: str) -> Cell:
    row, column = name[1:].split("c")
    return Cell(int(row) - 1, int(column) - 1)


def mark_from(data: dict[str, Any]) -> Mark:
    return Mark(cell_named(data["cell"]), data["digit"])


def name_of(cell: CellLike) -> str:
    if isinstance(cell, str):
        return cell
    indexes = [operator.index(index) for index in cell]
    if len(indexes) != 2 or min(indexes) < 0:
        raise InputError(f"a cell is a row and a column from 0, not {cell!r}")
    return str(Cell(*indexes))


def _plain(value: Any) -> Any:  # noqa: ANN401
    return value.tolist() if hasattr(value, "tolist") else value


def rows_of(name: str, grid: GridLike) -> list[list[int]]:
    """Nested lists or arrays as lists of whole numbers. The library judges their size."""
    rows = _plain(grid)
    rows = [_plain(row) for row in rows] if isinstance(rows, list | tuple) else [None]
    if not all(isinstance(row, list | tuple) for row in rows):
        raise InputError(f"{name}: expected a list of rows, or an array of two dimensions")

    def number(value: object, row: int, column: int) -> int:
        value = 0 if value is None else _plain(value)
        if not (isinstance(value, int | float) and value in _NUMBERS):
            raise InputError(f"{name}: {Cell(row, column)} is {value!r}, and not a digit or 0")
        return int(value)

    return [[number(own, y, x) for x, own in enumerate(row)] for y, row in enumerate(rows)]
