"""Work on many games, and on the files of SAT tools."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from . import _native
from ._errors import InputError
from ._game import Game, game_of, solving_task
from ._names import Engine, Language, Technique
from ._options import DecodeOptions, Options, PictureOptions, SolveOptions, StrPath, Unpack, merged
from ._reading import as_bytes
from ._results import Proof, Solving, Verification


def solve_many(
    games: Iterable[Game],
    jobs: int | None = None,
    *,
    first: bool = False,
    all: bool = False,
    limit: int = 16,
    engine: Engine = "sat",
    **options: Unpack[SolveOptions],
) -> list[Solving]:
    """`Game.solve` for each game, in order, on `jobs` threads or else on all cores."""
    request = merged(options, SolveOptions, jobs=jobs, limit=limit, engine=engine)
    games = list(games)
    reports = _native.run_many(list(map(game_of, games)), solving_task(first, all), request)
    return list(map(Solving, games, reports))


def book(
    games: Iterable[Game],
    *,
    title: str | None = None,
    imprint: str | None = None,
    paper: str = "a4",
    gutter: float | str = 0,
    per_page: int = 1,
    answers: bool = False,
    answers_per_page: int | None = None,
    chapters: bool = False,
    first_number: int | None = None,
    **options: Unpack[PictureOptions],
) -> bytes:
    """A PDF file of the games. The arguments are the flags of `render`, but `imprint` is text."""
    layout = {name: value for name, value in locals().items() if name not in ("games", "options")}
    return _native.book(list(map(game_of, games)), merged(options, PictureOptions, **layout))


def decode(cnf: str | bytes, result: str | bytes, **options: Unpack[DecodeOptions]) -> Solving:
    """Turns the text that a SAT solver printed for a `Game.dimacs` into a verified grid."""
    request = merged(options, DecodeOptions)
    game, report = _native.decode_files(as_bytes(cnf), as_bytes(result), request)
    return Solving(Game._of(game), report)


def verify(
    proof: Proof | StrPath | None = None,
    *,
    cnf: str | bytes | None = None,
    drat: str | bytes | None = None,
    lrat: str | bytes | None = None,
    **options: Unpack[Options],
) -> Verification:
    """Checks a `Proof`, a folder that the program's `prove` wrote, or the texts of such files.

    The CNF must be the encoding of the puzzle in its comments, and each proof must refute it.
    """
    if proof is not None and (cnf, drat, lrat) != (None, None, None):
        raise TypeError("a proof and texts cannot be used together")
    if isinstance(proof, Proof):
        if proof.cnf is None:
            raise InputError(f"the verdict {proof.verdict!r} comes without a proof")
        cnf, drat, lrat = proof.cnf, proof.drat, proof.lrat
    elif proof is not None:
        cnf_path, drat_path, lrat_path = (Path(proof, name) for name in _native.PROOF_FILES)
        cnf, drat = cnf_path.read_bytes(), drat_path.read_bytes()
        lrat = lrat_path.read_bytes() if lrat_path.exists() else None
    if cnf is None or drat is None:
        raise TypeError("pass either a proof, or the texts cnf and drat")
    texts = as_bytes(cnf), as_bytes(drat), None if lrat is None else as_bytes(lrat)
    game, report = _native.verify(*texts, merged(options, Options))
    return Verification(game and Game._of(game), report)


def describe(technique: Technique, *, lang: Language = "en") -> str:
    """What a technique is and why it holds, in words for a newcomer."""
    return _native.describe(technique, {"lang": lang})
