"""What the lab promises: its experiments, and a run with no Java."""

import os
import subprocess
import sys

import nbformat
import numpy as np
from pytest import approx

from sitegen.programs.examples import Example, find
from tests.support.descent import BEST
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


def run_changed(name, old, new):
    """Return the variables of a cell, run with one change to its text."""
    program, names = Example(find(name), "en").whole, {}
    assert old in program
    exec(program.replace(old, new), names)
    return names


def test_ten_times_the_steps_arrive_from_either_start(variables):
    assert variables("lab_longer")["theta"] == approx(BEST, abs=0.001)
    theta = run_changed("lab_longer", "5000.0, 1000.0", "0.0, 0.0")["theta"]
    assert theta == approx(BEST, abs=0.001)


def test_ten_times_the_steps_arrive_with_a_fourth_house():
    more = "np.array(areas + [40]), np.array(prices + [60000])"
    run = run_changed("lab_longer", "np.array(areas), np.array(prices)", more)
    assert run["theta"] == approx([19200 / 7, 8240 / 7], abs=0.001)


def test_the_python_cell_gives_nan_at_twice_the_rate():
    assert np.isnan(run_changed("lab_python", "0.001", "0.002")["theta"]).all()


def test_the_formula_holds():
    check_formulas("lab", any_line, [("{2m}", "{m}")])
