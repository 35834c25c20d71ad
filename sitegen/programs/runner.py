"""Run programs in other processes, and cache their results."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sitegen.tools import SNIPPETS, cached, digest, find_cached
from snippets.common.java import has_java

WORKER = Path(__file__).with_name("worker.py")
FIGURES = WORKER.with_name("figures.py")
LIBRARIES = [
    *["numpy", "scipy", "scikit-learn", "statsmodels"],
    *["pandas", "polars", "pyspark", "matplotlib"],
]
# For a JVM that sees three rows, optimising costs more than it saves.
QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
SETTINGS = {
    "LC_ALL": "C.UTF-8",  # for Hangul in arguments and paths
    "LINREG_ROOT": str(SNIPPETS.parent),  # for the command-line examples
    "MPLBACKEND": "agg",
    "OPENBLAS_NUM_THREADS": "1",
    "PYSPARK_PYTHON": sys.executable,
    "SPARK_LOCAL_IP": "127.0.0.1",
    "SPARK_SUBMIT_OPTS": QUICK_JVM,
}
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
        inputs.append(FIGURES)
    if needs_torch(program):
        inputs.append(version("torch"))
    return f"runs/{digest(*inputs, *data_files(program))}"


def run_batch(programs: dict[str, str], shared: bool) -> dict[str, Run]:
    """Run some programs, each in an empty folder beside its data files."""
    runs = {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temp:
        folders = [Path(temp, str(i)) for i in range(len(programs))]
        for program, folder in zip(programs, folders):
            folder.mkdir()
            (folder / "program.py").write_text(program, encoding="utf-8")
            for path in data_files(program):
                shutil.copy(path, folder)
        done = subprocess.run(
            [sys.executable, "-P", WORKER],
            input=json.dumps([list(map(str, folders)), shared]).encode(),
            capture_output=True,
            env=os.environ | SETTINGS,
        )
        for program, folder in zip(programs, folders):
            result = folder / "result.json"
            if not result.exists():
                log = done.stderr.decode(errors="replace")[-2000:]
                runs[program] = Run(error=f"It did not finish.\n{log}")
                continue
            run = runs[program] = Run(**json.loads(result.read_bytes()))
            # A failure may be the machine's, so keep only an intended one.
            if run.ended_as(programs[program]):
                cached(key(program), partial(shutil.copy, result))
    return runs


def run_all(programs: dict[str, str]) -> dict[str, Run]:
    """Run programs, given with the error that each should raise, if any."""
    runs: dict[str, Run] = {}
    # Two batches: those that share a Spark session (True), and the rest.
    waiting: dict[bool, dict[str, str]] = {}
    for program, fails in programs.items():
        if missing := missing_requirement(program):
            runs[program] = Run(skipped=missing)
        elif folder := find_cached(key(program)):
            result = (folder / "result.json").read_bytes()
            runs[program] = Run(**json.loads(result))
        else:
            waiting.setdefault(needs_spark(program), {})[program] = fails
    with ThreadPoolExecutor() as pool:
        for batch in pool.map(run_batch, waiting.values(), waiting):
            runs |= batch
    return runs
