"""Games as Python values, and where they come from."""

import copy
import io
import pickle
import re
import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest
from conftest import ROOT, SMALL, SOLUTION, program, program_json, sample

import str8ts_sat as s

LINE = "00000002040012030110000000000110"


def test_games_compare_hash_and_pickle(small):
    full = s.Game([[0] * 64] * 64).to_dict()
    full["pencil"] = [
        {"cell": f"r{row}c{column}", "digit": digit}
        for row in range(1, 65)
        for column in range(1, 65)
        for digit in range(1, 65)
    ]
    games = [
        small,
        small.with_name("ß\0\n\u202e"),
        small.with_level("mine"),
        small.with_entry("r2c1", 4).with_pencil("r2c1", [3, 1]),
        s.Game([[0]]),
        s.parse(full),
        *s.generate(seed="a b"),
    ]
    assert len(set(games)) == len(games)
    for game in games:
        for twin in pickle.loads(pickle.dumps(game)), copy.deepcopy(game), s.parse(game.to_dict()):
            assert (twin, hash(twin)) == (game, hash(game))
    assert {game.puzzle for game in games[:4]} == {small.with_name(" ")}
    assert small != SMALL


def test_a_game_never_changes(small):
    small.digits[0][0] = 2
    assert small.with_entry((0, 0), 2).without_entry("r1c1") == small == s.parse(SMALL)
    assert small.digits[0][0] == 0
    with pytest.raises(AttributeError):
        small.name = "other"


@pytest.mark.parametrize(
    "form",
    [
        list,
        np.array,
        lambda rows: np.array(rows, dtype=np.uint8),
        lambda rows: np.array(rows, dtype=float, order="F"),
        lambda rows: tuple(map(np.array, rows)),
        lambda rows: [list(row) for row in np.array(rows)],
    ],
)
def test_lists_and_arrays_make_the_same_game(small, form):
    assert s.Game(form(small.digits), form(small.black)) == small
    assert small.with_entries(form(SOLUTION)).is_solved
    assert small.violation(form(SOLUTION)) is None
    sudoku = sample("sudoku.jsonl").puzzle
    assert s.parse(form(sudoku.digits)) == s.Game(form(sudoku.digits)) == sudoku
    assert s.parse(form(sudoku.digits), rules="str8ts-x").rules == "str8ts-x"


def test_a_cell_indexes_an_array(small):
    mark = small.hint().next_digit
    assert (str(mark), np.array(SOLUTION)[mark.cell]) == ("r3c4=1", mark.digit)
    assert small.with_entry(np.array(mark.cell), np.int8(1)) == small.with_entry(*mark)


def test_a_game_tells_what_it_holds(small):
    game = small.with_name("Monday").with_entry("r1c1", 2).with_pencil("r2c2", {1, 3})
    assert repr(game) == "<Game 'Monday' 4x4 str8ts clues=5 entries=1 pencil=2>"
    assert (game.filled[0], game.black[0]) == ([2, 0, 0, 0], [False, True, True, False])
    assert (game.candidates("r2c2"), game.candidates("r2c1")) == ([1, 3], [3, 4])
    assert (len(game.empty_cells), len(game.units), game.compartments[0]) == (7, 8, [(0, 0)])
    assert len(game.forms()) == 16
    assert "Straße" in game.instructions(lang="de")
    assert game.violation([[2, 0, 0, 4]] * 4, notation="a1").startswith("B2 is empty")


def test_hints_lead_to_the_end(small):
    for _ in range(8):
        small = small.hint(apply=True).game
    assert small.filled == SOLUTION
    position = sample("tough.txt").practice_position("stranded-digits")
    assert position.hint(step=True).steps[0].technique == "stranded-digits"


@pytest.mark.parametrize("name", ["tough.txt", "str8ts-x.jsonl", "sudoku.jsonl", "size-16.txt"])
def test_a_printed_board_reads_back(name):
    game = sample(name)
    assert s.parse(str(game)).puzzle == game.puzzle
    assert (
        game.to_text("json")
        == program("convert", "--json", ROOT / "puzzles" / name).splitlines(True)[0]
    )
    assert s.parse(game.to_link("https://example.org/")) == game.puzzle


