"""A game, and all that can be done with one."""

from __future__ import annotations

from collections.abc import Iterable
from types import EllipsisType
from typing import SupportsIndex

from . import _native
from ._errors import InputError
from ._names import Engine, Technique
from ._options import (
    CheckOptions,
    CnfOptions,
    CrosscheckOptions,
    DecodeOptions,
    Options,
    PictureOptions,
    SolveOptions,
    SolverOptions,
    StepOptions,
    StrPath,
    Unpack,
    merged,
)
from ._position import Position
from ._results import Advice, Check, Count, Crosscheck, Explanation, Grade, Hint, Proof, Solving
from ._values import CellLike, GridLike, Mark, mark_from, name_of


def _task(usual: str, **modes: tuple[bool, str]) -> str:
    """The library's call for whichever of some exclusive flags is set."""
    chosen = {flag: task for flag, (is_set, task) in modes.items() if is_set}
    if len(chosen) > 1:
        raise InputError(f"{' and '.join(chosen)} cannot be used together")
    return next(iter(chosen.values()), usual)


def solving_task(first: bool, all: bool) -> str:
    return _task("solve", first=(first, "solve_first"), all=(all, "solve_all"))


class Game(Position):
    """A puzzle with its name and level, a player's entries and their pencil marks.

    A game never changes: a move returns a new one. Keyword arguments are the program's flags.
    Every call that solves takes `timeout` in seconds, `lang` and `notation`.
    """

    __slots__ = ()

    def solve(
        self,
        *,
        first: bool = False,
        all: bool = False,
        limit: int = 16,
        engine: Engine = "sat",
        **options: Unpack[SolveOptions],
    ) -> Solving:
        """Finds a solution and looks for a second. `first` skips that, and `all` lists `limit`.

        It also takes solver, solver_args, trust_solver, encoding, at_most_one, presolve, where and
        simd. Entries are never taken for clues.
        """
        request = merged(options, SolveOptions, limit=limit, engine=engine)
        return Solving(self, self._native.run(solving_task(first, all), request))

    def count(
        self,
        *,
        limit: int = 1_000_000,
        engine: Engine | None = None,
        **options: Unpack[SolveOptions],
    ) -> Count:
        """Counts the solutions up to `limit`, with the options of `solve`.

        As in the program, the engine is "hybrid" unless an option is about SAT.
        """
        is_about_sat = options.keys() & {"solver", "encoding", "at_most_one", "presolve"}
        engine = engine or ("sat" if is_about_sat else "hybrid")
        request = merged(options, SolveOptions, limit=limit, engine=engine)
        return Count(self, self._native.run("count", request))

    def check(self, **options: Unpack[CheckOptions]) -> Check:
        """Judges the puzzle and the entries. With `notes`, pencil marks are not judged."""
        return Check(self, self._native.run("check", merged(options, CheckOptions)))

    def hint(
        self,
        *,
        nudge: bool = False,
        step: bool = False,
        apply: bool = False,
        **options: Unpack[StepOptions],
    ) -> Hint:
        """The steps up to the next digit, only the first `step`, or only a `nudge`.

        With `apply`, the result's `game` has the steps written in. It also takes notes and
        assume_unique. A puzzle without exactly one solution raises `NotUniqueError`.
        """
        if nudge and apply:
            raise InputError("nudge and apply cannot be used together")
        task = _task("hint", nudge=(nudge, "nudge"), step=(step, "hint_step"))
        report = self._native.run(task, merged(options, StepOptions))
        return Hint(self._with(report.applied_to(self._native)) if apply else self, report)

    def explain(
        self, *, resume: bool = False, draft: bool = False, **options: Unpack[StepOptions]
    ) -> Explanation:
        """All steps from the clues, or with `resume` from the entries and pencil marks.

        It needs exactly one solution, but a `draft` may have several.
        """
        task = _task("explain", resume=(resume, "resume"), draft=(draft, "explain_draft"))
        return Explanation(self, self._native.run(task, merged(options, StepOptions)))

    def grade(self, **options: Unpack[Options]) -> Grade:
        """How hard the puzzle is. It needs exactly one solution."""
        return Grade(self, self._native.run("grade", merged(options, Options)))

    def advise(self, *, limit: int = 1_000_000, **options: Unpack[Options]) -> Advice:
        """Which digits a draft allows, and what each clue more or less would do."""
        return Advice(self, self._native.run("advise", merged(options, Options, limit=limit)))

    def practice_position(self, technique: Technique, **options: Unpack[Options]) -> Game | None:
        """The game played on until `technique` is the next step, if the hints ever use it."""
        position = self._native.practice_position(technique, merged(options, Options))
        return position and self._with(position)

    def crosscheck(
        self,
        answer: Game | GridLike | EllipsisType | None = ...,
        *,
        solvers: Iterable[StrPath] = (),
        **options: Unpack[CrosscheckOptions],
    ) -> Crosscheck:
        """Compares the native engine, varisat, any external `solvers`, and your `answer`.

        That is a filled grid, or None for "no solution".
        """
        if isinstance(solvers, str):
            raise TypeError("solvers: expected a list of names")
        # The library takes the puzzle unchanged for "no solution".
        grid = None if answer is ... else self._copy(self.puzzle if answer is None else answer)
        request = merged(options, CrosscheckOptions, answer=grid, solvers=solvers)
        return Crosscheck(self, self._native.run("crosscheck", request))

    def cnf(self, **options: Unpack[CnfOptions]) -> list[list[int]]:
        """The clauses, with as many models as the puzzle has solutions.

        It takes encoding, at_most_one, presolve, where and unique.
        """
        return self._native.cnf(merged(options, CnfOptions))

    def dimacs(self, *, annotate: bool = False, **options: Unpack[CnfOptions]) -> str:
        """The same clauses as the text of a DIMACS file, with the puzzle in its comments."""
        return self._native.dimacs(merged(options, CnfOptions, annotate=annotate))

    def decode(
        self,
        model: Iterable[SupportsIndex] | None,
        *,
        where: str | None = None,
        unique: bool = False,
        **options: Unpack[DecodeOptions],
    ) -> Solving:
        """Turns a model of `cnf()` into a verified grid. Only the cells' variables count.

        None stands for "unsatisfiable", and is believed only after solving again. Pass the same
        `where` and `unique` as to `cnf`. An answer that is wrong raises `InputError`.
        """
        report = self._native.decode(
            model, merged(options, DecodeOptions, where=where, unique=unique)
        )
        # As in a DIMACS file, only the puzzle and its name take part.
        return Solving(self.puzzle.with_name(self.name), report)

    def variable(self, cell: CellLike, digit: SupportsIndex) -> int:
        """The variable of `cnf()` which says that a cell holds a digit."""
        return self._native.variable(name_of(cell), digit)

    def mark_of(self, literal: SupportsIndex) -> Mark | None:
        """The cell and digit of a variable or its negation, or None for an auxiliary variable."""
        data = self._native.mark_of(literal)
        return None if data is None else mark_from(data)

    def prove(
        self,
        *,
        lrat: bool = False,
        solver: StrPath = "varisat",
        where: str | None = None,
        **options: Unpack[SolverOptions],
    ) -> Proof:
        """A checked proof that there is no solution, or no other. `solver` must write DRAT."""
        request = merged(options, SolverOptions, lrat=lrat, prover=solver, where=where)
        return Proof(self, self._native.run("prove", request))

    def svg(self, **options: Unpack[PictureOptions]) -> str:
        """A picture. It takes solved, candidates and monochrome."""
        return _native.svg(self._native, merged(options, PictureOptions))

    def png(self, *, pixels: int | None = None, **options: Unpack[PictureOptions]) -> bytes:
        """The same picture as a PNG file, `pixels` wide."""
        return _native.png(self._native, merged(options, PictureOptions, pixels=pixels))


def game_of(value: object) -> _native.Game:
    if not isinstance(value, Game):
        raise TypeError(f"expected a Game, not {type(value).__name__}: parse and read make them")
    return value._native
