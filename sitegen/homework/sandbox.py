"""Run a student's answers in the page's Python, in a locked Deno process."""

import contextlib
import json
import os
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path, PurePath
from typing import Any

import psutil

from sitegen.tools import DENO
from snippets.exercises.grader.errors import Failure
from snippets.exercises.grader.exercise import _
from snippets.exercises.grader.observe import SECONDS, Observation, Task, Trial
from snippets.exercises.grader.values import plain

MAX_MEMORY = 1_500_000_000  # bytes, for the whole process
MAX_REPLY = 1_000_000  # bytes
OUT_OF_TIME = _("It ran out of time.")
OUT_OF_MEMORY = _("It ran out of memory.")
CRASHED = _("It ended Python, or disturbed the check.")


class Stopped(Exception):
    """An answer left no record. The message is one of the three above."""


def command(wheel: PurePath, checker: PurePath) -> list[str]:
    """Return the command line. NumPy's wheel lies in Pyodide's folder."""
    # Pyodide splits a path at forward slashes only, on Windows too.
    paths = [path.as_posix() for path in (wheel.parent, wheel, checker)]
    readable = ",".join(path.replace(",", ",,") for path in paths)
    return [
        DENO,
        "run",
        *("--no-prompt", "--no-config", "--no-remote", "--no-npm"),
        "--deny-import",
        f"--allow-read={readable}",
        "--v8-flags=--wasm-max-mem-pages=8192",  # MemoryError past 512 MB
        str(Path(__file__).with_name("sandbox.js")),
        (wheel.parent / "pyodide.mjs").as_uri(),
        *paths,
    ]


def read_failure(data: Any) -> Failure | None:
    """Return the error that some untrusted JSON describes."""
    if data is None:
        return None
    kinds, *texts = data
    return Failure([*map(str, kinds)], *(str(text)[:4000] for text in texts))


def read_observation(data: Any) -> Observation:
    """Return untrusted JSON with every part of its proper type, or raise."""
    calls, failure, defined, _stopped_at, _printed = data
    trials = [
        Trial(
            str(shown)[:500],
            None if numbers is None else plain(numbers),
            read_failure(raised),
            [*map(int, changed)],
            str(printed)[:500],
        )
        for shown, numbers, raised, changed, printed in calls
    ]
    return Observation(trials, read_failure(failure), bool(defined), 0, "")


class Sandbox:
    """One student's process. It restarts after a crash or a changed file."""

    def __init__(self, wheel: Path, checker: Path) -> None:
        self.command = command(wheel, checker)
        self.process: Any = None

    def start(self) -> None:
        """Start Python, with none of this computer's environment."""
        # Deno keeps localStorage and caches there, whatever its permissions.
        self.scratch = tempfile.TemporaryDirectory()
        env = dict.fromkeys(["DENO_DIR", "TMPDIR", "TMP"], self.scratch.name)
        env["SYSTEMROOT"] = os.environ.get("SYSTEMROOT", "")  # for Windows
        self.process = psutil.Popen(
            self.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.scratch.name,
            env=env | {"DENO_NO_UPDATE_CHECK": "1"},
        )
        if self.process.stdout.readline().strip() != b"ready":
            raise OSError(f"Python did not start: {self.command}")

    def close(self) -> None:
        """End the process, if there is one."""
        if self.process:
            with contextlib.suppress(psutil.Error, OSError), self.process:
                self.process.kill()
            self.scratch.cleanup()
        self.process = None

    def exchange(self, request: str) -> bytes:
        """Send a line, and return the line that comes back."""
        self.process.stdin.write(request.encode() + b"\n")
        self.process.stdin.flush()
        return self.process.stdout.readline(MAX_REPLY)

    def cpu_seconds(self) -> float:
        """Return the processor time that the process has used."""
        times = self.process.cpu_times()
        return times.user + times.system

    def limited_exchange(self, request: str) -> bytes:
        """Return the reply, or end a process that takes too much."""
        # The limit is on processor time, so that a busy machine fails nobody.
        budget = self.cpu_seconds() + SECONDS + 2
        deadline = time.monotonic() + 6 * SECONDS  # for code that sleeps
        with ThreadPoolExecutor(1) as pool:
            reply = pool.submit(self.exchange, request)
            while not wait([reply], timeout=0.05).done:
                used = self.cpu_seconds()
                is_late = used > budget or time.monotonic() > deadline
                if is_late or self.process.memory_info().rss > MAX_MEMORY:
                    self.process.kill()
                    raise Stopped(OUT_OF_TIME if is_late else OUT_OF_MEMORY)
            return reply.result()

    def observe(self, task: Task, source: str) -> Observation:
        """Return what an answer did, or raise Stopped."""
        if is_new := not self.process:
            self.start()
        try:
            reply = self.limited_exchange(json.dumps([task, source]))
            data, changed_files = json.loads(reply)
            if changed_files:
                self.close()
            return read_observation(data)
        except Exception as error:  # the reply may be anything, or missing
            self.close()
            reason = str(error) if isinstance(error, Stopped) else CRASHED
        if is_new or reason == OUT_OF_TIME:
            raise Stopped(reason)
        return self.observe(task, source)  # an earlier answer may be to blame
