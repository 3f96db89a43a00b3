"""Generating and drawing give what the program gives."""

import itertools

import pytest
from conftest import ROOT, UNSOLVABLE, flags, program, program_json, sample

import str8ts_sat as s


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"level": "tough", "count": 3},
        {"level": "gentle,extreme", "no_trials": True, "symmetry": "mirror"},
        {"size": 4, "count": 60},
        {"rules": "sudoku", "minimal": True, "jobs": 1},
        {"technique": "setti", "black": 25},
        {"max_clues": 12, "min_score": 70},
        {"keep": 20, "count": 5},
    ],
    ids=str,
)
def test_a_seed_gives_the_puzzles_of_the_program(options):
    expected = program_json("generate", "--seed=1", *flags(options))
    assert [game.to_dict() for game in s.generate(seed="1", **options)] == expected


@pytest.mark.parametrize(("flag", "name"), [("pattern", "size-6.txt"), ("complete", "draft.txt")])
def test_a_given_grid_sets_the_size(flag, name):
    expected = program_json("generate", "--seed=1", f"--{flag}", ROOT / "puzzles" / name)
    assert [game.to_dict() for game in s.generate(seed=1, **{flag: sample(name)})] == expected


def test_generating_is_lazy_and_tells_its_seed():
    first, second = itertools.islice(s.generate(count=10**15), 2)
    assert list(s.generate(count=2, seed=first.seed)) == [first, second]
    assert next(s.generate()).seed != first.seed
    assert next(s.generate(seed=first.seed, exclude=iter([first]))).puzzle != first.puzzle


def test_the_puzzles_before_a_failure_are_given():
    games = s.generate(size=2, count=9)
    assert next(games).size == 2
    with pytest.raises(s.GenerateError, match="and no other"):
        list(games)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("svg", {"candidates": True}),
        ("svg", {"solved": True, "monochrome": True}),
        ("png", {"pixels": 300}),
    ],
    ids=str,
)
def test_a_picture_is_that_of_the_program(small, tmp_path, kind, options):
    path = tmp_path / f"picture.{kind}"
    program("render", "-o", path, *flags(options), stdin=small.to_text("json"))
    expected = path.read_text() if kind == "svg" else path.read_bytes()
    assert getattr(small, kind)(**options) == expected


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"title": "Straßen", "chapters": True, "answers": True, "lang": "de", "first_number": 7},
        {"paper": "6x9in", "gutter": "0.375in", "per_page": 2, "answers_per_page": 6},
        {"gutter": 8.5, "solved": True, "monochrome": True},
    ],
    ids=str,
)
def test_a_book_is_that_of_the_program(tmp_path, options):
    games = [sample("tough.txt"), sample("gentle.txt"), *s.generate(seed=1)]
    text = "".join(game.to_text("json") for game in games)
    program("render", "-o", tmp_path / "book.pdf", *flags(options), stdin=text)
    assert s.book(iter(games), **options) == (tmp_path / "book.pdf").read_bytes()


def test_what_would_spoil_a_book_is_told(small):
    with pytest.warns(s.PuzzleWarning, match="puzzle 2 is drawn, but its verdict is 'none'"):
        s.book([small, s.parse(UNSOLVABLE)])
    with pytest.warns(s.PuzzleWarning, match="cannot draw '数'"):
        s.book([small], title="数", imprint="By me")
    with pytest.raises(s.NotUniqueError, match="'puzzle 2': the puzzle has no solution"):
        s.book([small, s.parse(UNSOLVABLE)], answers=True)
