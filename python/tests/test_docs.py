"""The code of the manual's page runs as it is written."""

import re
import shutil
import subprocess
import sys

import pytest
from conftest import ROOT

PAGE = (ROOT / "docs/python.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```python\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("number", range(4))
def test_an_example_runs(tmp_path, number):
    assert len(BLOCKS) == 4
    shutil.copytree(ROOT / "puzzles", tmp_path / "puzzles")
    command = [sys.executable, "-X", "utf8", "-W", "error", "-c", BLOCKS[number]]
    subprocess.run(command, cwd=tmp_path, check=True)
