"""A learner's computer: an empty folder, and perhaps older libraries."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from uv import find_uv_bin

from sitegen.tools import cached, digest

OLDEST = [
    *["numpy==1.26.4", "scipy==1.13.1", "scikit-learn==1.5.2"],
    *["pandas==2.2.3", "statsmodels==0.14.4", "matplotlib==3.9.4"],
    "pyspark==3.5.*",
]
SETTINGS = {"MPLBACKEND": "agg", "OPENBLAS_NUM_THREADS": "1"}


def oldest_python():
    """Return a Python with the oldest libraries, installing them once."""
    base = sys.executable if sys.version_info < (3, 12) else "3.11"

    def install(folder):
        uv = [find_uv_bin(), "--quiet", "--system-certs"]
        for command in (
            ["venv", "--relocatable", "--python", base, folder],
            ["pip", "install", "--python", folder, *OLDEST],
        ):
            subprocess.run([*uv, *command], check=True)

    folder = cached(f"oldest/{digest(sys.version, *OLDEST)}", install)
    return shutil.which("python", path=folder / "bin") or shutil.which(
        "python", path=folder / "Scripts"
    )


def run_apart(jobs, parent, spark, python=sys.executable):
    """Run each job's sources in a new folder, beside its files.

    Return what each source printed and how many figures it drew. Jobs that
    need Spark share a process, and so a JVM.
    """
    folders = [parent / str(number) for number in range(len(jobs))]
    for folder, (sources, files) in zip(folders, jobs):
        folder.mkdir()
        (folder / "cells.json").write_text(json.dumps(sources), "utf-8")
        for file in files:
            shutil.copy(file, folder)
    ours = ("PYSPARK_", "SPARK_HOME")  # set by other tests' sessions
    env = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
    subprocess.run(
        [python, "-I", Path(__file__).with_name("run_copies.py")],
        input=json.dumps([list(map(str, folders)), spark]).encode(),
        env=env | SETTINGS | {"PYSPARK_PYTHON": str(python)},
        check=True,
    )
    return [json.loads((f / "results.json").read_bytes()) for f in folders]
