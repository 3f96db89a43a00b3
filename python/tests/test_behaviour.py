"""Errors, time limits, threads and signals."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from conftest import AMBIGUOUS, SMALL

import str8ts_sat as s
from str8ts_sat import _native

EMPTY = s.Game([[0] * 9] * 9)
ENDLESS = {
    "count": lambda: EMPTY.count(limit=10**15),
    "varisat": lambda: EMPTY.count(limit=10**15, engine="sat"),
    "advise": lambda: EMPTY.advise(limit=10**15),
    "generate": lambda: next(s.generate(min_score=10**6, timeout=10**6, count=2, jobs=2)),
    # Whichever thread gets the quick puzzle has to wait for the other.
    "solve_many": lambda: s.solve_many([s.parse(SMALL), EMPTY], 2, all=True, limit=10**15),
}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: s.parse(""), "line 1, column 1: found no puzzle"),
        (lambda game: s.parse(f"{SMALL}\n\n{SMALL}"), "line 6, column 1: a second puzzle"),
        (lambda game: s.parse("X9B" + "0a" * 81), "format='packed' or format='sudoku'"),
        (lambda game: s.parse(b"\x89PNG\r\n\x1a\n"), "the picture is damaged"),
        (lambda game: s.Game([]), "1 to 64 rows"),
        (lambda game: s.Game([[1, 2], [3]]), "row 2 has 1 cell"),
        (lambda game: s.Game([[-1]]), "digits: r1c1 is -1, and not a digit"),
        (lambda game: s.Game([[1, 0], [0.5, 0]]), "r2c1 is 0.5"),
        (lambda game: s.parse([[float("nan")]]), "r1c1 is nan"),
        (lambda game: s.Game([["1"]]), "r1c1 is '1'"),
        (lambda game: s.Game([0] * 81), "expected a list of rows"),
        (lambda game: game.with_entries(None), "expected a list of rows"),
        (lambda game: game.candidates("r9c9"), "outside the grid"),
        (lambda game: game.hint(nudge=True, apply=True), "together"),
        (lambda game: s.Game([[0]], [[0, 0]]), "black"),
        (lambda game: game.with_entry((0, 1), 1), "r1c2 is a black cell"),
        (lambda game: game.with_entry((-1, 0), 1), "from 0"),
        (lambda game: game.with_entry((64, 0), 1), "r65c1"),
        (lambda game: game.with_entry("r1c1", 256), "digit: .* out of range"),
        (lambda game: game.with_pencil("r1c1", [5]), "out of range"),
        (lambda game: game.with_entries([[1]]), "1x1, not 4x4"),
        (lambda game: game.variable("r1c1", 5), "5 in r1c1 is out of range"),
        (lambda game: game.solve(timeout=float("nan")), "timeout: expected"),
        (lambda game: game.solve(first=True, all=True), "together"),
        (lambda game: game.solve(where="(" * 10**5), "formula"),
        (lambda game: game.count(limit=0), "limit: expected"),
        (lambda game: game.to_link(), "only 9x9"),
        (lambda game: game.png(pixels=10**6), "8192"),
        (lambda game: s.solve_many([game], jobs=0), "jobs: expected"),
        (lambda game: s.generate(size=-1), "size: .* out of range"),
        (lambda game: s.generate(keep=5, level="tough"), "cannot have a level"),
        (lambda game: s.book([]), "at least one"),
        (lambda game: s.book([game], gutter="wide"), "gutter: expected"),
        (lambda game: s.parse(AMBIGUOUS).grade(), "several solutions"),
    ],
)
def test_bad_input_names_its_cause(small, call, cause):
    with pytest.raises(s.InputError, match=cause):
        call(small)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: game.hint(where="r1c1=2"), "unexpected keyword argument 'where'"),
        (lambda game: game.solve(timeout="1"), "timeout: "),
        (lambda game: s.parse(Path("puzzle.txt")), "read takes a path"),
        (lambda game: s.solve_many([SMALL]), "expected a Game, not str"),
        (lambda game: s.generate(complete="draft.txt"), "expected a Game, not str"),
    ],
)
def test_a_wrong_call_is_a_type_error(small, call, cause):
    with pytest.raises(TypeError, match=cause):
        call(small)


def test_a_time_limit_without_a_result_raises(small):
    calls = small.hint, small.explain, small.grade, lambda **own: next(s.generate(**own))
    for call in calls:
        with pytest.raises(TimeoutError):
            call(timeout=0)
    assert small.solve(timeout=float("inf")).verdict == "unique"


def test_a_missing_solver_is_named(small, tmp_path):
    for call in small.solve, small.count, small.prove:
        with pytest.raises(s.SolverError, match="was not found"):
            call(solver=tmp_path / "missing")


def test_a_panic_is_an_ordinary_exception(small):
    with pytest.raises(RuntimeError, match="a fault in str8ts_sat: on request"):
        _native.panic_for_test()
    assert small.solve().verdict == "unique"


def interrupt(work):
    """Another thread sends Ctrl-C, which it can only if the work has released the GIL."""
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_endless_work(small, name):
    interrupt(ENDLESS[name])
    assert small.solve().verdict == "unique"


def test_ctrl_c_ends_the_wait_for_a_pipe():
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe, open(writing, "wb", buffering=0) as writer:
        writer.write(s.parse(SMALL).to_text("json").encode())
        games = s.read(pipe)
        assert next(games).size == 4
        interrupt(lambda: next(games))


def test_ctrl_c_kills_an_external_solver(small, tmp_path):
    solver = tmp_path / "solver"
    solver.write_text(f"#!/bin/sh\necho $$ > {tmp_path}/pid\nkill -INT $PPID\nexec sleep 999\n")
    solver.chmod(0o755)
    with pytest.raises(KeyboardInterrupt):
        small.solve(solver=solver)
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_the_interpreter_exits_while_a_thread_is_at_work():
    script = """
import threading, time, str8ts_sat as s
game = s.Game([[0] * 9] * 9)
threading.Thread(target=lambda: game.count(limit=10**15), daemon=True).start()
time.sleep(0.2)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
