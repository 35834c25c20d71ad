"""Run programs in other processes, and cache their results."""

import json
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sitegen.tools import SNIPPETS, CourseError, cached, digest, find_cached
from snippets.common.java import has_java

WORKER = Path(__file__).with_name("worker.py")
FIGURE_STYLE = [WORKER.with_name("figures.py"), SNIPPETS / "drawing.py"]
# The code and messages of `python -m snippets`.
COMMAND = ["*.py", "common/*.py", "own_data/**/*.py", "locale/*/*.po"]
LIBRARIES = [
    *["numpy", "scipy", "scikit-learn", "statsmodels"],
    *["pandas", "polars", "pyspark", "matplotlib"],
]
SETTINGS = {
    "LC_ALL": "C.UTF-8",  # for Hangul in paths
    "MPLBACKEND": "agg",
    "OPENBLAS_NUM_THREADS": "1",
    "PYSPARK_PYTHON": sys.executable,
    "SPARK_LOCAL_IP": "127.0.0.1",
    # For a JVM that sees three rows, optimising costs more than it saves.
    "SPARK_SUBMIT_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
}
java_found = cache(has_java)


@dataclass
class Run:
    """What a program did."""

    output: str = ""
    variables: dict[str, Any] = field(default_factory=dict)
    figures: list[str] = field(default_factory=list)
    error: str = ""
    line: int = 0  # of the program, where it failed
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
    return digest(WORKER, *FIGURE_STYLE, sys.version, *map(version, LIBRARIES))


def key(program: str) -> str:
    """Return the name under which the cache keeps a program's result."""
    inputs: list[str | Path] = [program, versions()]
    if "snippets.own_data" in program:
        inputs += sorted(p for one in COMMAND for p in SNIPPETS.glob(one))
    if needs_torch(program):
        inputs.append(version("torch"))
    return f"runs/{digest(*inputs, *data_files(program))}"


def results(programs: list[str]) -> list[dict[str, Any]]:
    """Have worker.py run programs, and return the fields of each one's Run."""
    jobs = [(p, [*map(str, data_files(p))], needs_spark(p)) for p in programs]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        done = subprocess.run(
            [sys.executable, "-P", WORKER],
            input=json.dumps(jobs).encode(),
            capture_output=True,
            cwd=folder,
            env=os.environ | SETTINGS,
        )
        if done.returncode:
            raise CourseError(done.stderr.decode(errors="replace")[-2000:])
        return json.loads(Path(folder, "results.json").read_bytes())


def save(result: dict[str, Any], folder: Path) -> None:
    """Write a result into a folder of the cache."""
    (folder / "result.json").write_text(json.dumps(result), encoding="utf-8")


def run_all(programs: dict[str, str]) -> dict[str, Run]:
    """Run programs, given with the error that each should raise, if any."""
    runs: dict[str, Run] = {}
    for program in programs:
        if missing := missing_requirement(program):
            runs[program] = Run(skipped=missing)
        elif folder := find_cached(key(program)):
            saved = (folder / "result.json").read_bytes()
            runs[program] = Run(**json.loads(saved))
    if new := [program for program in programs if program not in runs]:
        for program, result in zip(new, results(new)):
            runs[program] = Run(**result)
            # A failure may be the machine's, so keep only an intended one.
            if runs[program].ended_as(programs[program]):
                cached(key(program), partial(save, result))
    return runs
