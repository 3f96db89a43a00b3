"""Games from text, files and pictures."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from typing import IO, Any

from . import _native
from ._errors import ReadError
from ._game import Game
from ._options import ReadOptions, StrPath, Unpack, merged
from ._values import GridLike, rows_of

_CHUNK_SIZE = 1 << 16

OnError = Callable[[ReadError], object]


def as_bytes(text: object) -> bytes:
    if not isinstance(text, str | bytes | bytearray | memoryview):
        advice = ": read takes a path" if isinstance(text, os.PathLike) else ""
        raise TypeError(f"expected str or bytes, not {type(text).__name__}{advice}")
    return text.encode() if isinstance(text, str) else bytes(text)


def _games(reader: _native.Reader, on_error: OnError | None) -> Iterator[Game]:
    while batch := reader.take():
        for item in batch:
            if not isinstance(item, ReadError):
                yield Game._of(*item)
            elif on_error is not None:
                on_error(item)
            else:
                raise item


def parse(data: str | bytes | Mapping[str, Any] | GridLike, **options: Unpack[ReadOptions]) -> Game:
    """One puzzle: text in any format, a link, a file's bytes, a `to_dict()`, or rows of digits.

    `format` and `rules` override what is detected. Bad text raises `ReadError`.
    """
    if isinstance(data, Mapping):
        grids = {
            key: rows_of(key, data[key]) for key in ("digits", "black") if data.get(key) is not None
        }
        data = json.dumps({**data, **grids})
    elif isinstance(data, list | tuple) or hasattr(data, "__array__"):
        data = json.dumps({"digits": rows_of("digits", data)})  # type: ignore[arg-type]
    reader = _native.Reader(iter([as_bytes(data)]), "<text>", True, merged(options, ReadOptions))
    [game] = _games(reader, None)
    return game


def parse_all(
    text: str | bytes, *, on_error: OnError | None = None, **options: Unpack[ReadOptions]
) -> list[Game]:
    """All the puzzles in a text, as `read` gives those of a file."""
    reader = _native.Reader(iter([as_bytes(text)]), "<text>", False, merged(options, ReadOptions))
    return list(_games(reader, on_error))


def _chunks(file: IO[str] | IO[bytes]) -> Iterator[bytes]:
    # Unlike `read`, `read1` does not wait for a pipe to fill.
    while chunk := getattr(file, "read1", file.read)(_CHUNK_SIZE):
        yield as_bytes(chunk)


def read(
    file: StrPath | IO[str] | IO[bytes],
    *,
    on_error: OnError | None = None,
    **options: Unpack[ReadOptions],
) -> Iterator[Game]:
    """The puzzles of a path or an open file, one by one. It may be a photo or a screenshot.

    A bad puzzle raises `ReadError`. With `on_error`, it is passed to that function instead, and
    reading goes on.
    """
    with ExitStack() as stack:
        if isinstance(file, str | os.PathLike):
            file = stack.enter_context(open(file, "rb"))
        elif not hasattr(file, "read"):
            raise TypeError(f"expected a path or an open file, not {type(file).__name__}")
        origin = str(getattr(file, "name", "<file>")).encode(errors="replace").decode()
        reader = _native.Reader(_chunks(file), origin, False, merged(options, ReadOptions))
        yield from _games(reader, on_error)
