"""Typed attributes over the program's JSON. Each becomes Python objects when it is first read."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Callable
from functools import cached_property
from types import UnionType
from typing import TYPE_CHECKING, Any, ClassVar, Union, get_args, get_origin, get_type_hints

from . import _native
from ._values import Cell, Mark, cell_named, mark_from

if TYPE_CHECKING:
    from ._game import Game

_ATTRIBUTES: dict[type, dict[str, Callable[[Any], Any]]] = {}
"""The annotated attributes of each class of record, with their converters."""
_RARE_FLAGS = ("timed_out", "incompatible", "conditional")
"""These stand in a `repr` only if they are true."""
_MAX_SHOWN = 4
"""A longer list stands in a `repr` by its length."""


def converter(hint: Any) -> Callable[[Any], Any]:  # noqa: ANN401
    """From JSON to the type `hint`. JSON may leave out what is None, false or an empty list."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        present = converter(parts[0])
        return lambda value: None if value is None else present(value)
    if origin is list and parts[0] is not int:
        item = converter(parts[0])
        return lambda value: [item(own) for own in value or ()]
    if origin is None and issubclass(hint, Record):
        return lambda value: hint(value)
    special: dict[object, Callable[[Any], Any]] = {Cell: cell_named, Mark: mark_from, bool: bool}
    return special.get(hint, lambda value: value)


def _brief(value: object) -> str:
    if isinstance(value, list):
        is_short = len(value) <= _MAX_SHOWN and isinstance(value[0], Cell | Mark | int | str)
        return f"[{', '.join(map(_brief, value))}]" if is_short else f"[{len(value)} in all]"
    return str(value) if isinstance(value, Cell | Mark) else repr(value)


class Record:
    """A JSON object, with an attribute for each of a subclass's annotations."""

    _not_in_repr: ClassVar[tuple[str, ...]] = ("text",)

    def __init_subclass__(cls) -> None:
        """Lists the attributes for `help`."""
        lines = (f"    {name}: {hint}" for name, hint in inspect.get_annotations(cls).items())
        cls.__doc__ = "\n".join([inspect.cleandoc(cls.__doc__ or ""), "", *lines])

    @classmethod
    def _attributes(cls) -> dict[str, Callable[[Any], Any]]:
        if cls not in _ATTRIBUTES:
            hints = get_type_hints(cls).items()
            _ATTRIBUTES[cls] = {name: converter(hint) for name, hint in hints if name[0] != "_"}
        return _ATTRIBUTES[cls]

    # A type checker would take this to mean that every name is an attribute.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            convert = self._attributes().get(name)
            if convert is None:
                return object.__getattribute__(self, name)
            # A key that is a keyword of Python has an underscore added.
            value = self.__dict__[name] = convert(self._value(name.rstrip("_")))
            return value

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(self._attributes().keys() - self.__dict__.keys())]

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data

    def _value(self, key: str) -> object:
        return self._data.get(key)

    def to_dict(self) -> dict[str, Any]:
        """The object that the program prints with --json."""
        return copy.deepcopy(self._data)

    def __eq__(self, other: object) -> bool:
        return self._data == other._data if isinstance(other, type(self)) else NotImplemented

    def __str__(self) -> str:
        return str(self._value("text") or repr(self))

    def __repr__(self) -> str:
        values = ((name, getattr(self, name)) for name in self._attributes())
        shown = (
            f" {name}={_brief(value)}"
            for name, value in values
            if name not in self._not_in_repr
            and value not in (None, [])
            and (value is not False or name not in _RARE_FLAGS)
        )
        return f"<{type(self).__name__}{''.join(shown)}>"


class Result(Record):
    """What work on a game found."""

    _not_in_repr = ("stats", "solution", "cnf", "drat", "lrat")
    _judges_entries = False
    """Whether its JSON names the doubtful cells of a picture."""

    def __init__(self, game: Game | None, report: _native.Report | _SavedReport) -> None:
        self._game, self._report = game, report

    @property
    def game(self) -> Game:
        """The game that it is about."""
        assert self._game is not None
        return self._game

    @cached_property
    def _data(self) -> dict[str, Any]:  # type: ignore[override]
        return self.to_dict()

    def _value(self, key: str) -> object:
        value = self._report.attribute(key)
        return self._data.get(key) if value is None else value

    def to_dict(self) -> dict[str, Any]:
        """The object that the program prints with --json. It starts with the game's keys."""
        data = self._report.to_dict(self._game._native if self._game else None)
        return self._game._with_doubtful(data) if self._game and self._judges_entries else data

    def __str__(self) -> str:
        return self._report.text(self._game._native if self._game else None) or repr(self)

    def __reduce__(self) -> tuple[type[Result], tuple[Game | None, _SavedReport]]:
        attributes = {name: self._report.attribute(name) for name in self._attributes()}
        return type(self), (self._game, _SavedReport(self.to_dict(), attributes, str(self)))


class _SavedReport:
    """All that a native report tells, in a form that can be pickled."""

    def __init__(self, data: dict[str, Any], attributes: dict[str, object], text: str) -> None:
        self._data, self.attribute, self._text = data, attributes.get, text

    def to_dict(self, game: _native.Game | None) -> dict[str, Any]:
        return copy.deepcopy(self._data)

    def text(self, game: _native.Game | None) -> str:
        return self._text
