"""What a game holds, its moves and its text: the part of `Game` that needs no search."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterable
from typing import Any, Generic, SupportsIndex, TypeVar

from ._errors import PuzzleWarning
from ._names import Format, Rules
from ._native import Game as NativeGame
from ._options import Options, Unpack, WordOptions, merged
from ._records import converter
from ._values import Cell, CellLike, Grid, GridLike, Mark, cell_named, name_of, rows_of

_T = TypeVar("_T")
_Self = TypeVar("_Self", bound="Position")


class _Held(Generic[_T]):
    """A read-only attribute. Each reading gives new lists, which the caller may change."""

    def __init__(self, hint: object, doc: str) -> None:
        self.convert, self.__doc__ = converter(hint), doc

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, game: Position | None, owner: type) -> _T:
        return self if game is None else self.convert(game._native.attribute(self.name))  # type: ignore[return-value]


class Position:
    __slots__ = ("_doubtful", "_native")
    _native: NativeGame
    _doubtful: list[str] | None

    name = _Held[str | None](str | None, "The name.")
    level = _Held[str | None](str | None, "The level that its source states. `grade` measures one.")
    seed = _Held[str | None](str | None, "The seed, if it was generated.")
    rules = _Held[Rules](Rules, "The rule set.")
    size = _Held[int](int, "The number of rows.")
    digits = _Held[Grid](Grid, "The clues, on white and black cells.")
    black = _Held[list[list[bool]]](list[list[bool]], "Which cells are black.")
    filled = _Held[Grid](Grid, "The clues and the entries together.")
    entries = _Held[list[Mark]](list[Mark], "The digits that the player has entered.")
    pencil = _Held[list[Mark]](list[Mark], "The player's pencil marks.")
    unread = _Held[list[Cell]](list[Cell], "The cells of a picture that could not be read.")
    empty_cells = _Held[list[Cell]](list[Cell], "The white cells without a clue or an entry.")
    is_solved = _Held[bool](bool, "Whether the entries fill the grid and break no rule.")
    units = _Held[list[list[Cell]]](list[list[Cell]], "The cells in which no digit may repeat.")
    compartments = _Held[list[list[Cell]]](list[list[Cell]], "The runs that must be straights.")

    def __init__(
        self,
        digits: GridLike,
        black: GridLike | None = None,
        *,
        rules: Rules | None = None,
        name: str | None = None,
        level: str | None = None,
    ) -> None:
        """A puzzle from nested lists or arrays: its clues, with 0 for none, and its black cells.

        Without `rules`, it is a Str8ts if `black` is given or its size has no boxes, and otherwise
        a Sudoku.
        """
        data = {"digits": rows_of("digits", digits), "rules": rules, "name": name, "level": level}
        mask = None if black is None else rows_of("black", black)
        self.__setstate__((json.dumps(data | {"black": mask}), None))
        if rules is None and mask and not any(map(any, mask)):
            text = "no cell is black, but black= makes it a Str8ts: pass rules='sudoku' or 'str8ts'"
            warnings.warn(text, PuzzleWarning, stacklevel=2)

    @classmethod
    def _of(cls: type[_Self], native: NativeGame, doubtful: list[str] | None = None) -> _Self:
        game = cls.__new__(cls)
        game._native, game._doubtful = native, doubtful
        return game

    def _with(self: _Self, native: NativeGame) -> _Self:
        return self._of(native, self._doubtful)

    def _with_doubtful(self, data: dict[str, Any]) -> dict[str, Any]:
        if self._doubtful is None:
            return data
        return {"unread": [], **data, "doubtful": list(self._doubtful)}

    @staticmethod
    def _copy(grid: Position | GridLike) -> NativeGame:
        """A filled-in copy, of which only the digits and colours count, so any rules will do."""
        if isinstance(grid, Position):
            return grid._native
        return NativeGame(json.dumps({"digits": rows_of("grid", grid), "rules": "str8ts"}))

    @property
    def doubtful(self) -> list[Cell]:
        """If it is from a picture, the cells to compare with that."""
        return [cell_named(name) for name in self._doubtful or ()]

    @property
    def puzzle(self: _Self) -> _Self:
        """The rules and clues alone, to compare games whatever their names and entries."""
        return self._of(self._native.puzzle())

    def forms(self: _Self) -> list[_Self]:
        """The puzzle turned, mirrored, and with its digits reversed. All are equally hard."""
        return [self._of(form) for form in self._native.forms()]

    def candidates(self, cell: CellLike) -> list[int]:
        """An empty cell's pencil marks, or else the digits that stand nowhere in its units."""
        return self._native.candidates(name_of(cell))

    def with_name(self: _Self, name: str | None) -> _Self:
        """The game under another name."""
        return self._with(self._native.with_name(name or ""))

    def with_level(self: _Self, level: str | None) -> _Self:
        """The game with another level, which may be any word."""
        return self._with(self._native.with_level(level or ""))

    def with_entry(self: _Self, cell: CellLike, digit: SupportsIndex) -> _Self:
        """The game with a digit entered in a cell, in place of any other."""
        return self._with(self._native.with_entry(name_of(cell), digit))

    def without_entry(self: _Self, cell: CellLike) -> _Self:
        """The game with a cell's entry taken back."""
        return self._with(self._native.without_entry(name_of(cell)))

    def with_entries(self: _Self, grid: Position | GridLike) -> _Self:
        """The game with the digits that a filled-in copy has beyond the clues as its entries."""
        return self._with(self._native.with_entries_of(self._copy(grid)))

    def with_pencil(self: _Self, cell: CellLike, digits: Iterable[SupportsIndex]) -> _Self:
        """The game with just these pencil marks in a cell."""
        return self._with(self._native.with_pencil(name_of(cell), digits))

    def violation(self, grid: Position | GridLike, **options: Unpack[WordOptions]) -> str | None:
        """The verifier: a rule that `grid` breaks, or None if it is a solution."""
        return self._native.violation(self._copy(grid), merged(options, WordOptions))

    def instructions(self, **options: Unpack[WordOptions]) -> str:
        """The rules in words, as a book prints them."""
        return self._native.instructions(merged(options, WordOptions))

    def board(self, **options: Unpack[WordOptions]) -> str:
        """The board in text, as `print` shows it."""
        return self._native.board(merged(options, WordOptions))

    def to_text(self, format: Format, **options: Unpack[Options]) -> str:
        """The game in one of the formats, as whole lines. Only "json" holds every game whole."""
        return self._native.to_text(format, merged(options, Options))

    def to_link(self, base: str | None = None) -> str:
        """A link to str8ts.com, or to the browser app at the address `base`."""
        return self._native.to_link(base)

    def to_dict(self) -> dict[str, Any]:
        """The object that the program prints with --json. `parse` reads it back."""
        return self._with_doubtful(self._native.to_dict())

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native)

    def __getstate__(self) -> tuple[str, list[str] | None]:
        return self.to_text("json"), self._doubtful

    def __setstate__(self, state: tuple[str, list[str] | None]) -> None:
        self._native, self._doubtful = NativeGame(state[0]), state[1]

    def __str__(self) -> str:
        return self.board()

    def __repr__(self) -> str:
        labels = "".join(f" {label!r}" for label in (self.name, self.level) if label)
        clues = sum(digit > 0 for row in self.digits for digit in row)
        counts = {"clues": clues, "entries": len(self.entries), "pencil": len(self.pencil)}
        told = "".join(f" {name}={count}" for name, count in counts.items() if count)
        return f"<Game{labels} {self.size}x{self.size} {self.rules}{told}>"

    def _repr_svg_(self) -> str:
        return self._native.figure()
