"""The tests compare the installed package with the program: `$STR8TS_SAT`, or that on the path."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

import str8ts_sat as s

ROOT = Path(__file__).parents[2]
SMALL = ".##.\n...2\n.4..\n1b#3"
SOLUTION = [[2, 0, 0, 4], [4, 3, 1, 2], [3, 4, 2, 1], [1, 2, 0, 3]]
UNSOLVABLE = ".##.\n...2\n.1..\n1b#3"
AMBIGUOUS = ".##.\n....\n....\n.##."


def sample(name):
    return next(s.read(ROOT / "puzzles" / name))


def program(*arguments, stdin=""):
    command = [os.environ.get("STR8TS_SAT", "str8ts-sat"), *map(str, arguments)]
    run = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")
    assert run.returncode != 2, run.stderr
    return run.stdout


def program_json(*arguments, stdin=""):
    return [json.loads(line) for line in program(*arguments, "--json", stdin=stdin).splitlines()]


def flags(options):
    """The flags that are the same as some keyword arguments."""
    names = {name: "--" + name.replace("_", "-") for name in options}
    return [names[name] if own is True else f"{names[name]}={own}" for name, own in options.items()]


@pytest.fixture
def small():
    return s.parse(SMALL)


@pytest.fixture(autouse=True)
def ctrl_c():
    """A shell's background job starts with Ctrl-C ignored."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
