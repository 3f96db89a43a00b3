"""Clauses, models and proofs."""

import subprocess

import numpy as np
import pytest
from conftest import AMBIGUOUS, SMALL, SOLUTION, UNSOLVABLE, flags, program, program_json, sample
from pysat.formula import CNF
from pysat.solvers import Glucose4

import str8ts_sat as s

WAYS = [
    {},
    {"encoding": "window", "at_most_one": "sequential"},
    {"encoding": "span", "presolve": True},
    {"where": "r2c2=3 | r2c2=2"},
]


@pytest.mark.parametrize("options", [*WAYS, {"unique": True}], ids=str)
def test_the_clauses_are_those_of_the_program(small, options):
    text = program("dimacs", *flags(options), stdin=small.to_text("json"))
    assert small.dimacs(**options) == text
    assert small.cnf(**options) == CNF(from_string=text).clauses


@pytest.mark.parametrize("options", WAYS, ids=str)
def test_the_models_are_the_solutions(options):
    game = s.parse(AMBIGUOUS)
    with Glucose4(bootstrap_with=game.cnf(**options)) as solver:
        grids = [game.decode(model).solutions[0] for model in solver.enum_models()]
    assert len(grids) > 1
    assert sorted(grids) == sorted(game.solve(all=True, limit=9999, **options).solutions)


@pytest.mark.parametrize("text", [SMALL, AMBIGUOUS, UNSOLVABLE])
def test_the_answer_to_a_claim_gives_the_verdict(text):
    game = s.parse(text)
    with Glucose4(bootstrap_with=game.cnf(unique=True)) as solver:
        solver.solve()
        assert game.decode(solver.get_model(), unique=True).verdict == game.solve().verdict


def test_the_blocked_solution_is_no_second_one(small):
    with Glucose4(bootstrap_with=small.cnf()) as solver:
        assert solver.solve()
        assert small.decode(solver.get_model(), unique=True).verdict == "solved"


def test_variables_and_marks_go_both_ways(small):
    marks = [small.mark_of(variable) for variable in range(1, 65)]
    assert [small.variable(*mark) for mark in marks] == list(range(1, 65))
    assert (small.variable("r1c2", 3), str(small.mark_of(-7))) == (7, "r1c2=3")
    assert [small.mark_of(other) for other in (0, 65, -(2**63))] == [None] * 3


def test_a_wrong_answer_is_never_believed(small):
    cells = [(row, column) for row in range(4) for column in range(4) if SOLUTION[row][column]]
    model = [small.variable(cell, SOLUTION[cell[0]][cell[1]]) for cell in cells]
    assert small.decode(np.array([*model, 0])).solutions == [SOLUTION]
    for wrong, cause in [
        (None, "says unsatisfiable, but"),
        ([], "r1c1 is empty"),
        ([*model, 3], "both 2 and 3 in r1c1"),
        ([*model, -2], "2 and its negation"),
        ([0, *model], "has a 0"),
        ([3, *model[1:]], "not a solution"),
        ([2**70], "out of range"),
    ]:
        with pytest.raises(s.InputError, match=cause):
            small.decode(wrong)
    with pytest.raises(s.InputError, match="does not meet the condition"):
        small.decode(model, where="r1c1=3")
    assert small.decode(None, where="r1c1=3").verdict == "none"
    assert s.parse(UNSOLVABLE).decode(None).verdict == "none"
    assert s.parse(UNSOLVABLE).decode(None, timeout=0).verdict == "unknown"


def test_decoding_gives_the_json_of_the_program(tmp_path):
    [game] = s.generate(seed=1)
    cnf, result = tmp_path / "puzzle.cnf", tmp_path / "result.txt"
    cnf.write_text(game.dimacs())
    assert subprocess.run(["minisat", cnf, result], capture_output=True).returncode == 10
    [expected] = program_json("decode", cnf, result)
    assert s.decode(cnf.read_text(), result.read_bytes()).to_dict() == expected
    assert game.decode(map(int, result.read_text().split()[1:])).to_dict() == expected


def test_proofs_are_those_of_the_program(tmp_path):
    game = sample("extreme.txt")
    proof = game.prove(lrat=True)
    expected = program_json("prove", "--lrat", "-o", tmp_path, stdin=game.to_text("json"))
    assert [proof.to_dict()] == expected
    for name in "cnf", "drat", "lrat":
        assert getattr(proof, name) == (tmp_path / f"claim.{name}").read_text()
    assert [s.verify(tmp_path).to_dict()] == program_json("verify", tmp_path)
    assert s.verify(tmp_path) == s.verify(proof)

    (tmp_path / "claim.lrat").write_text("")
    assert "LRAT" in s.verify(tmp_path).message
    assert not s.verify(cnf=proof.cnf, drat="0\n")
    assert s.verify(cnf="", drat="").game is None
    with pytest.raises(s.InputError, match="'multiple' comes without a proof"):
        s.verify(s.parse(AMBIGUOUS).prove())


def test_the_proof_of_another_solver_is_checked():
    game = sample("extreme.txt")
    with Glucose4(bootstrap_with=game.cnf(unique=True), with_proof=True) as solver:
        assert not solver.solve()
        drat = "\n".join(solver.get_proof())
    assert s.verify(cnf=game.dimacs(unique=True), drat=drat).verdict == "unique"
    assert s.verify(game.prove(solver="cadical"))
    assert game.crosscheck(solvers=["minisat"]).engines["minisat"] == "unique"
