"""What is raised, and what is warned of. A time limit raises the built-in `TimeoutError`."""

import json
from typing import Any

from ._names import Verdict


class InputError(ValueError):
    """A puzzle, a move, a model or an option is not valid."""


class ReadError(InputError):
    """A text or a picture is no puzzle. `line` and `column` count from 1; a picture has none."""

    def __init__(self, cause: str, source: str, line: int | None, column: int | None) -> None:
        super().__init__(cause, source, line, column)
        self.cause, self.source, self.line, self.column = cause, source, line, column

    def __str__(self) -> str:
        place = f", line {self.line}, column {self.column}" if self.line else ""
        return f"{self.source}{place}: {self.cause}"


class NotUniqueError(InputError):
    """The work needs exactly one solution, and the puzzle has none or several."""

    @property
    def verdict(self) -> Verdict:
        """Either "none" or "multiple"."""
        verdict: Verdict = self.to_dict()["verdict"]
        return verdict

    def to_dict(self) -> dict[str, Any]:
        """The object that the program prints with --json in place of the result."""
        data: dict[str, Any] = json.loads(self.args[0])
        return data

    def __str__(self) -> str:
        data = self.to_dict()
        return f"{data['name']!r}: {data['message']}" if data["name"] else str(data["message"])

    def __repr__(self) -> str:
        return f"NotUniqueError({str(self)!r})"


class GenerateError(InputError):
    """No puzzle of the kind that was asked for exists, or none was found."""


class SolverError(RuntimeError):
    """An external solver is missing, failed, gave up or answered wrongly."""


class InternalError(RuntimeError):
    """A fault in this package."""


class PuzzleWarning(UserWarning):
    """A puzzle was read or drawn, but deserves a second look."""
