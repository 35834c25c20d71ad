"""Run programs in other processes, and cache their results."""

import json
import multiprocessing
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sitegen.programs import worker
from sitegen.tools import SNIPPETS, cached, digest, find_cached
from snippets.common.java import has_java

SECONDS = 180  # the longest that one program may take
WORKER = Path(worker.__file__)
FIGURES = WORKER.with_name("figures.py")
LIBRARIES = [
    *["numpy", "scipy", "scikit-learn", "statsmodels"],
    *["pandas", "polars", "pyspark", "matplotlib"],
]
java_found = cache(has_java)


@dataclass
class Run:
    """What a program did."""

    output: str = ""
    variables: dict[str, Any] = field(default_factory=dict)
    figures: list[str] = field(default_factory=list)
    error: str = ""
    line: int = 0
    skipped: str = ""  # what it needs and did not find: Java or PyTorch

    def ended_as(self, fails: str) -> bool:
        """Return whether it raised the named error, or none if unnamed."""
        return self.error.split(":")[0].split(".")[-1].strip() == fails


def data_files(program: str) -> list[Path]:
    """Return the files of snippets/data that a program names."""
    names = sorted(set(re.findall(r"[\w-]+\.csv(?=[\"'])", program)))
    paths = (SNIPPETS / "data" / name for name in names)
    return [path for path in paths if path.exists()]


def needs_spark(program: str) -> bool:
    """Return whether a program starts a Spark session."""
    starts = "start_spark(" in program or "getOrCreate()" in program
    return starts and "JAVA_HOME" not in program  # that one is meant to fail


def needs_torch(program: str) -> bool:
    """Return whether a program imports PyTorch."""
    return bool(re.search(r"^(import|from) torch", program, re.M))


def missing_requirement(program: str) -> str:
    """Return what a program needs that is not installed, if anything."""
    if needs_spark(program) and not java_found():
        return "Java"
    return "PyTorch" if needs_torch(program) and not find_spec("torch") else ""


@cache
def versions() -> str:
    """Return a hash of the versions that a result depends on."""
    return digest(WORKER, sys.version, *map(version, LIBRARIES))


def key(program: str) -> str:
    """Return the name under which the cache keeps a program's result."""
    inputs: list[str | Path] = [program, versions()]
    if "matplotlib" in program:
        inputs += [FIGURES, SNIPPETS / "drawing.py"]
    if needs_torch(program):
        inputs.append(version("torch"))
    return f"runs/{digest(*inputs, *data_files(program))}"


def save(program: str, result: str) -> None:
    """Keep a program's result in the cache."""
    cached(key(program), lambda f: (f / "result.json").write_text(result))


def results(programs: list[str]) -> Iterator[str]:
    """Run programs side by side, and yield the JSON of each one's Run."""
    pool = multiprocessing.get_context("spawn").Pool
    size = min(len(programs), os.cpu_count() or 1)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        pool(1, worker.prepare) as spark,  # one process, to share its JVM
        pool(size, worker.prepare) as others,
    ):
        jobs = [
            (spark if needs_spark(program) else others).apply_async(
                worker.run, [program, data_files(program), scratch]
            )
            for program in programs
        ]
        for job in jobs:
            try:
                yield job.get(SECONDS)
            except multiprocessing.TimeoutError:
                yield json.dumps({"error": "It did not finish."})


def run_all(programs: dict[str, str]) -> dict[str, Run]:
    """Run programs, given with the error that each should raise, if any."""
    runs: dict[str, Run] = {}
    for program in programs:
        if missing := missing_requirement(program):
            runs[program] = Run(skipped=missing)
        elif folder := find_cached(key(program)):
            result = (folder / "result.json").read_text("utf-8")
            runs[program] = Run(**json.loads(result))
    if new := [program for program in programs if program not in runs]:
        for program, result in zip(new, results(new), strict=True):
            runs[program] = Run(**json.loads(result))
            # A failure may be the machine's, so keep only an intended one.
            if runs[program].ended_as(programs[program]):
                save(program, result)
    return runs
