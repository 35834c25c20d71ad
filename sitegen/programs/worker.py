"""Run one program after another, in a process that runner.py has started.

The programs share it as a notebook's cells share a kernel, so that each
library is imported once. Each has variables and a folder of its own.
"""

import contextlib
import io
import json
import numbers
import os
import shutil
import sys
import tempfile
import traceback
from pathlib import Path
from typing import Any

SETTINGS = {
    "LC_ALL": "C.UTF-8",  # for Hangul in the paths that Spark reads
    "MPLBACKEND": "agg",
    "OPENBLAS_NUM_THREADS": "1",
    "PYSPARK_PYTHON": sys.executable,
    "SPARK_LOCAL_IP": "127.0.0.1",
    # For a JVM that sees three rows, optimising costs more than it saves.
    "SPARK_SUBMIT_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
}


def prepare() -> None:
    """Set up the process, and keep its warnings out of the build's log."""
    os.environ.update(SETTINGS)
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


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


def drawing(source: str) -> contextlib.AbstractContextManager[list[str]]:
    """Collect a program's figures, loading matplotlib only if it draws."""
    if "matplotlib" not in source:
        return contextlib.nullcontext([])
    from sitegen.programs import figures

    return figures.collected()


def run(source: str, data: list[Path], scratch: str) -> str:
    """Return, as JSON, what a program printed, bound and drew."""
    os.chdir(tempfile.mkdtemp(dir=scratch))
    for path in data:
        shutil.copy(path, ".")
    names: dict[str, Any] = {"__name__": "__main__"}
    result: dict[str, Any] = {"error": "", "line": 0, "figures": []}
    with contextlib.redirect_stdout(printed := io.StringIO()):
        try:
            with drawing(source) as result["figures"]:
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
    return json.dumps(result)
