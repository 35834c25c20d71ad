"""Run code as a learner does: on a Korean console, without the project.

Standard input lists folders that hold cells.json, a list of sources. Each
gets results.json: what each source printed, and how many figures it drew.
Processes are forked so that the libraries are imported only once.
"""

import contextlib
import io
import json
import multiprocessing
import os
import sys
import traceback
import warnings
from pathlib import Path

import matplotlib.pyplot as plt
import pandas  # noqa: F401
import sklearn.linear_model  # noqa: F401

sys.modules["snippets"] = None  # so that it cannot be imported, if installed


def run_cell(source, names):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp949", newline="")
    with contextlib.redirect_stdout(console):
        try:
            exec(compile(source, "copied.py", "exec"), names)
            for number in plt.get_fignums():
                plt.figure(number).draw_without_rendering()
        except Exception as error:
            print(*traceback.format_exception_only(error), sep="", end="")
    figures = len(plt.get_fignums())
    plt.close("all")
    console.seek(0)
    return console.read(), figures


def run(folder):
    os.chdir(folder)
    warnings.simplefilter("ignore")
    warnings.filterwarnings("error", "Glyph .* missing")
    names = {"__name__": "__main__"}
    cells = json.loads(Path("cells.json").read_bytes())
    results = [run_cell(source, names) for source in cells]
    Path("results.json").write_text(json.dumps(results), encoding="utf-8")


if __name__ == "__main__":
    folders, one_process = json.load(sys.stdin)
    context = multiprocessing.get_context(
        "fork" if sys.platform == "linux" else "spawn"
    )
    with context.Pool(1, maxtasksperchild=None if one_process else 1) as pool:
        pool.map(run, folders, chunksize=1)
