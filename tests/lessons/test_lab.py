"""What the lab promises to a reader who has no Java."""

import os
import subprocess
import sys

import nbformat

from tests.support.formulas import check_formulas
from tests.support.line_symbols import any_line


def test_the_other_cells_run_without_the_spark_cell(site):
    notebook = nbformat.read(site / "en/lab/lab.ipynb", as_version=4)
    cells = [c.source for c in notebook.cells if c.cell_type == "code"]
    others = [source for source in cells if "pyspark" not in source]
    assert len(others) == len(cells) - 1
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", "\n".join(others)],
        env=os.environ | {"MPLBACKEND": "Agg"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.stdout.endswith("θ = (3166.67, 1050.00)\n"), done.stderr
    assert done.returncode == 0, done.stderr


def test_the_formula_holds():
    check_formulas("lab", any_line, [("{2m}", "{m}")])
