"""New puzzles."""

import secrets
import time
from collections.abc import Iterable, Iterator

from . import _native
from ._game import Game, game_of
from ._names import Language, Level, Rules, Symmetry, Technique

_SEEDS = 10**10
"""A random seed has at most ten digits, so that it is easy to type again."""
_BATCH_SECONDS = 0.1
"""Batches grow while they take less than this. Larger ones keep the threads busier."""


def generate(
    *,
    level: Level | Iterable[Level] = (),
    count: int | None = None,
    seed: str | int | None = None,
    size: int | None = None,
    rules: Rules | None = None,
    technique: Technique | None = None,
    no_trials: bool = False,
    minimal: bool = False,
    symmetry: Symmetry = "point",
    black: float | None = None,
    pattern: Game | None = None,
    complete: Game | None = None,
    exclude: Iterable[Game] = (),
    max_clues: int | None = None,
    min_score: float | None = None,
    keep: float | None = None,
    timeout: float | None = None,
    jobs: int | None = None,
    lang: Language = "en",
) -> Iterator[Game]:
    """New puzzles, each with exactly one solution. The arguments are the program's flags.

    Several levels are taken in turn, and `count` is by default one for each. A seed gives the same
    puzzles as in the program, on any number of `jobs`. With `keep`, the grids are instances for
    SAT solvers, and may have several solutions.
    """
    recipe = dict(locals())
    recipe["level"] = level.split(",") if isinstance(level, str) else level
    recipe["seed"] = str(secrets.randbelow(_SEEDS) if seed is None else seed)
    recipe["exclude"] = [game_of(game) for game in exclude]
    for name, game in (("pattern", pattern), ("complete", complete)):
        recipe[name] = None if game is None else game_of(game)
    return _games(_native.Series(recipe))


def _games(series: _native.Series) -> Iterator[Game]:
    made, size = 0, series.jobs
    while made < series.count:
        start = time.monotonic()
        games, error = series.make(made, min(size, series.count - made))
        made += len(games)
        is_quick = time.monotonic() - start < _BATCH_SECONDS
        size = 2 * size if is_quick else size
        yield from map(Game._of, games)
        if error:
            raise error
