"""The keyword arguments that several calls share. Each is the program's flag of that name."""

import sys
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, TypedDict

from ._names import AtMostOne, Encoding, Format, Language, Notation, Rules

if sys.version_info >= (3, 11):
    from typing import Unpack as Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack as Unpack
else:
    # It only stands in annotations, which are not evaluated.
    Unpack = Any

StrPath = str | PathLike[str]


class ReadOptions(TypedDict, total=False):
    format: Format | None
    rules: Rules | None
    lang: Language


class WordOptions(TypedDict, total=False):
    lang: Language
    notation: Notation


class Options(WordOptions, total=False):
    timeout: float | None


class CheckOptions(Options, total=False):
    notes: bool


class StepOptions(CheckOptions, total=False):
    assume_unique: bool


class DecodeOptions(Options, total=False):
    trust_solver: bool


class EncodingOptions(Options, total=False):
    encoding: Encoding
    at_most_one: AtMostOne


class CnfOptions(EncodingOptions, total=False):
    presolve: bool | None
    where: str | None
    unique: bool


class SolverOptions(EncodingOptions, total=False):
    solver_args: Sequence[str]


class CrosscheckOptions(SolverOptions, DecodeOptions, total=False):
    pass


class SolveOptions(CrosscheckOptions, total=False):
    solver: StrPath
    presolve: bool | None
    where: str | None
    simd: bool


class PictureOptions(TypedDict, total=False):
    solved: bool
    candidates: bool
    monochrome: bool
    lang: Language
    timeout: float | None


def merged(given: Mapping[str, object], kind: Any, **own: object) -> dict[str, object]:  # noqa: ANN401
    """A call's own arguments with its shared options, which must be those of the class `kind`."""
    for name, value in given.items():
        if name not in kind.__optional_keys__:
            known = ", ".join(sorted(kind.__optional_keys__))
            raise TypeError(f"unexpected keyword argument {name!r}: the options here are {known}")
        own[name] = value
    return own
