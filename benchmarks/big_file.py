"""The whole command against pandas with scikit-learn, on three files."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from benchmarks.measure import made_up, record

ROWS, EXPORT_ROWS, ROUNDS, COPIES = 5_000_000, 1_000_000, 5, 4
NAMES = ["y", "a", "b", "c", "d", "e"]  # the target first
EXPORT_NAMES = ["거래금액(만원)", "전용면적(㎡)", "층", "시군구"]
RIVAL = Path(__file__).with_name("rivals") / "with_pandas.py"
# A child starts with its parent's peak memory, so the parent must be small.
WATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run([sys.executable, *sys.argv[1:]], check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
print(time.perf_counter() - start, megabytes)
"""


class Run(NamedTuple):
    """What one process took, and its answer."""

    seconds: float
    megabytes: float
    theta: list[float]


def watch(arguments: list[str], folder: Path) -> Run:
    """Run a Python process."""
    # All sides load compiled modules, however they were installed.
    env = dict(os.environ, PYTHONPYCACHEPREFIX=str(folder))
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-c", WATCH, *arguments]
    *answer, last = subprocess.check_output(command, env=env).splitlines()
    seconds, megabytes = map(float, last.split())
    return Run(seconds, megabytes, json.loads(b"".join(answer))["theta"])


def write_export(path: Path, m: int) -> None:
    """Write sales as the ministry does: CP949, notices, every cell quoted."""
    rng = np.random.default_rng(0)
    area, floor = rng.uniform(20, 200, m).round(2), rng.integers(1, 30, m)
    gu = rng.integers(25, size=m)
    price = 900 * area + 250 * floor + 2000 * gu + rng.uniform(0, 9000, m)
    prices = [f"{round(p, -1):,.0f}" for p in price.tolist()]
    districts = pl.Series(
        [
            f"가상시 {c}람구"
            for c in "가나다라마바사아자차카타파하고노도로모보소오조초코"
        ]
    )
    cells = {
        "NO": np.arange(m) + 1,
        "단지명": pl.Series(["다온마을", "라온마을(2단지)"])[floor % 2],
        **dict(zip(EXPORT_NAMES[::-1], [districts[gu], floor, area, prices])),
        "계약년월": 202501 + floor % 12,
        "해제사유발생일": "-",
    }
    text = pl.DataFrame(cells).write_csv(quote_style="always")
    path.write_text(f'"□ 지어낸 자료입니다."\n"□ 검색조건"\n{text}', "cp949")


def ours(path: Path, names: list[str]) -> list[str]:
    """Return the command's arguments."""
    columns = ["--target", names[0], "--features", *names[1:]]
    return ["-m", "snippets", str(path), *columns, "--json"]


def compare(path: Path, names: list[str], rounds: int) -> list[str]:
    """Return a cell for the command, and one for pandas."""
    sides = [ours(path, names), [str(RIVAL), str(path), *names]]
    turns = [[watch(a, path.parent) for a in sides] for _ in range(rounds)]
    own, rival = turns[0]
    np.testing.assert_allclose(own.theta, rival.theta, rtol=1e-6)
    cells, times = [], []
    for runs in zip(*turns):
        times.append(statistics.median(run.seconds for run in runs))
        megabytes = statistics.median(run.megabytes for run in runs)
        cells.append(f"{times[-1]:.2f} s, {megabytes:,.0f} MB")
    return [cells[0], f"{cells[1]} ({times[1] / times[0]:.2f}× the time)"]


def main() -> None:
    """Time both on each file, and the command on a longer one."""
    if sys.platform == "win32":
        print("Skipped: peak memory is read by a call that Windows lacks.")
        return
    X, y = made_up(ROWS, len(NAMES) - 1)
    table = pl.DataFrame(np.column_stack([y, X]).round(4), NAMES)
    with tempfile.TemporaryDirectory() as name:
        ten, big, export = (
            Path(name) / file for file in ["ten.csv", "big.csv", "export.csv"]
        )
        table.head(10).write_csv(ten)
        table.write_csv(big, float_precision=4)
        write_export(export, EXPORT_ROWS)
        compare(ten, NAMES, 1)  # compiles the modules
        lines = [
            [f"CSV, {ROWS:,} rows", *compare(big, NAMES, ROUNDS)],
            [
                f"Quoted CP949 with a category, {EXPORT_ROWS:,} rows",
                *compare(export, EXPORT_NAMES, 3),
            ],
            ["CSV, 10 rows", *compare(ten, NAMES, ROUNDS)],
        ]
        rows = big.read_bytes().partition(b"\n")[2]
        with big.open("ab") as file:
            file.writelines([rows] * (COPIES - 1))
        run = watch(ours(big, NAMES), big.parent)
    cell = f"{run.seconds:.2f} s, {run.megabytes:,.0f} MB"
    lines.insert(1, [f"CSV, {COPIES * ROWS:,} rows", cell, ""])
    packages = ["polars", "pandas", "scikit-learn"]
    record(
        "big_file",
        ["File", "python -m snippets", "pandas + scikit-learn"],
        lines,
        packages,
    )
