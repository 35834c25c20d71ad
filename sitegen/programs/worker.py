"""Run the programs on standard input, and write results.json.

Programs share a process as a notebook's cells share a kernel, so that a
library is imported once. Each has variables and a folder of its own.
"""

import contextlib
import io
import json
import multiprocessing
import numbers
import os
import shutil
import sys
import tempfile
import traceback
from pathlib import Path
from typing import Any

SECONDS = 180  # the longest that one program may take


def as_json(value: Any) -> Any:
    """Return a value as JSON can hold it, or None for a large or odd one."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, numbers.Real):
        whole = isinstance(value, numbers.Integral)
        return int(value) if whole else float(value)  # type: ignore[call-overload]
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if type(value).__name__ == "ndarray" and value.size <= 200:
        return as_json(value.tolist())
    if isinstance(value, list | tuple) and len(value) <= 200:
        value = dict(enumerate(value))
    if isinstance(value, dict) and len(value) <= 200:
        return {str(key): as_json(item) for key, item in value.items()}
    return None


def run(source: str, data: list[str], scratch: Path) -> dict[str, Any]:
    """Return what a program printed, bound and drew."""
    from sitegen.programs import figures  # main() has put it on the path

    os.chdir(tempfile.mkdtemp(dir=scratch))
    for path in data:
        shutil.copy(path, ".")
    names: dict[str, Any] = {"__name__": "__main__"}
    result: dict[str, Any] = {"error": "", "line": 0, "figures": []}
    with contextlib.redirect_stdout(printed := io.StringIO()):
        try:
            with figures.collected() as result["figures"]:
                exec(compile(source, "program.py", "exec"), names)
        except (Exception, SystemExit) as error:
            result["error"] = "".join(traceback.format_exception_only(error))
            for frame in traceback.extract_tb(error.__traceback__):
                if frame.filename == "program.py":
                    result["line"] = frame.lineno
    result["output"] = printed.getvalue()
    result["variables"] = {
        k: as_json(v) for k, v in names.items() if k[0] != "_"
    }
    return result


def main() -> None:
    """Run them side by side. Spark's go to one process, to share its JVM."""
    sys.path.insert(0, str(Path(__file__).parents[2]))  # the project
    programs = json.load(sys.stdin)
    pool = multiprocessing.get_context("spawn").Pool
    spare_cores = (os.cpu_count() or 1) - 1  # one is for the JVM
    size = min(len(programs), max(spare_cores, 1))
    with pool(1) as spark, pool(size) as others:
        jobs = [
            (spark if needs_spark else others).apply_async(
                run, [source, data, Path.cwd()]
            )
            for source, data, needs_spark in programs
        ]
        results = []
        for job in jobs:
            try:
                results.append(job.get(SECONDS))
            except multiprocessing.TimeoutError:
                results.append({"error": "It did not finish."})
    Path("results.json").write_text(json.dumps(results), encoding="utf-8")


if __name__ == "__main__":
    main()
