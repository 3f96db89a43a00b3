"""Results equal the program's JSON, and have the attributes that their types promise."""

import pickle
import typing
from functools import cache
from types import UnionType

import pytest
from conftest import AMBIGUOUS, ROOT, SMALL, SOLUTION, UNSOLVABLE, flags, program_json, sample

import str8ts_sat as s
from str8ts_sat import _names
from str8ts_sat._records import Record

CALLS = [
    ("solve", {}),
    ("solve", {"first": True, "lang": "de", "notation": "a1"}),
    ("solve", {"all": True, "limit": 3, "engine": "native"}),
    ("solve", {"timeout": 0}),
    ("solve", {"where": "r2c2=3", "encoding": "span", "at_most_one": "product"}),
    ("count", {"limit": 100}),
    ("count", {"timeout": 0}),
    ("check", {}),
    ("check", {"notes": True}),
    ("check", {"timeout": 0}),
    ("hint", {}),
    ("hint", {"nudge": True, "lang": "de"}),
    ("hint", {"step": True, "apply": True}),
    ("explain", {"assume_unique": True, "notation": "a1"}),
    ("explain", {"resume": True, "lang": "de"}),
    ("explain", {"draft": True}),
    ("grade", {"lang": "de"}),
    ("advise", {"limit": 100}),
    ("advise", {"timeout": 0}),
    ("crosscheck", {}),
    ("crosscheck", {"timeout": 0}),
]


@cache
def games():
    small = s.parse(SMALL).with_name("Größe\n\x1b")
    played = [
        small.with_entry("r1c1", 1),
        small.with_entries(SOLUTION),
        small.with_entry("r1c1", 2).with_pencil("r2c1", [1, 3]),
        s.parse(small.to_dict() | {"unread": ["r1c1"]}),
        s.parse(AMBIGUOUS).with_entry("r2c1", 1).with_entry("r2c2", 1),
    ]
    mistyped = [
        UNSOLVABLE,
        ".##.\n2..2\n.4..\n1b#3",
        ".##.\n...2\n.4..\n1a#3",
        ".##.\n....\n....\n1b#.",
        "#.#.\n...2\n.4..\n1b#3",
    ]
    samples = ["extreme.txt", "size-12.txt", "str8ts-bx.jsonl", "sudoku.jsonl"]
    hard = s.read(ROOT / "web/tests/data/hard.txt")
    return [small, *played, *map(s.parse, mistyped), *map(sample, samples), *hard]


def outcome(game, command, options):
    try:
        return getattr(game, command)(**options)
    except s.NotUniqueError as error:
        assert error.verdict == game.solve().verdict
        return error


@pytest.mark.parametrize(("command", "options"), CALLS, ids=str)
def test_to_dict_is_the_json_of_the_program(command, options):
    for game in games():
        if "where" in options and game.black[1][1]:
            continue
        [expected] = program_json(command, *flags(options), stdin=game.to_text("json"))
        assert outcome(game, command, options).to_dict() == expected


@cache
def results():
    found = [outcome(game, *call) for game in games() for call in CALLS]
    small, proof = s.parse(SMALL), s.parse(SMALL).prove(lrat=True, where="r1c1=2")
    found += [
        proof,
        small.prove(timeout=0),
        s.parse(".##.\n2..2\n.4..\n1b#3").prove(),
        s.verify(proof),
        s.verify(proof, timeout=0),
        s.verify(cnf="nonsense", drat=""),
        small.crosscheck(None),
        sample("extreme.txt").solve(engine="native"),
        sample("extreme.txt").solve(solver="minisat"),
        next(s.generate(technique="setti", seed=1)).explain(),
    ]
    return [result for result in found if isinstance(result, Record)]


def assert_has_type(value, hint, seen):
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, UnionType):
        assert parts[1:] == (type(None),)
        if value is not None:
            assert_has_type(value, parts[0], seen)
    elif origin is typing.Literal:
        assert value in parts
    else:
        assert type(value) is (origin or hint)
        for item in value if origin else ():
            assert_has_type(item, parts[0], seen)
        for item in value.values() if origin is dict else ():
            assert_has_type(item, parts[1], seen)
    if type(value) is hint and isinstance(value, Record):
        for name, own in public_hints(hint).items():
            assert_has_type(getattr(value, name), own, seen)
            seen.update([(hint, name)] if getattr(value, name) else [])


