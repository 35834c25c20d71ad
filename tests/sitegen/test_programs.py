"""Examples as programs: what they become, and what is refused."""

import socket
import statistics
import tempfile
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sitegen import tools
from sitegen.assets import maths
from sitegen.programs.examples import Example, run_examples
from sitegen.tools import CourseError

MAIN = 'if __name__ == "__main__":\n    '


@pytest.fixture
def example(tmp_path, monkeypatch):
    monkeypatch.setenv("LINREG_CACHE", str(tmp_path / "cache"))

    def make(source, language="en", fails=""):
        path = Path(tempfile.mkdtemp(dir=tmp_path), "sample.py")
        path.write_text(source, encoding="utf-8")
        made = Example(path, language, fails)
        run_examples([made])
        made.check()
        return made

    return make


def test_only_what_is_used_is_inlined(example):
    made = example(
        f"from snippets.one_feature import cost\n{MAIN}"
        "print(cost(0, 1, [1], [3]))"
    )
    assert made.output == "2.0\n" and made.runtime == "python"
    assert "def predict" in made.whole and "gradient" not in made.whole
    assert "snippets" not in made.whole
    assert made.shown(["cost"]).startswith("def cost")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import snippets.houses", "sample.py:1: write `from snippets.x"),
        ("from snippets import houses", "write `from snippets.x"),
        ("from snippets.houses import *", "write `from snippets.x"),
        ("from snippets.houses import areas as a", "write `from snippets.x"),
        ("from . import houses", "write `from snippets.x"),
        ("from snippets.houses import rooms", "houses has no rooms"),
        ("from snippets.flats import areas", "flats has no areas"),
        ("def f():\n  from snippets.houses import areas", ":2: import from"),
        ("x = 1\nprint(x)", "sample.py:2: put this under"),
        ("x = (", "sample.py:1: "),
        (
            f"from snippets.one_feature import cost\n{MAIN}predict = 1",
            "`predict` would replace the one from one_feature.py",
        ),
        (
            f"from snippets.one_feature import cost\n{MAIN}cost(0, 0, [], [])",
            r"(?s)sample failed.*one_feature.py:\d+: return total.*ZeroDiv",
        ),
    ],
)
def test_a_faulty_example_is_refused_with_its_place(example, source, message):
    with pytest.raises(CourseError, match=message):
        example(source)


def test_an_intended_failure_must_be_the_named_one(example):
    source = f"{MAIN}print(1)\n    int('x')"
    assert example(source, fails="ValueError").output.startswith("1\nValueE")
    with pytest.raises(CourseError, match="failed"):
        example(source, fails="TypeError")
    with pytest.raises(CourseError, match="does not raise ValueError"):
        example(f"{MAIN}pass", fails="ValueError")


def test_a_run_is_cached_but_a_failure_is_not(example, tmp_path):
    source = f"import os\n{MAIN}print(os.urandom(9))"
    assert example(source).output == example(source).output
    flag = tmp_path / "flag"
    source = f"{MAIN}open({str(flag)!r})"
    with pytest.raises(CourseError):
        example(source)
    flag.touch()
    assert example(source).run.error == ""


def test_the_languages_share_a_run_only_if_it_prints_no_text(example):
    uses = f"from snippets.one_feature import predict\n{MAIN}"
    silent = uses + "print(predict(0, 1, 2))"
    assert example(silent, "ko").program == example(silent).program
    assert example(silent, "ko").whole != example(silent).whole
    assert (
        example(uses + "print('Permanent link')", "ko").output
        == "이 절의 링크\n"
    )


def test_an_interruption_leaves_nothing_in_the_cache(example):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tools.cached("runs/x", interrupted)
    assert list((tools.cache_dir() / "runs").iterdir()) == []


@pytest.mark.parametrize("damage", [lambda p: p.write_text(""), Path.unlink])
def test_a_damaged_entry_of_the_cache_is_made_again(example, damage):
    def make(folder):
        (folder / "main.js").write_text("whole")

    damage(tools.cached("scripts/x", make) / "main.js")
    assert (tools.cached("scripts/x", make) / "main.js").read_text() == "whole"


def test_builds_side_by_side_each_get_their_formulas():
    marks = [uuid.uuid4().int % 10**9 for _ in range(4)] * 2
    pages = [rf'<span class="arithmatex">\({mark}\)</span>' for mark in marks]
    with ThreadPoolExecutor(8) as pool:
        for mark, html in zip(marks, pool.map(maths.typeset, pages)):
            assert f"<mn>{mark}</mn>" in html


def test_missing_korean_is_named(example):
    both = '(?s)sample.py.*msgid "Good day".*msgid "Good night"'
    with pytest.raises(CourseError, match=both):
        example(f"{MAIN}print('Good day', 'Good night')", "ko")


def test_what_only_annotations_use_is_left_out(example):
    made = example(
        "from collections.abc import Sequence\nRow = list[float]\n"
        "def first(row: Row, rest: Sequence) -> float:\n    return row[0]\n"
        f"{MAIN}print(first([7], []))"
    )
    assert made.whole.startswith("def first(row, rest):\n")
    assert made.output == "7\n"


def test_a_figure_opens_with_its_data_and_only_korean_seeks_a_font(tmp_path):
    path = tmp_path / "sample.py"
    sketch = "from snippets.sketches.houses import draw_houses"
    path.write_text(f"{sketch}\n{MAIN}draw_houses()", encoding="utf-8")
    english, korean = (Example(path, name).whole for name in ("en", "ko"))
    assert english.startswith("import matplotlib.pyplot as plt\n\nareas = ")
    assert "font" not in english and "korean_fonts()" in korean


def test_a_copied_figure_is_short():
    paths = (tools.SNIPPETS / "examples").rglob("plot_*.py")
    lengths = [Example(path, "en").whole.count("\n") for path in paths]
    assert statistics.median(lengths) <= 60


@pytest.mark.slow
def test_with_no_network_the_first_build_says_so(tmp_path, monkeypatch):
    with socket.socket() as silent:  # ours, and it takes no connections
        silent.bind(("127.0.0.1", 0))
        registry = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", registry)
        monkeypatch.setenv("DENO_DIR", str(tmp_path / "deno"))
        monkeypatch.setenv("LINREG_CACHE", str(tmp_path / "cache"))
        with pytest.raises(CourseError, match="Check the connection") as fault:
            tools.packages.__wrapped__()
    assert len(str(fault.value).splitlines()) <= 3


def test_a_listing_shows_its_imports_and_names_its_helpers(example):
    made = example(
        "from snippets.houses import areas\n"
        f"from snippets.with_numpy import add_ones, predict\n{MAIN}"
        "print(predict([1, 2], add_ones(areas)))"
    )
    shown = made.shown(["add_ones"])
    assert shown.startswith("import numpy as np\n")
    assert "areas = [30, 50, 10]" in shown and "def predict" not in shown
    assert list(made.helpers(["add_ones"])) == ["predict"]
    assert made.helpers(["add_ones", "predict"]) == {}
