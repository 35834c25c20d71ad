"""The page `command` lists every option, JSON key and limit."""

import re
import shlex

import pytest

from snippets.own_data import options
from snippets.own_data.fit import engines, levels, summary
from snippets.own_data.read.form import header, lines, workbook
from snippets.own_data.read.judge import finder
from tests.support.command import HOUSES, ROOT, fitted, write


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_manual_is_complete_and_current(language, tmp_path):
    page = (ROOT / "docs" / language / "command.md").read_text("utf-8")
    real = re.findall(r"--[\w-]+", options.build_parser().format_help())
    listed = re.findall(r"^`(--[\w-]+)", page, re.M)
    assert {*listed, "--help"} == set(real)
    assert all(f"`{key}`" in page for key in fitted(write(tmp_path, HOUSES)))
    limits = [options.MOST_FEATURES, options.MOST_ON_SPARK, summary.DRAWN]
    limits += [header.SEARCHED_ROWS, lines.LONGEST, levels.MOST_LEVELS]
    limits += [workbook.MOST_BYTES, workbook.MOST_EMPTY_CELLS, finder.KEPT]
    limits += [engine.cells for engine in engines.ENGINES.values()]
    assert {f"{n:,}" for n in limits} <= set(re.findall(r"\d+(?:,\d+)*", page))
    typed = re.findall(r"(?:-m snippets|__main__.py) (.*--master.*)", page)
    engine = [options.parse(shlex.split(line)).engine for line in typed]
    assert engine == ["spark", "spark"]