def public_hints(kind):
    return {name: own for name, own in typing.get_type_hints(kind).items() if name[0] != "_"}


def test_every_attribute_has_its_type_and_some_result_fills_it():
    seen = set()
    for result in results():
        assert_has_type(result, type(result), seen)
    kinds = [own for own in vars(s).values() if isinstance(own, type) and issubclass(own, Record)]
    assert {(kind, name) for kind in kinds for name in public_hints(kind)} - seen == set()


def test_every_key_of_a_result_is_an_attribute():
    own_keys = {"name", "rules", "digits", "black", "entries", "pencil", "unread", "level", "seed"}
    for result in results():
        assert result.to_dict().keys() - own_keys <= set(dir(result))


def test_results_pickle_whole():
    for result in results():
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, str(copy), repr(copy), copy.game) == (
            result,
            str(result),
            repr(result),
            result.game,
        )
        assert all(getattr(copy, own) == getattr(result, own) for own in public_hints(type(copy)))


@pytest.mark.parametrize(
    ("names", "call"),
    [
        (_names.AtMostOne, lambda game: game.cnf(at_most_one="?")),
        (_names.Encoding, lambda game: game.cnf(encoding="?")),
        (_names.Engine, lambda game: game.solve(engine="?")),
        (_names.Format, lambda game: game.to_text("?")),
        (_names.Language, lambda game: game.solve(lang="?")),
        (_names.Level, lambda game: s.generate(level="?")),
        (_names.Notation, lambda game: game.solve(notation="?")),
        (_names.Rules, lambda game: s.generate(rules="?")),
        (_names.Symmetry, lambda game: s.generate(symmetry="?")),
        (_names.Technique, lambda game: s.describe("?")),
    ],
)
def test_the_types_list_the_names_of_the_library(small, names, call):
    with pytest.raises(s.InputError) as raised:
        call(small)
    listed = str(raised.value).split("expected ")[1].replace(" or ", ", ").split(", ")
    assert tuple(listed) == typing.get_args(names)


def test_a_result_shows_itself(small):
    check = small.with_entry("r1c1", 3).check(lang="de", notation="a1")
    assert (
        repr(check)
        == "<Check passed=False verdict='unique' finished=False wrong=[r1c1=3] redundant=[r4c2=2]>"
    )
    assert "Dieser Eintrag ist falsch: A1=3." in str(check)
    assert "r2 ┃ 4 │ 3 │ 1 │[2]┃" in str(small.solve())
    assert str(small.hint()).endswith("2. Single: r3c4 can only be 1.")
    assert "suspects: list[Mark]" in s.Check.__doc__
    with pytest.raises(AttributeError, match="'Check' object has no attribute 'steps'"):
        _ = check.steps


def test_a_result_is_true_only_if_it_succeeded(small):
    assert small.check() and small.crosscheck() and s.verify(small.prove())
    assert small.solve() and small.count() and s.parse(UNSOLVABLE).prove()
    assert not (s.parse(UNSOLVABLE).solve() or s.parse(UNSOLVABLE).count())
    assert not (s.parse(AMBIGUOUS).check() or s.parse(AMBIGUOUS).prove())
    assert not small.crosscheck(None) and s.parse(UNSOLVABLE).crosscheck(None)
    assert not small.check(timeout=0)
    assert not small.crosscheck(timeout=0)
    assert not s.verify(sample("extreme.txt").prove(), timeout=0)


def test_changing_a_dict_leaves_the_result_as_it_was(small):
    hint = small.hint()
    hint.to_dict()["steps"].clear()
    hint.steps[0].to_dict()["remove"].clear()
    assert hint.to_dict() == small.hint().to_dict()
    assert hint.steps[0].remove


@pytest.mark.parametrize("jobs", [None, 1, 2, 50])
def test_solve_many_keeps_the_order(jobs):
    many = games() * 20
    assert s.solve_many(iter(many), jobs=jobs) == [game.solve() for game in many]
    assert s.solve_many([], jobs=jobs) == []


def test_solve_many_raises_the_error_of_one_puzzle(small):
    with pytest.raises(s.InputError, match="outside the 4x4 grid"):
        s.solve_many([s.Game([[0] * 9] * 9)] * 5 + [small], where="r9c9=1", jobs=2)