def test_what_a_format_loses_is_warned_of(small):
    assert small.to_text("letters") == SMALL + "\n"
    with pytest.warns(s.PuzzleWarning, match="read it with rules='str8ts-x'"):
        sample("str8ts-x.jsonl").to_text("letters")
    with pytest.warns(s.PuzzleWarning, match="drops entries"):
        small.with_entry("r1c1", 2).to_text("comma")


def test_a_mask_without_a_black_cell_needs_its_rules():
    sudoku = sample("sudoku.jsonl").puzzle
    with pytest.warns(s.PuzzleWarning, match="makes it a Str8ts"):
        assert s.Game(sudoku.digits, sudoku.black).rules == "str8ts"
    assert s.Game(sudoku.digits, sudoku.black, rules=sudoku.rules) == sudoku


def test_a_name_stays_text(small):
    game = small.with_name("<script>\x1b[2J")
    assert "\x1b" not in str(game) + repr(game) + game.dimacs()
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert "<script" not in game._repr_svg_()


def test_a_file_reads_as_in_the_program(tmp_path):
    path = ROOT / "puzzles/str8ts-x.jsonl"
    text = path.read_text() * 200
    expected = program_json("convert", path) * 200
    (tmp_path / "wide.txt").write_text(text, encoding="utf-16", newline="\r\n")
    for games in (
        s.read(tmp_path / "wide.txt"),
        s.read(io.StringIO("\ufeff" + text)),
        s.read(io.BytesIO(text.encode())),
        s.parse_all(text),
    ):
        assert [game.to_dict() for game in games] == expected


def test_a_bad_puzzle_is_named_by_its_line(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text(f"a:{LINE}\nb:{LINE[:-1]}\nc:{LINE}\n")
    games = s.read(path)
    assert next(games).name == "a"
    with pytest.raises(ValueError, match=re.escape(f"{path}, line 2, column ")) as raised:
        next(games)
    twin = pickle.loads(pickle.dumps(raised.value))
    assert (type(twin), twin.line, twin.cause) == (s.ReadError, 2, raised.value.cause)

    errors = []
    assert [game.name for game in s.read(path, on_error=errors.append, lang="de")] == ["a", "c"]
    assert [(error.line, error.cause == twin.cause) for error in errors] == [(2, False)]


def test_the_error_of_a_file_object_comes_through():
    class Failing(io.RawIOBase):
        chunks = [f"{LINE}\n".encode() * 3]

        def read(self, size):
            return self.chunks.pop()

    with pytest.raises(IndexError):
        list(s.read(Failing()))


def test_what_is_lost_in_reading_is_warned_of():
    with pytest.warns(s.PuzzleWarning, match="lost letters") as caught:
        s.parse(f"Größe:{LINE}".encode("cp1252"))
    assert caught[0].filename == __file__


def test_a_picture_reads_as_in_the_program(tmp_path):
    game, path = sample("tough.txt"), tmp_path / "picture.png"
    path.write_bytes(game.png())
    [read] = s.read(path)
    assert read == game.puzzle == s.parse(path.read_bytes())
    for command, own in ("convert", read), ("check", read.check()), ("hint", read.hint()):
        assert [own.to_dict()] == program_json(command, path)
    assert [read.solve().to_dict()] == program_json("solve", path)


def test_the_doubts_about_a_picture_are_told():
    with pytest.warns(s.PuzzleWarning, match="is drawn, but its verdict is 'multiple'"):
        picture = sample("draft.txt").png()
    with pytest.warns(s.PuzzleWarning) as caught:
        game = s.parse(picture)
    assert "a cell may be misread" in str(caught[0].message)
    assert str(game.doubtful[0]) in str(caught[1].message)
    assert pickle.loads(pickle.dumps(game)).doubtful == game.doubtful
