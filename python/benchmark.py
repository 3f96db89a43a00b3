"""Times the package beside the program, on one list of puzzles.

python python/benchmark.py LIST --program target/release/str8ts-sat
"""

import argparse
import subprocess
import time
from collections.abc import Callable
from subprocess import DEVNULL

import str8ts_sat as s


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(path: str, program: str, jobs: int, rounds: int) -> None:
    games = list(s.read(path))
    command = [program, "solve", "--jobs", str(jobs), "--to", "digits", path]
    ways: dict[str, Callable[[], object]] = {
        "the program": lambda: subprocess.run(command, stdout=DEVNULL, stderr=DEVNULL, check=True),
        "solve_many": lambda: s.solve_many(games, jobs),
        "read, solve_many, verdict": lambda: [
            solving.verdict for solving in s.solve_many(s.read(path), jobs)
        ],
    }
    if jobs == 1:
        ways["solve, verdict"] = lambda: [game.solve().verdict for game in games]
        ways["solve, solutions"] = lambda: [game.solve().solutions for game in games]
        ways["solve, to_dict"] = lambda: [game.solve().to_dict() for game in games]
    times = [[seconds(work) for work in ways.values()] for _ in range(rounds)]
    best = [min(own) for own in zip(*times, strict=True)]
    for name, own in zip(ways, best, strict=True):
        print(f"| {jobs} | {name} | {1e6 * own / len(games):.1f} µs | {own / best[0]:.2f}x |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", help="puzzles that each have a solution")
    parser.add_argument("--program", default="str8ts-sat")
    parser.add_argument("--rounds", type=int, default=50)
    arguments = parser.parse_args()
    print("| Threads | Way | A puzzle | Beside the program |\n|---|---|---|---|")
    for jobs in (1, 2):
        measure(arguments.list, arguments.program, jobs, arguments.rounds)


if __name__ == "__main__":
    main()
